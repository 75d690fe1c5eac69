# Its night has more entries than a tensor has rows.
name: Gossip
team: village
wake: 5E
night:
  - view: centre
  - view: centre
  - view: others
  - view: others
  - view: others
  - view: others
  - view: others
  - view: others
  - view: centre
  - view: centre
