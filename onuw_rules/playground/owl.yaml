name: Owl
team: village
wake: 5.5  # The Seer is 5.
night:
  - may:
      - view: neighbour

# Some other steps to try:
# - view: [centre, centre]
# - swap: [self, other-player]
# - meet: wolf
