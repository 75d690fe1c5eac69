# A claim in the first person, deed by deed.
speech.i: I {deed}
speech.and: "{first}, and {second}"
speech.was: I was {role:the}
speech.now: now I am {role:a}
speech.still: I am still {role:the}
speech.had: I had {token:the}
speech.now-have: now I have {token:the}
speech.passed: I chose to do nothing
speech.stopped: I left it at that
speech.looked: looked at {held}
speech.saw: looked at {held} and saw {cards:a}
speech.saw-tokens: looked at {held} and saw {tokens:the}
speech.copied: copied {held}, which was {cards:a}
speech.robbed: robbed {player}
speech.moved-left: moved the cards one seat to the left
speech.moved-right: moved the cards one seat to the right
speech.did: "{done} {to}"
speech.myself: myself
speech.mine: my {noun}
speech.a-neighbour: a neighbour
