name: Robber
pronoun: he
team: village
wake: 6
night:
  - may:
      - swap: [self, other-player]
      - view: self
