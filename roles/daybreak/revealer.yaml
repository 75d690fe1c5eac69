name: Revealer
pronoun: he
team: village
wake: 10
when-copied: after
night:
  - may:
      - view: other-player
        except: face-up
        as: suspect
      - if: {not: {card: suspect, is: [wolf, vampire, tanner]}}
        then:
          - reveal: suspect
rulings:
  - text: A vampire card goes back face down too.
    to-change: |
      change:
        roles:
          revealer:
            night:
              - may:
                  - {view: other-player, except: face-up, as: suspect}
                  - if: {not: {card: suspect, is: [wolf, tanner]}}
                    then: {reveal: suspect}
