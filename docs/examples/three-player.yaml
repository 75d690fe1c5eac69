# The three-player game of Jin et al., NeurIPS 2024. Every card is dealt.
kind: ruleset
name: Two Werewolves and a Robber
extends: box
players: [3, 3]
centre: 0
roles: [werewolf, robber]
decks:
  base:
    - [werewolf, werewolf, robber]
