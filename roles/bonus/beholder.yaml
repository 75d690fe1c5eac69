name: Beholder
team: village
wake: 9Z
when-copied: after
night:
  - meet: [seer, apprentice-seer]
    as: seers
  - may:
      - view: seers
