# What a player says of their night. The form `none` is for a part that they say was empty.
claims.nothing: I have nothing to tell
claims.dealt: got {what:a} card
claims.met: met {what}
claims.met/none: met nobody
claims.chose: chose {what}
claims.chose/none: had no choice
claims.passed: passed
claims.saw: saw {what}
claims.saw/none: saw no card
claims.saw-tokens: saw {what}
claims.saw-tokens/none: saw no token
claims.learnt: got the answers {what}
claims.learnt/one: got the answer {what}
claims.learnt/none: got no answer
claims.tapped: felt a tap from {what}
claims.tapped/none: felt no tap
claims.told: heard {what}
claims.told/none: heard nothing
claims.face-up: found {what} face up
claims.face-up/none: found no card face up
claims.tokens: found tokens on {what}
claims.tokens/none: found no tokens
claims.card: "{role:a}"
claims.token: "{token:the}"
claims.yes: "yes"
claims.no: "no"
claims.some-centre-card: a centre card
claims.at: "{seen} at {place}"
claims.in-the-centre: "{seen} in the centre"
claims.in-front-of: "{seen} in front of {place}"

# English only.
claims.not-a-mapping: "A claim is a mapping, such as {{'dealt': ...}}."
claims.wrong-shape: A part of this claim has the wrong shape. 'deduce' says which.
