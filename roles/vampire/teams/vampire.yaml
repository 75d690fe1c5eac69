kind: team
name: Vampires
wins:
  - when: {during: epic-battle}
    if: {dead: wolf, alive: [vampire, tanner]}
  - if: {somebody: vampire, alive: [vampire, tanner]}
rulings:
  - text: A Tanner's death stops the vampires from winning, as it does the wolves.
    to-change: |
      change:
        teams:
          vampire:
            wins:
              - when: {during: epic-battle}
                if: {dead: wolf, alive: vampire}
              - if: {somebody: vampire, alive: vampire}
