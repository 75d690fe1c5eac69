name: Guardian Angel
team: own
wake: 1B
night:
  - pick: neighbour
    as: ward
vote:
  - if: {nobody: ward}
    then:
      - join: village
wins: {alive: [self, ward]}
