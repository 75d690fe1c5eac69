kind: team
name: Vampires
evil: vampire
rulings:
  - text: A Tanner's death stops the vampires from winning, as it does the wolves.
    to-change: |
      change:
        roles:
          tanner: {death-stops: [werewolf, alien, villain]}
