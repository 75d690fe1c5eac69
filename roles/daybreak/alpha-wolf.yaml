name: Alpha Wolf
pronoun: he
team: werewolf
tags: [wolf]
brings: {centre-4: werewolf}
wakes-with: werewolf
wake: 2B
night:
  - swap: [centre-4, other-player]
    except: [pack, copied]
