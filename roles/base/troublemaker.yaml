name: Troublemaker
pronoun: she
team: village
wake: 7
night:
  - may:
      - swap: [other-player, other-player]
