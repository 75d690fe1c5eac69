# Her own wake comes before the one that she shares.
name: Lark
team: village
wakes-with: seer
wake: 1
night:
  - may:
      - view: centre
