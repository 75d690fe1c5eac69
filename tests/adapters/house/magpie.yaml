# It draws from a pile before anybody has been asked anything.
name: Magpie
team: village
wake: -9
night:
  - give: {top-of: artifacts}
    to: self
