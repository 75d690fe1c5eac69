# Tables for the page on who wins: the cards in front of the players at dawn, and who then dies.
- title: With a wolf among the players
  cards: [werewolf, minion, tanner, seer, villager]
  deaths:
    - []
    - [werewolf]
    - [villager]
    - [minion]
    - [tanner]
    - [werewolf, villager]
    - [werewolf, tanner]
- title: With every wolf in the centre
  cards: [minion, tanner, seer, villager]
  deaths: [[], [villager], [minion], [minion, villager], [tanner]]
- title: With only the village
  cards: [seer, robber, villager, villager]
  deaths: [[], [villager]]
- title: The Tanner and a wolf
  cards: [werewolf, tanner, seer, villager]
  deaths: [[tanner], [werewolf, tanner]]
- title: With a vampire and no wolf
  cards: [vampire, renfield, seer, villager]
  deaths: [[], [vampire], [renfield], [villager]]
- title: An Epic Battle
  cards: [werewolf, vampire, tanner, seer, villager]
  deaths:
    - []
    - [werewolf, vampire]
    - [werewolf, villager]
    - [vampire, villager]
    - [seer, villager]
    - [vampire, tanner]
- title: With aliens, one of them synthetic
  cards: [alien, synthetic-alien, cow, villager]
  deaths: [[], [alien], [synthetic-alien], [villager]]
- title: With a villain and the Mad Scientist
  cards: [dr-peeker, mad-scientist, detector, villager]
  deaths: [[], [dr-peeker], [mad-scientist], [villager]]
- title: An Epic Battle of four evil teams
  cards: [werewolf, vampire, alien, dr-peeker, seer, villager]
  deaths:
    - [werewolf, vampire]
    - [alien, dr-peeker]
    - [alien, villager]
    - [seer, villager]
