name: Drunk
pronoun: he
team: village
wake: 8
night:
  - self-swap-with-centre
