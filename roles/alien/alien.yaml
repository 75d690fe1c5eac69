name: Alien
in-box: 2
team: alien
tags: [alien]
wake: 1A
together: true
instruction:
  roll:
    each-views: &whom {roll: [any, even, odd]}
    all-view: *whom
    stare: []
    show: []
    half-time: []
    pass-left: []
    pass-right: []
    new-alien: *whom
    helper: *whom
  weights: {each-views: 30, all-view: 30, stare: 15, show: 10, half-time: 5, pass-left: 5,
            pass-right: 5, new-alien: 0, helper: 0}
  only-if:  # The Oracle may have settled whether they pass their cards on.
    each-views: &unless-wished {not: {announced: [aliens-exchange, granted], for: oracle}}
    all-view: *unless-wished
    stare: *unless-wished
    show: *unless-wished
    half-time: *unless-wished
    new-alien: *unless-wished
    helper: *unless-wished
    pass-left: &unless-refused
      any: [{announced: granted, for: oracle}, {not: {announced: aliens-exchange, for: oracle}}]
    pass-right: *unless-refused
night:
  - meet: alien
    as: aliens
  - if: {in-deck: cow}
    then: {meet: cow}
  - follow:
      each-views: &look
        follow:
          any: {may: {view: other-player}}
          even: {may: {view: other-player, among: {seats: even}}}
          odd: {may: {view: other-player, among: {seats: odd}}}
      stare: {remark: Just look at each other.}
      show: {view: aliens}
jointly:
  follow:
    all-view: *look
    pass-left: {rotate: [self, aliens], to: left}
    pass-right: {rotate: [self, aliens], to: right}
    new-alien:
      follow:
        any:
          must:
            - {give: new-alien, to: other-player, except: aliens, as: recruit}
            - {tell: you-are-an-alien, to: recruit}
        even:
          must:
            - {give: new-alien, to: other-player, except: aliens, among: {seats: even}, as: recruit}
            - {tell: you-are-an-alien, to: recruit}
        odd:
          must:
            - {give: new-alien, to: other-player, except: aliens, among: {seats: odd}, as: recruit}
            - {tell: you-are-an-alien, to: recruit}
    helper:
      follow:
        any:
          must:
            - {give: helper, to: other-player, except: aliens, as: recruit}
            - {tell: you-side-with-the-aliens, to: recruit}
        even:
          must:
            - {give: helper, to: other-player, except: aliens, among: {seats: even}, as: recruit}
            - {tell: you-side-with-the-aliens, to: recruit}
        odd:
          must:
            - {give: helper, to: other-player, except: aliens, among: {seats: odd}, as: recruit}
            - {tell: you-side-with-the-aliens, to: recruit}
narrator:
  follow:
    half-time: {day-lasts: 50%}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
rulings:
  - text: The aliens may look at each other's cards, and the Synthetic counts as one whom they met.
  - text: A copier follows the same instruction as the role that she copied.
  - text: The two instructions that recruit a player are drawn only on request.
    to-change: |
      weights:
        alien: {new-alien: 10, helper: 10}
