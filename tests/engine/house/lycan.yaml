name: Lycan
team: village
looks-like: werewolf
vote:
  - vote-counts: 2
