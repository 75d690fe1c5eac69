# A group that chooses once, after fear has sent its holder to sleep.
name: Choir
team: village
wake: 4C
together: true
night:
  - meet: choir
jointly:
  - view: centre
