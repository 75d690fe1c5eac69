name: Squire
pronoun: he
like: minion
wake: 9C
when-copied: after
night:
  - meet: wolf
    as: pack
  - may:
      - view: pack
