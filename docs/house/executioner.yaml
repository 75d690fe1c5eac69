name: Executioner
pronoun: he
team: own
wake: 1A
night:
  - pick: other-player
    as: target
wins: {dead: target}
