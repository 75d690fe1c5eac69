# Her second choice depends on what she has just seen.
name: Fence
team: village
wake: 6C
night:
  - view: centre
    as: loot
  - if: {card: loot, is: wolf}
    then:
      - swap: [loot, centre]
    else:
      - may:
          - swap: [loot, neighbour]
