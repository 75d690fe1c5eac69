name: Bloodhound
pronoun: she
team: village
wake: 4C
night:
  - learn: how-many
    of: neighbours
    is: wolf
