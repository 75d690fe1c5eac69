# What happened, told to one player or to the host. Most sentences are a deed with its doer.
events.deed: "{Who} {deed}."
events.you: you
events.yourself: yourself
events.yours: your {noun}
events.their-own: their {noun}
events.somebodys: "{player}'s {noun}"
events.lying-at: "{place}"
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
events.unconverted: "{Card} could not be converted."
events.undone: That move failed in secret, and every card stayed where it was.
events.gave: gave {player} {gift}
events.took: took {gift}
events.gift: "{token:the}"
events.unseen-gift: "{family:a}, unseen"
events.drew: It was {token:the}.
events.met: looked for {sought} and found {players}
events.met-nobody: looked for {sought} and found nobody
events.nobody-to-meet: had nobody to look for
events.sought-kinds: "{kinds:plural}"
events.sought.viewed-or-moved: anyone who had viewed or moved {what}
events.sought.holding: anyone holding {token:the}
events.sought.given: anyone who had been given {token:the}
events.sought.team: anyone on {team:team}
events.sought.neighbours-of: the neighbours of {group}
events.sought.awake: "{group} who had woken"
events.sought.viewed: anyone who had viewed {kind:a}'s card
events.sought.moved: anyone who had moved {kind:a}'s card
events.sought.visited: anyone who had visited {who}
events.sought.visited-by: anyone who had been visited by {who}
events.any: "{noun:a}"
events.at-no-place: "{noun:a} at a place that was never picked"
events.rolled: rolled "{words}"
events.drew-at-random: drew {words} at random
events.rolled-for-all: 'Everyone heard that chance gave "{words}".'
events.drawn-for-all: Everyone heard that chance picked {words}.
events.instructed: 'Everyone heard the instruction for {source:the}: "{told}"'
events.replied: "Everyone heard the reply for {source:the}: {reply}."
events.label: '"{word}"'
events.timed: Everyone heard that the day lasts {length}.
events.share-of-the-day: "{percent}% of its usual time"
events.seconds: "{number} seconds at most"
events.seconds/one: 1 second
events.acted: acted as {role:the}
events.copied: copied {role:the}
events.became: became {role:a}
events.converted: made {cards} count as {role:a}
events.disguised: made {cards} look like {role:a}
events.roused: woke for {source:the}
events.slept: slept for the rest of the night
events.noticed: saw {sights}
events.noticed-at-dawn: At dawn everyone saw {sights}.
events.token-on: "{family:a} on {card}"
events.face-up: "{card} face up ({role})"
events.shown: '{player} has {token:the}: "{manners}"'
events.shown-yours: 'You have {token:the}: "{manners}"'
events.heard: "At dawn everyone heard, for {source:the}: {news}."
events.told: "At dawn {player} was told in private, for {source:the}: {news}."
events.told-you: "At dawn you were told in private, for {source:the}: {news}."
# By the question, and then by whether anything was found.
events.news.how-many.yes: "{number} of the cards are {kind:plural}"
events.news.how-many.yes/one: one of the cards is {kind:a}
events.news.how-many.no: none of the cards is {kind:a}
events.news.whether.yes: at least one of the cards in question is {kind:a}
events.news.whether.no: none of the cards in question is {kind:a}
events.news.same-team.yes: the cards are of one team
events.news.same-team.no: the cards are not of one team
events.news.which-roles.yes: the cards are {roles:a}
events.news.which-roles.yes/one: the card is {roles:a}
events.news.where.yes: "{cards} are each {kind:a}"
events.news.where.yes/one: "{cards} is {kind:a}"
events.news.where.no: none of the cards is {kind:a}
events.news.where.named: "{places}"
events.news.who-woke.yes: "{places} woke"
events.news.who-woke.no: none of them woke
events.news.which-roles-woke.yes: those who woke were dealt {roles:a}
events.news.which-roles-woke.yes/one: the one who woke was dealt {roles:a}
events.news.which-roles-woke.no: none of them woke
events.news.where-they-pointed.yes: "{player} pointed at {places}"
events.news.where-they-pointed.no: none of them pointed anywhere

events.voted: voted for {player}
events.abstained: did not vote

events.dealt: You were dealt {role:the}. {rule}
events.vote: Vote for {whom}.
events.vote-or-pass: Vote for {whom}, or pass.
events.anyone: any player, yourself included
events.believed: As far as you know, you are {role:a}.
events.unknown-card: You have not seen the card that you now hold.
events.as-card: You win as whatever role that is.
