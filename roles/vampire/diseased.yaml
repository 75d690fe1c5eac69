name: Diseased
pronoun: she
team: village
wake: -5
night:
  - give: disease
    to: neighbour
vote:
  - cannot-win: voters
