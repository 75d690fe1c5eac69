name: Witch
pronoun: she
team: village
wake: 6B
night:
  - may:
      - view: centre
        as: potion
      - swap: [potion, any-player]
