name: Village Idiot
pronoun: he
team: village
wake: 7B
night:
  - may:
      - rotate: others
rulings:
  - text: The cards skip his own seat and shielded ones.
    to-change: |
      change:
        roles:
          village-idiot:
            night: {may: {rotate: players}}
