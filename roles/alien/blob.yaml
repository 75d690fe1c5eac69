name: Blob
pronoun: it
team: own
wake: 13
instruction:
  roll: [left-1, right-1, left-2, right-2, each-1, left-3, right-3, left-4, right-4, each-2]
  only-if:
    left-1: &smallest {table-of: [3, 4]}
    right-1: *smallest
    left-2: &small {table-of: [5, 6]}
    right-2: *small
    each-1: *small
    left-3: &large {table-of: [7, 8]}
    right-3: *large
    left-4: &largest {table-of: [9, 30]}
    right-4: *largest
    each-2: *largest
wins:
  - {when: {announced: left-1}, if: {alive: [self, left-neighbour]}}
  - {when: {announced: right-1}, if: {alive: [self, right-neighbour]}}
  - {when: {announced: each-1}, if: {alive: [self, neighbours]}}
  - {when: {announced: left-2}, if: {alive: [self, {left: 2}]}}
  - {when: {announced: right-2}, if: {alive: [self, {right: 2}]}}
  - {when: {announced: left-3}, if: {alive: [self, {left: 3}]}}
  - {when: {announced: right-3}, if: {alive: [self, {right: 3}]}}
  - {when: {announced: left-4}, if: {alive: [self, {left: 4}]}}
  - {when: {announced: right-4}, if: {alive: [self, {right: 4}]}}
  - {when: {announced: each-2}, if: {alive: [self, {each-side: 2}]}}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
rulings:
  - text: >-
      The shape adds one seat for 3 or 4 players, two for 5 or 6, three for 7 or 8, and four for
      more. A game may ask for any shape.
