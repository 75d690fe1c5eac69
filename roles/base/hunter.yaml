name: Hunter
pronoun: he
team: village
vote:
  - if: {dead: self}
    then:
      - kill: voted-for
rulings:
  - text: A Hunter who is shot by another Hunter shoots in turn.
    to-change: |
      change:
        roles:
          hunter:
            vote:
              - if: {all: [{dead: self}, {alive: voters, is: hunter}]}
                then:
                  - kill: voted-for
