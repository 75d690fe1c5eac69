name: Mystic Wolf
pronoun: she
team: werewolf
tags: [wolf]
wakes-with: werewolf
wake: 2C
night:
  - may:
      - view: other-player
