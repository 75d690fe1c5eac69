name: Insomniac
pronoun: she
team: village
wake: 9
when-copied: after
night:
  - view: self
