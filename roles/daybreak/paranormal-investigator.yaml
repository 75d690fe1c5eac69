name: Paranormal Investigator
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
    to-change: Give him a token that makes its holder that role, which stays with his seat.
  - text: A vampire card stops him too, and turns him into a Vampire.
    to-change: Take the vampire out of his night.
