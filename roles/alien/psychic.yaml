name: Psychic
pronoun: he
team: village
wake: 5G
instruction:
  roll: [even, odd]
night:
  follow:
    even: {may: {view: other-player, among: {seats: even}}}
    odd: {may: {view: other-player, among: {seats: odd}}}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
