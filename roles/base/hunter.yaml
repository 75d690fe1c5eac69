name: Hunter
pronoun: he
team: village
vote:
  - if: {dead: self}
    then:
      - kill: voted-for
rulings:
  - text: A Hunter who is shot by another Hunter shoots in turn.
    to-change: Narrow the condition in his vote.
