kind: team
name: Village
wins:
  - when: {during: epic-battle}
    if: {all: [{dead: wolf}, {dead: vampire}]}
  - when: {somebody: [wolf, vampire]}
    if: {dead: [wolf, vampire]}
  - if: {alive: players}
