name: Vampire
team: vampire
tags: [vampire]
wake: -6
together: true
night:
  - meet: vampire
    as: coven
jointly:
  - give: vampire
    to: other-player
    except: coven
    as: victim
