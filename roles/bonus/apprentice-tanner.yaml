name: Apprentice Tanner
pronoun: he
team: tanner
wake: 3B
when-copied: after
night:
  - meet: tanner
vote:
  - if: {nobody: tanner}
    then:
      - become: tanner
wins: {dead: tanner}
rulings:
  - text: If no player ends as a Tanner, he is one, and needs his own death.
    to-change: |
      change:
        roles:
          apprentice-tanner: {vote: []}
