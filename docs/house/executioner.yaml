name: Executioner
pronoun: he
team: own
wake: 1
night:
  - pick: other-player
    as: target
wins: {dead: target}
