name: Instigator
pronoun: she
team: village
wake: -3
night:
  - may:
      - give: traitor
        to: any-player
