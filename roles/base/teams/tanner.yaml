kind: team
name: Tanner
wins: {dead: self}
rulings:
  - text: Of two Tanners, each needs his own death.
    to-change: |
      change:
        teams:
          tanner:
            wins: {dead: tanner}
