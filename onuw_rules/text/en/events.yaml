# What happened, told to one player or to the host. Most sentences are a deed with its doer.
events.deed: "{Who} {deed}."
events.you: you
events.yourself: yourself
events.yours: your {noun}
events.their-own: their {noun}
events.somebodys: "{player}'s {noun}"
events.card: card
events.card/a: a card
events.card/plural: cards

events.chose: chose {words}
events.passed: passed
events.saw: looked at {card} and saw {role:a}
events.saw-token: looked at {held} and saw {token:the}
events.revealed: "turned {card} face up: {role:a}"
events.swapped: swapped {one} with {other}
events.rotated: passed the cards on, from {ring} and back to {start}
events.gave: gave {player} {gift}
events.took: took {gift}
events.gift: "{token:the}"
events.unseen-gift: "{family:a}, unseen"
events.drew: It was {token:the}.
events.met: looked for {sought} and found {players}
events.met-nobody: looked for {sought} and found nobody
events.sought-kinds: "{kinds:plural}"
events.sought-handlers: anyone who had viewed or moved {noun:a}
events.sought-holders: anyone holding {token:the}
events.sought-receivers: anyone who had been given {token:the}
events.copied: copied {role:the}
events.became: became {role:a}
events.slept: slept for the rest of the night
events.noticed: saw {sights}
events.noticed-at-dawn: At dawn everyone saw {sights}.
events.token-on: "{family:a} on {card}"
events.face-up: "{card} face up ({role})"
events.shown: '{player} has {token:the}: "{manners}"'
events.shown-yours: 'You have {token:the}: "{manners}"'
events.voted: voted for {player}
events.abstained: did not vote

events.dealt: You were dealt {role:the}. {rule}
events.vote: Vote for another player.
events.vote-or-pass: Vote for another player, or pass.
