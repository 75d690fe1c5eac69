name: Mayor
pronoun: he
team: village
vote:
  - vote-counts: 2
