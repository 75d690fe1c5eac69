name: Gremlin
pronoun: it
team: village
wake: 7D
when-copied: after
night:
  - may:
      - one-of:
          - label: cards
            swap: [any-player, any-player]
          - label: marks
            swap: [any-player, any-player]
            what: mark
