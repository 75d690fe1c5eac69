name: Apprentice Seer
pronoun: she
team: village
wake: 5B
night:
  - may:
      - view: centre
