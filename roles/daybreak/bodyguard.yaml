name: Bodyguard
pronoun: he
team: village
vote:
  - protect: voted-for
rulings:
  - text: The player whom he guards is safe from the Hunter too.
    to-change: |
      change:
        roles:
          bodyguard:
            vote: {protect: voted-for, from: vote}
