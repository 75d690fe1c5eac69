name: Lycan
team: village
looks-like: werewolf
