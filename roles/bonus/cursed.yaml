name: Cursed
pronoun: he
team: village
vote:
  - if: {somebody: voters, is: wolf}
    then:
      - become: werewolf
    else:
      - if: {somebody: voters, is: vampire}
        then:
          - become: vampire
rulings:
  - text: >-
      If a wolf and a vampire both vote for him, he is a Werewolf. A Cursed who has just turned
      does not turn another.
    to-change: |
      change:
        roles:
          cursed:
            vote:
              - if: {somebody: voters, is: vampire}
                then: {become: vampire}
                else:
                  - if: {somebody: voters, is: wolf}
                    then: {become: werewolf}
