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
      - if:
          not:
            card: suspect
            is: [wolf, vampire, alien, villain, tanner, synthetic-alien, mad-scientist]
        then:
          - reveal: suspect
rulings:
  - text: >-
      A vampire, an alien, a villain, the Synthetic Alien and the Mad Scientist go back face down too.
    to-change: |
      change:
        roles:
          revealer:
            night:
              - may:
                  - {view: other-player, except: face-up, as: suspect}
                  - if: {not: {card: suspect, is: [wolf, tanner]}}
                    then: {reveal: suspect}
  - text: Any other card stays up. The later app turns back any that is not the village's.
    to-change: |
      change:
        roles:
          revealer:
            night:
              - may:
                  - {view: other-player, except: face-up, as: suspect}
                  - if: {card: suspect, is: {team: village}}
                    then: {reveal: suspect}
  - text: >-
      A Doppelgänger who copied him turns another player's card. The Daybreak book says any player's,
      which may take in her own.
    to-change: |
      change:
        roles:
          revealer:
            night:
              - if: {somebody: copied}
                then:
                  - may:
                      - {view: any-player, except: face-up, as: suspect}
                      - &turn-it
                        if:
                          not:
                            card: suspect
                            is: [wolf, vampire, alien, villain, tanner, synthetic-alien,
                                 mad-scientist]
                        then: {reveal: suspect}
                else:
                  - may: [{view: other-player, except: face-up, as: suspect}, *turn-it]
