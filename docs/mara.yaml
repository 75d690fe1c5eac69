deal:                        # in seat order
  Mara: robber
  Ben: werewolf
  Cleo: troublemaker
  Dev: villager
  Eli: seer
centre: [werewolf, villager, villager]
night:                       # what each player pointed at
  Ben: centre-2
  Eli: centre-1 centre-3
  Mara: Ben
  Cleo: Mara Dev
votes: {Mara: Dev, Ben: Dev, Cleo: Dev, Dev: Mara, Eli: Ben}
