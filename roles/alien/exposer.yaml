name: Exposer
pronoun: he
team: village
wake: 10B
instruction:
  roll: [one, two, three]
  weights: {one: 75, two: 20, three: 5}
night:
  follow:
    one: {may: {reveal: centre, except: face-up}}
    two: {may: {reveal: [centre, centre], except: face-up}}
    three: {may: {reveal: [centre, centre, centre], except: face-up}}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
