# One of its options begins another, and its name is not ASCII.
name: Snoop 探偵
team: village
wake: 5D
night:
  - one-of:
      - view: centre
      - view: [centre, centre]
