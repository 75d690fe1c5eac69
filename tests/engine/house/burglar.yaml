# Under a shield he has no prompt, and goes straight to his look.
name: Burglar
team: village
wake: 8B
night:
  - swap: [self, other-player]
  - view: left-neighbour
