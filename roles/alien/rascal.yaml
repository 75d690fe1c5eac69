name: Rascal
pronoun: she
team: village
wake: 7F
instruction:
  roll:
    swap-two: {roll: [higher, lower, left, right]}
    rob: &whom {roll: [any, even, odd, neighbour, left, right, centre]}
    view-and-give: *whom
  weights: {swap-two: 40, rob: 30, view-and-give: 30}
night:
  follow:
    swap-two:
      follow:
        higher: {may: {swap: [other-player, other-player], among: {seats: higher}}}
        lower: {may: {swap: [other-player, other-player], among: {seats: lower}}}
        left: {may: {swap: {left: 2}}}
        right: {may: {swap: {right: 2}}}
    rob:
      follow:
        any: {may: [{swap: [self, other-player]}, {view: self}]}
        even: {may: [{swap: [self, other-player], among: {seats: even}}, {view: self}]}
        odd: {may: [{swap: [self, other-player], among: {seats: odd}}, {view: self}]}
        neighbour: {may: [{swap: [self, neighbour]}, {view: self}]}
        left: {may: [{swap: [self, left-neighbour]}, {view: self}]}
        right: {may: [{swap: [self, right-neighbour]}, {view: self}]}
        centre: {may: [{swap: [self, centre]}, {view: self}]}
    view-and-give:
      follow:
        any: {may: [{view: other-player, as: target}, &give-it {swap: [target, any-player]}]}
        even: {may: [{view: other-player, among: {seats: even}, as: target}, *give-it]}
        odd: {may: [{view: other-player, among: {seats: odd}, as: target}, *give-it]}
        neighbour: {may: [{view: neighbour, as: target}, *give-it]}
        left: {may: [{view: left-neighbour, as: target}, *give-it]}
        right: {may: [{view: right-neighbour, as: target}, *give-it]}
        centre: {may: [{view: centre, as: target}, *give-it]}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
