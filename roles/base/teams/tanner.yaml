kind: team
name: Tanner
wins: {dead: self}
rulings:
  - text: Of two Tanners, each needs his own death.
    to-change: Make the team win when any Tanner is dead.
