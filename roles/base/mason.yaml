name: Mason
team: village
wake: 4
together: true
night:
  - meet: mason
