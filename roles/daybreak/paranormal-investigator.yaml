name: Paranormal Investigator
also-called: P.I.
pronoun: he
team: village
wake: 5C
night:
  - may:
      - view: other-player
        as: first
      - if: {card: first, is: [wolf, vampire, tanner]}
        then:
          - become: [werewolf, vampire, tanner]
            to-match: first
        else:
          - may:
              - view: other-player
                except: first
                as: second
              - become: [werewolf, vampire, tanner]
                to-match: second
rulings:
  - text: >-
      The change belongs to the card that he was dealt, wherever it lies or goes. He does not
      wake or show as a wolf.
  - text: A vampire card stops him too, and turns him into a Vampire.
    to-change: |
      change:
        roles:
          paranormal-investigator:
            night:
              - may:
                  - {view: other-player, as: first}
                  - if: {card: first, is: [wolf, tanner]}
                    then: {become: [werewolf, tanner], to-match: first}
                    else:
                      - may:
                          - {view: other-player, except: first, as: second}
                          - {become: [werewolf, tanner], to-match: second}
