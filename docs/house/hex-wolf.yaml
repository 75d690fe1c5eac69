name: Hex Wolf
team: werewolf
tags: [wolf]
wakes-with: werewolf
wake: 2D
night:
  - may:
      - give: hex
        to: other-player
        except: pack
