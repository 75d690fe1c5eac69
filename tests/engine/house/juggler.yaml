# He moves cards, face-up ones too, without being asked anything.
name: Juggler
team: village
wake: 10B
night:
  - swap: [left-neighbour, right-neighbour]
