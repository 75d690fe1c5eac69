# Tables for the page on who wins: the cards in front of the players at dawn, and who then dies.
# Each title is the id of a message.
- title: pages.endings.wolf
  cards: [werewolf, minion, tanner, seer, villager]
  deaths:
    - []
    - [werewolf]
    - [villager]
    - [minion]
    - [tanner]
    - [werewolf, villager]
    - [werewolf, tanner]
- title: pages.endings.wolves-in-the-centre
  cards: [minion, tanner, seer, villager]
  deaths: [[], [villager], [minion], [minion, villager], [tanner]]
- title: pages.endings.village
  cards: [seer, robber, villager, villager]
  deaths: [[], [villager]]
- title: pages.endings.tanner
  cards: [werewolf, tanner, seer, villager]
  deaths: [[tanner], [werewolf, tanner]]
- title: pages.endings.vampire
  cards: [vampire, renfield, seer, villager]
  deaths: [[], [vampire], [renfield], [villager]]
- title: pages.endings.battle
  cards: [werewolf, vampire, tanner, seer, villager]
  deaths:
    - []
    - [werewolf, vampire]
    - [werewolf, villager]
    - [vampire, villager]
    - [seer, villager]
    - [vampire, tanner]
- title: pages.endings.aliens
  cards: [alien, synthetic-alien, cow, villager]
  deaths: [[], [alien], [synthetic-alien], [villager]]
- title: pages.endings.villain
  cards: [dr-peeker, mad-scientist, detector, villager]
  deaths: [[], [dr-peeker], [mad-scientist], [villager]]
- title: pages.endings.four-teams
  cards: [werewolf, vampire, alien, dr-peeker, seer, villager]
  deaths:
    - [werewolf, vampire]
    - [alien, dr-peeker]
    - [alien, villager]
    - [seer, villager]
