name: Dream Wolf
pronoun: he
team: werewolf
tags: [wolf]
rulings:
  - text: A wolf who sees only the Dream Wolf is not alone, and views no centre card.
    to-change: Have the Werewolf meet the waking wolves by role, and test that name.
