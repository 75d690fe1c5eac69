name: Renfield
pronoun: he
proper-name: true
team: vampire
wake: -6C
when-copied: after
night:
  - meet: vampire
  - meet: {given: vampire}
  - give: bat
    to: self
vote:
  - if: {nobody: vampire}
    then:
      - join: village
