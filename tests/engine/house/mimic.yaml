# She wakes with the wolves, and also as whatever she copied.
name: Mimic
team: village
wakes-with: werewolf
wake: -9
night:
  - copy: centre
    acts: when-called
