# The verbs of the night's steps. Words share them, so that a rule can say "look at this or that".
# The usual form is a command, and `does` is the third person. The form `you` is for a deed that goes
# on from "you ...", as in "you take it, then look at it".
verbs.act: take the night action of {object}
verbs.act/does: takes the night action of {object}
verbs.become: become {object}
verbs.become/does: becomes {object}
verbs.copy: copy {object}
verbs.copy/does: copies {object}
verbs.do: do {object}
verbs.do/does: does {object}
verbs.give: give {object}
verbs.give/does: gives {object}
verbs.go: go {object}
verbs.go/does: goes {object}
verbs.have: have {object}
verbs.have/does: has {object}
verbs.learn: learn {object}
verbs.learn/does: learns {object}
verbs.look-at: look at {object}
verbs.look-at/does: looks at {object}
verbs.look-to-see: look to see {object}
verbs.look-to-see/does: looks to see {object}
verbs.move: move {object}
verbs.move/does: moves {object}
verbs.pick: pick {object}
verbs.pick/does: picks {object}
verbs.put: put {object}
verbs.put/does: puts {object}
verbs.reply: reply {object}
verbs.reply/does: replies {object}
verbs.swap: swap {object}
verbs.swap/does: swaps {object}
verbs.take: take {object}
verbs.take/does: takes {object}
verbs.tap: tap {object}
verbs.tap/does: taps {object}
verbs.turn: turn {object}
verbs.turn/does: turns {object}
verbs.wake: wake {object}
verbs.wake/does: wakes {object}
# For whole clauses, which have verbs of their own.
verbs.none: "{object:*}"
