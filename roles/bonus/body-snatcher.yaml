name: Body Snatcher
pronoun: he
team: alien
tags: [alien]
wakes-with: alien
wake: 1F
instruction:
  roll: [any, even, odd, neighbour, left, right, centre]
  weights: {any: 85, even: 85, odd: 85, neighbour: 85, left: 85, right: 85, centre: 90}
night:
  follow:
    any:
      must:
        - {swap: [self, other-player], except: aliens}
        - &take-it-over
          do: [{view: self}, {convert: self, into: alien, keeps: vote}]
    even:
      must: [{swap: [self, other-player], except: aliens, among: {seats: even}}, *take-it-over]
    odd:
      must: [{swap: [self, other-player], except: aliens, among: {seats: odd}}, *take-it-over]
    neighbour:
      must: [{swap: [self, neighbour], except: aliens}, *take-it-over]
    left:
      must: [{swap: [self, left-neighbour], except: aliens}, *take-it-over]
    right:
      must: [{swap: [self, right-neighbour], except: aliens}, *take-it-over]
    centre:
      must: [{swap: [self, centre]}, *take-it-over]
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
rulings:
  - text: >-
      The card that he takes shows its printed face and keeps its power at the vote, except that a
      Cursed or a Windy Wendy does not turn.
