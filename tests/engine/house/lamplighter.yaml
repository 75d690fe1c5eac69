# A copier turns a card up long before this role's own wake.
name: Lamplighter
team: village
wake: 9B
night:
  - reveal: other-player
