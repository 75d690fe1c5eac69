name: Copycat
pronoun: he
team: village
wake: -8
night:
  - copy: centre
    acts: when-called
