# Each key that claims files gained in 1.1.
players: [Ada, Ben, Cleo, Dev]
deck: [werewolf, seer, rascal, thing, cow, villager, villager]
trust: village
bluff: 0.1
announced: {rascal: [rob, neighbour]}
suppose:
  - {any-of: [Ben, Cleo, centre-1], dealt: wolf}
  - {none-of: Dev, team: werewolf}
  - {all-of: Dev, ends-as: [villager, rascal, cow]}
claims:
  Ada: {dealt: seer, saw: [[centre, villager]], partial: true}
  Ben: {dealt: [thing, villager], told: []}
  Dev: {dealt: cow, learnt: [no], tapped: []}
