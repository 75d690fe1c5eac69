kind: tokens
name: Ripple
when: {option: ripple, in-deck: [alien, synthetic-alien]}
wake: 14
instruction:
  roll:
    none: []
    one-minute: []
    silence: &whom {roll: [everyone, even, odd]}
    face-away: *whom
    two-votes: *whom
    view-one: []
    view-two: []
    view-together: []
    view-own: []
    swap-two: []
    rob: []
    blind-swap: []
    view-and-give: []
    reveal: []
    shuffle: []
  weights: {none: 4}
narrator:
  follow:
    one-minute: {day-lasts: 60s}
    silence:
      follow:
        everyone: {give: ripple-of-silence, to: players}
        even: {give: ripple-of-silence, to: {seats: even}}
        odd: {give: ripple-of-silence, to: {seats: odd}}
    face-away:
      follow:
        everyone: {give: ripple-of-shame, to: players}
        even: {give: ripple-of-shame, to: {seats: even}}
        odd: {give: ripple-of-shame, to: {seats: odd}}
    two-votes:
      follow:
        everyone: {give: ripple-of-two-votes, to: players}
        even: {give: ripple-of-two-votes, to: {seats: even}}
        odd: {give: ripple-of-two-votes, to: {seats: odd}}
    view-one:
      <<: &somebody {rouse: any-player, picked-by: chance, known-to: everyone}
      then: {may: {view: other-player}}
    view-two:
      <<: *somebody
      then: {may: {view: [other-player, other-player]}}
    view-together:
      <<: *somebody
      then:
        - {pick: other-player, picked-by: chance, known-to: everyone, as: partner}
        - may: {view: other-player, except: partner, seen-by: partner}
    view-own:
      <<: *somebody
      then: {may: {view: self}}
    swap-two:
      <<: *somebody
      then: {may: {swap: [other-player, other-player]}}
    rob:
      <<: *somebody
      then: {may: [{swap: [self, other-player]}, {view: self}]}
    blind-swap:
      <<: *somebody
      then: {swap: [self, other-player]}
    view-and-give:
      <<: *somebody
      then: {may: [{view: centre, as: gift}, {swap: [gift, any-player]}]}
    reveal:
      <<: *somebody
      then:
        may:
          - {view: other-player, except: face-up, as: suspect}
          - if:
              not:
                card: suspect
                is: [wolf, vampire, alien, villain, tanner, synthetic-alien, mad-scientist]
            then: {reveal: suspect}
    shuffle:
      <<: *somebody
      then:
        - {pick: other-player, picked-by: chance, known-to: everyone, as: partner}
        - {view: partner}
        - {view: self, seen-by: partner}
        - roll: {kept: [], exchanged: {swap: [self, partner]}}
          known-to: nobody
tokens:
  ripple-of-silence: {name: Ripple of Silence, manners: You may not speak.}
  ripple-of-shame: {name: Ripple of Shame, manners: You must face away.}
  ripple-of-two-votes:
    name: Ripple of Two Votes
    manners: Vote with both hands.
    vote: {vote-counts: 2}
notes:
  - The ripples and their odds are second-hand, from programs by fans.
  - The two time loops, in which the whole night is played again, are left out.
rulings:
  - text: A shield stops a shuffle, and hides its own card alone.
  - text: There is no Ripple unless the table asks for it.
    to-change: |
      options: {ripple: true}
