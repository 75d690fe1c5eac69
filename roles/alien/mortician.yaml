name: Mortician
pronoun: he
team: own
wake: 13A
instruction:
  roll: [left, right, neighbour, self, both, pretend]
  weights: {left: 35, right: 35, neighbour: 35, self: 35, both: 50, pretend: 10}
night:
  follow:
    left: {may: {view: left-neighbour}}
    right: {may: {view: right-neighbour}}
    neighbour: {may: {view: neighbour}}
    self: {may: {view: self}}
    both: {may: {view: neighbours}}
    pretend: {remark: Only pretend to look at a card.}
wins: {dead: neighbours}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
rulings:
  - text: To look at both neighbours' cards is one yes, and leaves out a shielded card.
