name: Curator
pronoun: he
team: village
wake: 11
when-copied: after
night:
  - may:
      - give: {top-of: artifacts}
        to: any-player
