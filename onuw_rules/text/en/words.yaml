# What each word of the language says, by word. `done` ends "the player you ...".
words.all.brackets: ({inside})

words.become.role: "{roles:a}"
words.become.to-match: "{roles:a} to match"
words.become.if: "{roles:a} if {card} is one"
words.become.at-the-vote: you become {role:a}
words.become.which-role: Name one role, or add 'to-match' to say which.

words.cannot-win.win: win

words.card.is: "{card} is {kind:a}"
words.card.is-not: "{card} is not {kind:a}"

words.copy.at-once: "{card}, become that role and take its night action"
words.copy.when-called: "{card}, become that role and wake when it is called"
words.copy.done: copied

words.dead.dies: "{who} dies"
words.dead.dies/past: "{who} died"
words.dead.you-die: "{who} die"
words.dead.you-die/past: "{who} died"
words.dead.survives: "{who} survives"
words.dead.survives/past: "{who} survived"
words.dead.you-survive: "{who} survive"
words.dead.you-survive/past: "{who} survived"
words.dead.as: "{dies} as {what}"
words.dead.or: "{one} or {other}"

words.do.nothing: nothing

words.during.it-is: it is {situation:a}
words.during.it-is/past: it was {situation:a}
words.during.it-is-not: it is not {situation:a}
words.during.it-is-not/past: it was not {situation:a}
words.during.in: in {situation:a}, {sentence}

words.give.token: "{token:the}"
words.give.token-to: "{token:the} to {who}"
words.give.top: the top {noun}, unseen
words.give.top-to: the top {noun}, unseen, to {who}
words.give.receiver: player who was given {gift:the}

words.if.if: if {condition}, {then}
words.if.on: "on"
words.if.on-to: on ({branches})
words.if.either-way: either way, {sentence}
words.if.nobody-is-dead-yet: >-
  Line {line} asks who is dead before the votes are counted, when nobody is. Only 'kill' and
  'cannot-win' can depend on that.

words.join.you-are-on: you are on {team:team}

words.kill.dies: "{who} dies too"
words.kill.die: "{who} die too"
words.kill.despite: "{death}, even if protected"

words.learn.how-many: how many of {cards:some} are {kind:plural}, but not which
words.learn.whether: whether {cards:some} is {kind:a}
words.learn.whether-any: whether any of {cards:some} is {kind:a}
words.learn.is-one-team: whether {cards:some} is of one team
words.learn.are-one-team: whether {cards:some} are of one team
words.learn.they-are-one-team: whether they are of one team
words.learn.those: them
words.learn.to-learn: "{cards} to learn {question}"
words.learn.done: asked about
words.learn.one-team: learnt that {cards} were of one team
words.learn.not-one-team: learnt that {cards} were not of one team
words.learn.sensed: sensed {number} {kind:plural} in {cards}
words.learn.sensed/one: sensed 1 {kind} in {cards}
words.learn.sensed-some: sensed at least one {kind} in {cards}
words.learn.sensed-none: sensed no {kind} in {cards}
words.learn.needs-is: "'how-many' and 'whether' need 'is', and 'same-team' takes none. Mend that."

words.may.you-may: you may {deeds}
words.may.if-you-do: if you do, {sentence}
words.may.if-you-wish: "{object} if you wish"
words.may.regardless: whether you do or not, {sentence}
words.may.go-on: you may go on, or pass

words.meet.who-is: who {who} is
words.meet.who-are: who {who} are
words.meet.the-one: the {kind}
words.meet.the-group: the {kind:plural}
words.meet.the-others: the other {kind:plural}
words.meet.who-holds: who holds {token:the}
words.meet.who-else-holds: who else holds {token:the}
words.meet.who-was-given: who has been given {token:the}
words.meet.who-handled: who has looked at or moved {noun:a} so far
words.meet.mixed: "{questions}, but not which is which"

words.one-of.say: '{object} (say "{label}")'
words.one-of.say/does: '{object:does} (say "{label}")'

words.option.on: the {option} option is on
words.option.on/past: the {option} option was on
words.option.off: the {option} option is off
words.option.off/past: the {option} option was off

words.pick.as: "{who} as {title}"
words.pick.done: picked
words.pick.picked: picked {places}
words.pick.unnamed: A 'pick' without 'as' does nothing. Name the player, and use the name later.

words.protect.from-all: be killed
words.protect.from-the-vote: be killed by the vote

words.reveal.cards: "{cards} face up"
words.reveal.done: revealed

words.rotate.cards: "{cards} one place to the left or right"

words.sleep.to-sleep: to sleep for the rest of the night

# At night.
words.somebody.you-find: you find anyone
words.somebody.you-find-nobody: you find nobody
words.somebody.found: you found any {kind:plural}
words.somebody.found-none: you found no {kind:plural}
words.somebody.any-is: any of {cards} is {kind:a}
words.somebody.none-is: none of {cards} is {kind:a}
words.somebody.face-up: a card is face up
words.somebody.none-face-up: no card is face up
words.somebody.there-is: there is such a one as {who}
words.somebody.is-none: there is no such one as {who}
# At the vote.
words.somebody.votes-for-you: "{who} votes for {you:object}"
words.somebody.votes-for-you/past: "{who} voted for {you:object}"
words.somebody.you-have: "{you} have {who}"
words.somebody.you-have/past: "{you} had {who}"
words.somebody.you-have-one: "{you} have {name:a}"
words.somebody.you-have-one/past: "{you} had {name:a}"
words.somebody.you-have-none: "{you} have no {name}"
words.somebody.you-have-none/past: "{you} had no {name}"
words.somebody.is: "{who} is {what}"
words.somebody.is/past: "{who} was {what}"
words.somebody.is-not: "{who} is not {what}"
words.somebody.is-not/past: "{who} was not {what}"
words.somebody.you-are: "{who} are {what}"
words.somebody.you-are/past: "{who} were {what}"
words.somebody.you-are-not: "{who} are not {what}"
words.somebody.you-are-not/past: "{who} were not {what}"
words.somebody.among-the-players: among the players
words.somebody.holds: somebody holds {token:the}
words.somebody.holds/past: somebody held {token:the}
words.somebody.nobody-holds: nobody holds {token:the}
words.somebody.nobody-holds/past: nobody held {token:the}

words.swap.with: "{one} with {other:short}"
words.swap.done: swapped with

words.tap.tapped: tapped {player}
words.tap.felt-left: You felt a tap from your left, where {player} sits.
words.tap.felt-right: You felt a tap from your right, where {player} sits.
words.tap.done: tapped

words.view.own: "{you:own} own {noun}"
words.view.done: looked at

words.vote-counts.times: your vote counts {number:words} times
words.vote-counts.times/one: your vote counts once
words.vote-counts.twice: your vote counts twice
words.vote-counts.for-nothing: your vote counts for nothing
