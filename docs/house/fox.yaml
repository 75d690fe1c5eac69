name: Fox
team: village
wake: 5E
night:
  - learn: whether
    of: [other-player, other-player]
    is: wolf
    as: trail
  - if: {nobody: trail, is: wolf}
    then:
      - may:
          - view: centre
