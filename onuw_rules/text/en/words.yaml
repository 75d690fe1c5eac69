# What each word of the language says, by word. `done` ends "the player you ...". A `deed` is one of
# the `verbs`, with its object, and `{deed:*}` is that in the form that the whole was asked for.
words.act-as.role: "{role:the}"
words.act-as.at-once: "{deed:*} at once, without becoming it"
words.act-as.when-called: "{deed:*} when it is called, and pass for it tonight without becoming it"

words.add-votes.more: "{number:words} more votes are counted against {who:object}"
words.add-votes.more/one: one more vote is counted against {who:object}
words.add-votes.fewer: "{number:words} votes fewer are counted against {who:object}"
words.add-votes.fewer/one: one vote fewer is counted against {who:object}
words.add-votes.per: for {each:object}, {added}

words.all.brackets: ({inside})
words.all.list: "all of these hold: {items}"
words.any.list: "one of these holds: {items}"

words.announce.at-dawn: at dawn, {are_told} {news}
words.announce.everyone: everyone
words.announce.everyone-is-told: everyone is told
words.announce.some-are-told: the narrator tells {who} in private
words.announce.told: "{who} told at dawn {news}"
words.announce.pick: "{deed:*}, so that at dawn {are_told} {question}"
words.announce.nor-where: they are not told where, nor by whom
words.announce.nor-who: they are not told by whom
words.announce.done: picked

words.announced.was: '"{words}" was announced'
words.announced.was-not: '"{words}" was not announced'
words.announced.for: "{heard} for {role:the}"

words.at-least.enough: at least {least:words} players are each {who}
words.at-least.enough/past: at least {least:words} players were each {who}
words.at-least.too-few: fewer than {least:words} players are each {who}
words.at-least.too-few/past: fewer than {least:words} players were each {who}

words.become.role: "{roles:a}"
words.become.to-match: "{roles:a} to match"
words.become.if: "{roles:a} if {card} is one"
words.become.if-like: "{roles:a} if {card} is {like:a}"
words.become.and-act.at-once: "{deed:*} and take its night action"
words.become.and-act.when-called: "{deed:*} and wake when it is called"
words.become.at-the-vote: you become {role:a}
words.become.too-late: you become {role:a}, too late to change who dies

words.cannot-win.win: win

words.card.is: "{card} is {kind:a}"
words.card.is-not: "{card} is not {kind:a}"

words.convert.count-as: "{cards} count as {role} at the vote, but look the same"
words.convert.count-as/vote: "{cards} count as {role} from now on, unseen, keeping any power at the vote"
words.convert.done: converted

words.copy.at-once: "{deed:*}, become that role and take its night action"
words.copy.when-called: "{deed:*}, become that role and wake when it is called"
words.copy.done: copied

words.day-lasts.lasts: the day lasts {length}
words.day-lasts.last: the day last {length}

words.dead.dies: "{who} dies"
words.dead.dies/past: "{who} died"
words.dead.you-die: "{who} die"
words.dead.you-die/past: "{who} died"
words.dead.survives: "{who} survives"
words.dead.survives/past: "{who} survived"
words.dead.you-survive: "{who} survive"
words.dead.you-survive/past: "{who} survived"
words.dead.as: "{dies} as {what}"
words.dead.does-not: "{who} does not die"
words.dead.does-not/past: "{who} did not die"
words.dead.you-do-not: "{who} do not die"
words.dead.you-do-not/past: "{who} did not die"

words.detect.whether: whether {who} is {one}, but not which
words.detect.some: looked for {sought} among {players}, and sensed at least one
words.detect.none: looked for {sought} among {players}, and sensed none

words.disarm.use: use any power that their role has over the vote
words.disarm.use/self: use any other power that your role has over the vote
words.disguise.look-like: "{cards} look like {role} from now on, but count the same at the vote"
words.disguise.done: disguised

words.do.nothing: nothing

words.during.it-is: it is {situation:a}
words.during.it-is/past: it was {situation:a}
words.during.it-is-not: it is not {situation:a}
words.during.it-is-not/past: it was not {situation:a}
words.during.in: in {situation:a}, {sentence}

words.everybody.all-do: there is {some}, and every one {does}
words.everybody.all-do/past: there was {some}, and every one {does}
words.everybody.not-all-do: either nobody is {some} or not every one {does}
words.everybody.not-all-do/past: either nobody was {some} or not every one {does}

words.evil-teams.enough: at least {least:words} evil teams
words.evil-teams.too-few: fewer than {least:words} evil teams
words.evil-teams.present: "{teams} are present"
words.evil-teams.present/past: "{teams} were present"
words.evil-teams.have-one-who: "{teams} each have an evil player who {does}"
words.evil-teams.have-one-who/past: "{teams} each had an evil player who {does}"

words.follow.whichever: "whichever of these was announced happens: {items}"

words.give.token: "{token:the}"
words.give.token-to: "{token:the} to {who}"
words.give.top: the top {noun}, unseen
words.give.top-to: the top {noun}, unseen, to {who}
words.give.receiver: player who was given {gift:the}

words.glimpse.but: "{deed:*}, one of which, unknown to {you:object}, shows a random card of the deck"
words.glimpse.but/single: "{deed:*}, which shows a random card of the deck instead"
words.glimpse.saw: glimpsed {card}, which seemed to be {role:a}

words.if.on: "on"
words.if.either-way: either way, {sentence}

words.in-deck.has: the deck has {kind:a}
words.in-deck.lacks: the deck has no {kind}

words.join.you-are-on: you are on {team:team}
words.join.team-of: you are on the team of {who:object}
words.join.team-of-all: you are on the team of {who:object}, if that is just one team

words.kill.dies: "{who} dies too"
words.kill.die: "{who} die too"
words.kill.by-the-vote: "{who} dies, unless safe from the vote"
words.kill.by-the-vote/plural: "{who} die, unless safe from the vote"
words.kill.despite: "{death}, even if protected"

words.learn.to-learn: "{deed:*} to learn {question}"
words.learn.roles: learnt that the cards were {roles:a}, but not which was where
words.learn.roles/one: learnt that the card was {roles:a}
words.learn.found: sensed {kind:a} in {cards}, and in no other that could be checked
words.learn.found-none: sensed no {kind} in any card that could be checked
words.learn.truly: "{deed:*}, going by what each card now counts as"
words.learn.done: asked about
words.learn.one-team: learnt that {cards} were of one team
words.learn.not-one-team: learnt that {cards} were not of one team
words.learn.sensed: sensed {number} {kind:plural} in {cards}
words.learn.sensed/one: sensed 1 {kind} in {cards}
words.learn.sensed-some: sensed at least one {kind} in {cards}
words.learn.sensed-none: sensed no {kind} in {cards}

words.may.you-may: you may {deeds}
words.may.if-you-do: if you do, {sentence}
words.may.if-you-do/narrator: if that can be done, {sentence}
words.may.if-you-wish: "{deed:*} if you wish"
words.may.regardless: whether you do or not, {sentence}
words.may.go-on: you may go on, or pass

words.meet.who-is: who {who} is
words.meet.who-are: who {who} are
words.meet.the-one: "{kind:the}"
words.meet.the-group: the {kind:plural}
words.meet.the-others: the other {kind:plural}
words.meet.who-holds: which other players hold {token:the}
words.meet.who-else-holds: who else holds {token:the}
words.meet.who-was-given: who has been given {token:the}
words.meet.who-handled: who has looked at or moved {noun:a} so far
words.meet.who-handled-at: who has so far looked at or moved {noun:a} while it lay with {there}
words.meet.viewed: who has looked at {kind:a}'s card so far
words.meet.moved: who has moved {kind:a}'s card so far
words.meet.any-player: any player
words.meet.visited: who has visited {who} so far
words.meet.visited-by: who has been visited by {who} so far
words.meet.who-is-on: who else was dealt or has copied a role of {team:team}
words.meet.who-sits-beside: who sits beside {who}
words.meet.who-is-awake: who is {who} and has not been sent to sleep
words.meet.one-awake: "{who} who woke"
words.meet.anyone: anyone {who}
words.meet.a-holder: a holder of {token:the}
words.meet.noted: it noted, out of {you:own} sight, {question}
words.meet.mixed: "{questions}, but not which is which"

words.one-of.say: '{object:*} (say "{label}")'

words.option.on: the {option} option is on
words.option.on/past: the {option} option was on
words.option.off: the {option} option is off
words.option.off/past: the {option} option was off

words.overrule.win: "{who} wins, whatever their goal"
words.overrule.win/plural: "{who} win, whatever the goal"
words.overrule.lose: "{who} loses, whatever their goal"
words.overrule.lose/plural: "{who} lose, whatever the goal"
words.overrule.opposite: "{who} wins instead of losing, or loses instead of winning"
words.overrule.opposite/plural: "{who} win instead of losing, or lose instead of winning"

words.pick.after-the-count: after the count, you must pick {who:self} as {title}
words.pick.drawn: "{who} is drawn at random as {title}"
words.pick.as: "{who} as {title}"
words.pick.done: picked
words.pick.picked: picked {places}

words.protect.from-all: be killed
words.protect.from-the-vote: be killed by the vote

words.put-to-sleep.who: "{who} to sleep for the rest of the night"
words.put-to-sleep.did: put {who} to sleep for the rest of the night
words.put-to-sleep.done: put to sleep

# What `learn` and `announce` ask. The form `single` is for one card.
words.question.how-many: how many of {cards:some} are {kind:plural}, but not which
words.question.how-many/single: whether {cards:some} is {kind:a}
words.question.whether: whether any of {cards:some} is {kind:a}
words.question.whether/single: whether {cards:some} is {kind:a}
words.question.where: which of {cards:some}, if any, is {kind:a}
words.question.where/single: whether {cards:some} is {kind:a}, and if so where it lies
words.question.whose: the names of {cards}
words.question.whose/single: the name of {cards:object}
words.question.which-roles: which roles are on {cards:some}, but not which is where
words.question.which-roles/single: which role is on {cards:some}
words.question.same-team: whether {cards:some} are of one team
words.question.same-team/single: whether {cards:some} is of one team
words.question.who-woke: which of {cards:some} woke in the night
words.question.who-woke/single: whether {cards:some} woke in the night
words.question.which-roles-woke: the roles of those among {cards:some} who woke, but not whose they are
words.question.which-roles-woke/single: which role {cards:some} was dealt, if they woke
words.question.where-they-pointed: where each of {cards:some} pointed in the night
words.question.where-they-pointed/single: where {cards:some} pointed in the night
words.question.players: the players
words.question.others: the other players
words.question.that-player: that player
words.question.they-are-one-team: whether they are of one team
words.question.those: them

words.redirect.to: "{vote} counts for {to:object} instead"
words.redirect.to-one: "{vote} counts for {to:object} instead, if there is just one"

words.repeat.at-will: you may do so again
words.repeat.again: you may do so again, up to {most:words} times in all
words.repeat.elsewhere: "{again}, each time somewhere new"
words.repeat.stop: you stop
words.repeat.stop-and: you stop, and {then}
words.repeat.afterwards: however that ends, {sentence}

words.reply.is-heard: the narrator tells everyone the reply, and not who gave it
words.reply.drawn: "{words}, at random"
words.reply.player: with the name of {who}
words.reply.team: with the team of {card}
words.reply.any-team: with the team of a random card of the deck

words.roll.only-if: "{it}, but only if {condition}"
words.roll.one-of-these: "one of these happens, at random: {items}"
words.roll.odds: "with {number} chances in {all}, {it}"
words.roll.odds/one: "with 1 chance in {all}, {it}"
words.roll.weight: "with a weight of {number}, {it}"
words.roll.called: '{it} ("{label}")'
words.roll.nothing: nothing happens
words.roll.known-to.nobody: you are not told which, and see nothing of it
words.roll.known-to.nobody/narrator: nobody is told which
words.roll.known-to.everyone: everyone is told which
words.roll.at-the-vote: nobody is told which until the game is over

words.reveal.cards: "{cards} face up"
words.reveal.done: revealed

words.rotate.cards: "{cards} one place to the left or right"
words.rotate.cards/left: "{cards} one place to the left, among themselves"
words.rotate.cards/right: "{cards} one place to the right, among themselves"

words.rouse.to-be-told: "{deed:*}, who will be told: {steps}"
words.rouse.done: woke

words.sleep.to-sleep: to sleep for the rest of the night

# At night.
words.somebody.you-find: you find anyone
words.somebody.you-find/narrator: there is anyone
words.somebody.you-find-nobody: you find nobody
words.somebody.you-find-nobody/narrator: there is nobody
words.somebody.found: "{you} found any {kind:plural}"
words.somebody.found-none: "{you} found no {kind:plural}"
words.somebody.borne: "{kind:a} was found"
words.somebody.not-borne: no {kind} was found
words.somebody.any-is: any of {cards} is {kind:a}
words.somebody.none-is: none of {cards} is {kind:a}
words.somebody.face-up: a card is face up
words.somebody.none-face-up: no card is face up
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
words.somebody.does: "{who} {does}"
words.somebody.is-evil: somebody is evil
words.somebody.is-evil/past: somebody was evil
words.somebody.none-is-evil: nobody is evil
words.somebody.none-is-evil/past: nobody was evil
words.somebody.among-the-players: among the players
words.somebody.there-is: there is {who}
words.somebody.there-is/past: there was {who}
words.somebody.holds: somebody holds {token:the}
words.somebody.holds/past: somebody held {token:the}
words.somebody.nobody-holds: nobody holds {token:the}
words.somebody.nobody-holds/past: nobody held {token:the}

words.spare.spares: the count spares {who:object}

words.swap.with: "{one} with {other:short}"
words.swap.done: swapped with

words.table-of.are: there are {fewest} to {most} players
words.table-of.are/past: there were {fewest} to {most} players
words.table-of.are-not: there are not {fewest} to {most} players
words.table-of.are-not/past: there were not {fewest} to {most} players

words.tap.tapped: tapped {player}
words.tap.felt-left: You felt a tap from your left, where {player} sits.
words.tap.felt-right: You felt a tap from your right, where {player} sits.
words.tap.done: tapped

words.tell.have-told: '{who:object} told "{word}", but not by whom'
words.tell.told: told {who} "{word}"
words.tell.somebody: Somebody who acted for {source:the} {told}.
words.tell.done: sent word to

words.view.own: "{you:own} own {noun}"
words.view.done: looked at

words.vote-counts.times: "{vote} counts {number:words} times"
words.vote-counts.times/one: "{vote} counts once"
words.vote-counts.twice: "{vote} counts twice"
words.vote-counts.for-nothing: "{vote} counts for nothing"
words.vote-counts.against: "{vote} counts as minus {number:words}"
words.vote-counts.again: whatever {vote} counts for is multiplied by {times}

words.wish.you-may: you may ask to {deeds}
words.wish.odds: >-
  the reply is then "granted" {percent}% of the time, and otherwise "refused"; if you do not ask, it
  is "no"

# English only.
words.announce.a-target-for-all: "'players', 'centre-cards' or a centre place such as centre-1"
words.become.card-or-match: Give 'card' or 'to-match', not both.
words.become.which-role: Name one role, or add 'to-match' to say which.
words.day-lasts.a-length: a share such as 50%, or a time such as 60s
words.follow.branches: A 'follow' has from 1 to {most} branches. Give each a label and its steps.
words.if.nobody-is-dead-yet: >-
  Line {line} asks who is dead before the votes are counted, when nobody is, so the rule is told
  as if nobody were. To save a player whom the count would kill, use 'spare'.
words.learn.where-needs-is: You know where you point. Add 'is', to learn which of the cards are that.
words.meet.needs-a-name: Nobody is told, so this does nothing. Add 'as', and use that name later.
words.pick.unnamed: A 'pick' without 'as' only counts as a visit. To do more, name the player.
words.question.needs-is: >-
  'how-many' and 'whether' need 'is', 'where' may have it, and the others take none. Mend that.
words.redirect.never-one: >-
  Line {line} moves no vote, since its 'to' is several players. Name one, such as 'voted-for'.
words.repeat.only-the-last: >-
  After the 'repeat' on line {line}, {name:quoted} stands only for the last pick. To keep each, pick
  them in one step, or give each a token.
words.repeat.nested: A 'repeat' cannot hold another. Write the inner steps out.
words.repeat.then-needs-until: "'then' follows when 'until' stops you. Add 'until', or remove it."
words.roll.branches: A 'roll' has from 2 to {most} branches. Give each a label and its steps.
words.roll.weightless: Every branch has the weight 0. Give one of them more.
words.rouse.not-for-them: >-
  A player who is roused cannot change role, go to sleep or rouse another. Move that step out.
