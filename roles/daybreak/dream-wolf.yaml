name: Dream Wolf
pronoun: he
team: werewolf
tags: [wolf]
rulings:
  - text: A wolf who sees only the Dream Wolf is not alone, and views no centre card.
    to-change: |
      change:
        roles:
          werewolf:
            night:
              - {meet: wolf, as: pack}
              - {meet: [werewolf, alpha-wolf, mystic-wolf], as: awake}
              - if: {nobody: awake, option: lone-wolf}
                then: {may: {view: centre}}
