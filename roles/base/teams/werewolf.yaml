kind: team
name: Werewolves
wins:
  - when: {during: epic-battle}
    if: {dead: vampire, alive: [wolf, tanner]}
  - if: {somebody: wolf, alive: [wolf, tanner]}
