name: Thing
pronoun: it
team: village
wake: 4B
night:
  - may:
      - tap: neighbour
