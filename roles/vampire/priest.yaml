name: Priest
pronoun: he
team: village
wake: -2
when-copied: after
night:
  - give: clarity
    to: self
  - may:
      - give: clarity
        to: other-player
