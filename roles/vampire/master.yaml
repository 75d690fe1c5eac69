name: Master
also-called: The Master
pronoun: he
team: vampire
tags: [vampire]
wakes-with: vampire
vote:
  - if: {somebody: voters, is: vampire}
    then:
      - protect: self
