# One of her options is the start of another.
name: Glutton
team: village
wake: 5E
night:
  - one-of:
      - view: centre
      - view: [centre, centre]
  - may:
      - view: centre
