kind: ruleset
name: Big table
extends: box
players: [3, 14]
change:
  roles:
    doppelganger:
      wake: 1
    seer:
      night:
        - may:
            - view: [other-player, centre]
decks:
  base:
    - [werewolf, werewolf, mystic-wolf, minion, doppelganger, mason, mason, seer, robber,
       troublemaker, drunk, insomniac, hunter, tanner]
    - [werewolf, werewolf, mystic-wolf, minion, doppelganger, mason, mason, seer, robber,
       troublemaker, drunk, insomniac, hunter, tanner, villager]
    - [werewolf, werewolf, mystic-wolf, minion, doppelganger, mason, mason, seer, robber,
       troublemaker, drunk, insomniac, hunter, tanner, villager, villager]
    - [werewolf, werewolf, mystic-wolf, minion, doppelganger, mason, mason, seer, robber,
       troublemaker, drunk, insomniac, hunter, tanner, villager, villager, villager]
