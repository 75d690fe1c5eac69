name: Apprentice Assassin
pronoun: she
team: own
wake: -1B
when-copied: after
night:
  - meet: assassin
    as: mentor
  - if: {nobody: mentor}
    then:
      - give: assassin
        to: any-player
vote:
  - if: {nobody: assassin}
    then:
      - become: assassin
wins: {dead: assassin}
rulings:
  - text: If a player ends as the Assassin she wins by his death. Otherwise she is an Assassin.
    to-change: |
      change:
        roles:
          apprentice-assassin: {vote: []}
