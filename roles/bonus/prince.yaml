name: Prince
pronoun: he
team: village
vote:
  - protect: self
    from: vote
rulings:
  - text: The Hunter can kill him.
    to-change: |
      change:
        roles:
          prince:
            vote: {protect: self}
