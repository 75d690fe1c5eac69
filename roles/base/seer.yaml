name: Seer
pronoun: she
team: village
wake: 5
night:
  - may:
      - one-of:
          - view: other-player
          - view: [centre, centre]
