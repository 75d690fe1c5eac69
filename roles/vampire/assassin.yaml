name: Assassin
pronoun: he
team: own
wake: -1
when-copied: after
night:
  - give: assassin
    to: any-player
  - meet: apprentice-assassin
vote:
  - if: {nobody: {holding: assassin}}
    then:
      - join: village
wins: {dead: {holding: assassin}}
