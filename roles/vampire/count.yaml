name: Count
also-called: The Count
pronoun: he
team: vampire
tags: [vampire]
wakes-with: vampire
wake: -6B
when-copied: after
night:
  - give: fear
    to: other-player
    except: [coven, victim]
