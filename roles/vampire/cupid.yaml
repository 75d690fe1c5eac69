name: Cupid
pronoun: he
team: village
wake: -4
night:
  - may:
      - give: love
        to: [any-player, any-player]
