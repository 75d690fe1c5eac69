ruleset: club
options: {lone-wolf: false}
deal: {Zoë: fence, Mary Ann: alpha-wolf, No: doppelganger, Dev: curator, Eli: cupid}
centre: [tanner, seer, robber]
piles: {artifacts: [cudgel-of-the-tanner]}
night:
  Eli: Dev No
  No: [[Zoë], [centre-4], [centre-1]]
  Mary Ann: Eli
  Zoë: [centre-2, Mary Ann]
  Dev: Dev
votes: {Zoë: Dev, Mary Ann: Dev, No: pass, Dev: Eli, Eli: Zoë}
