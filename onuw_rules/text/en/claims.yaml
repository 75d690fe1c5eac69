# What a player says of their night. The form `none` is for a part that they say was empty.
claims.i: I {deeds}.
claims.nothing: I have nothing to tell.
claims.dealt: got {role:a} card
claims.met: met {what}
claims.met/none: met nobody
claims.chose: chose {what}
claims.chose/none: had no choice
claims.passed: passed
claims.saw: saw {what}
claims.saw/none: saw no card
claims.saw-tokens: saw {what}
claims.saw-tokens/none: saw no token
claims.face-up: found {what} face up
claims.face-up/none: found no card face up
claims.tokens: found tokens on {what}
claims.tokens/none: found no tokens
claims.no-holders: found tokens on nobody
claims.card: "{role:a}"
claims.token: "{token:the}"
claims.at: "{seen} at {place}"
claims.in-front-of: "{seen} in front of {place}"

claims.not-a-mapping: "A claim is a mapping, such as {{'dealt': ...}}."
claims.wrong-shape: A part of this claim has the wrong shape. 'deduce' says which.
