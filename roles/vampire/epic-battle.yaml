kind: situation
name: Epic Battle
when: {all: [{somebody: wolf}, {somebody: vampire}, {somebody: {team: village}}]}
deaths: 2
rulings:
  - text: If nobody has more than one vote, nobody dies, even in an Epic Battle.
