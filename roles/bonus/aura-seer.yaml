name: Aura Seer
pronoun: she
team: village
wake: 7C
when-copied: after
night:
  - meet: {viewed-or-moved: card}
