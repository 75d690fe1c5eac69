name: Sorceress
pronoun: she
team: werewolf
wake: 3C
night:
  - meet: seer
