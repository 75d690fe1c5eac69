players: [Mara, Ben, Cleo, Dev, Eli]
deck: [werewolf, werewolf, seer, robber, troublemaker, villager, villager, villager]
trust: all
claims:
  Mara: {dealt: robber, chose: Ben, saw: [[Mara, werewolf]]}
  Cleo: {dealt: troublemaker, chose: Mara Dev}
