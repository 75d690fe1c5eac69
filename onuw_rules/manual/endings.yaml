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
