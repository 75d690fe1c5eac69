name: Sentinel
pronoun: he
team: village
wake: 0
night:
  - may:
      - give: shield
        to: other-player
