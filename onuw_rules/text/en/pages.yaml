# The rules pages. These templates are Markdown. The form `link` is a title in a sentence.
pages.box: "{Box}"
pages.box/villains: Super Villains
pages.house: house
pages.cards: "{role} ×{number}"
pages.cards/one: "{role}"
pages.term: "{name}."
pages.roles: Roles
pages.players: Players
pages.option: Option
pages.options: Options
pages.on: "on"
pages.off: "off"
pages.language: The role language
pages.language/link: the role language

pages.index: The roles
pages.index.about: >-
  Each rule here is for the role's own box. Its page adds what other boxes change. See also:
  {chapters}.
pages.index.boxes: "The boxes: {boxes}."
pages.index.made-from: These pages are made from the rule files, under {ruleset}.
pages.index.rule: Rule

pages.boxes.title: "{box} box"
pages.boxes.title/house: House roles
pages.boxes.about: >-
  These {number} roles are in the order in which they wake. All on this page holds when you play
  with {cards}.
pages.boxes.about/one: All on this page holds when you play this role with {cards}.
pages.boxes.alone: this box alone
pages.boxes.with: cards from {boxes}
pages.boxes.decks: Decks to start with

pages.role.id: Id
pages.role.team: Team
pages.role.wake: Wake
pages.role.box: Box
pages.role.as-copied: As copied
pages.role.sleeps: sleeps
pages.role.sleeps/never: never
pages.role.fact: "{label}: {value}"
pages.role.author: By {author}.
pages.role.deeds: What you do
pages.role.final-card: >-
  If your card moves, the card in front of you at the vote sets your team, and not the one that
  you were dealt.
pages.role.goal: How you win
pages.role.may-change-sides: if your rule changes your team at the vote, you win as that team does
pages.role.goal-of-the-card: This is the goal of whoever ends the night with this card.
pages.role.tokens: The tokens that you give
pages.role.token: "{emblem} {name} Its holder is told: “{rule}”"
pages.role.watchers: Who learns of you
pages.role.unwatched: No other role is shown who you are.
pages.role.copied: If your card is copied
pages.role.meetings: When you meet other roles
pages.role.also: "{first} See also: {rest}."
pages.role.other-boxes: With other boxes
pages.role.with-box: With {box}
pages.role.with-every-box: With every box at once
pages.role.see-who-wins: "[Who wins](../who-wins.md) tells what each of these situations is."
pages.role.fine-print: The fine print
pages.role.option-on: "{option} is on. {text}"
pages.role.option-off: "{option} is off. {text}"
pages.role.see-rulings: See [how to change them](../rulings.md).
pages.role.example: An example game
pages.role.is-dealt: "{player} is dealt {role:the}."
pages.role.picture: Where each card went
pages.role.files: For inventors
pages.role.file: "This page was made from the role's file. Its id is {id}."
pages.role.as-a-file: "The example game, as a file for `onuw resolve`:"
pages.role.changed: "{ruleset} changes this file."

# `who` are some roles, of which there are `number`.
pages.watchers.fellows: the other {kind:plural} see that you are one of them
pages.watchers.fellows/false: the {kind:plural} take you for one of them
pages.watchers.group: the {role:plural}
pages.watchers.see: "{who:the} see that you are {kinds:a}"
pages.watchers.see/one: "{who:the} sees that you are {kinds:a}"
pages.watchers.may-see: "{who:the} may learn that you are {kinds:a}"
pages.watchers.mistake: "{who:the} take you for {kinds:a}"
pages.watchers.mistake/one: "{who:the} takes you for {kinds:a}"

pages.meetings: How roles meet
pages.meetings/link: how roles meet
pages.meetings.about: >-
  Each page shows a small game that the engine played, to settle what one role does to another. The
  two are from one box, or one of them is from {box}. Where many roles would fare alike, the best
  known stand for the rest.
pages.meetings.pair: "{first} and {second}"
pages.meetings.partners: "{role} and {partners}"
pages.meetings.dealt: "{player} is dealt {role:the}"
pages.meetings.in-the-centre: "{role:the} lies in the centre"
pages.meetings.copies: "{first:the} can copy {second:the}"
pages.meetings.barred: "{first:the} can put a player out of {second:the}'s reach"
pages.meetings.cannot-choose: "{role}: {player} could not choose {other}."
pages.meetings.stopped: "{first:the} can keep {second:the} from acting"
pages.meetings.did-nothing: "{role}: {player} could do nothing."
pages.meetings.still-acts: "{second:the} still acts after {first:the} has moved that card"
pages.meetings.outdated: what {second:the} learns may be untrue once {first:the} has acted
pages.meetings.joins: whoever is dealt {first:the} can end on {second:the}'s team
pages.meetings.sends: "{first:the} can send whoever is dealt {second:the} to another team"
pages.meetings.ends-as: "{player} ends as {role:a}, on {team:team}."
pages.meetings.kills: "{first:the} can be the death of {second:the}"
pages.meetings.saves: "{first:the} can save {second:the}"

pages.copier.does: "{Copier:the} {deeds}."
pages.copier.becomes: becomes {role:a}
pages.copier.takes-over: becomes whatever this card had become
pages.copier.rests: does nothing more that night
pages.copier.at-once: acts at once
pages.copier.at-once-sparing: acts at once (not on the player copied)
pages.copier.after: acts straight after {role:the}'s wake
pages.copier.with: wakes with the {role:plural}
pages.copier.called: acts when {role:the} is called

pages.wake-order: Wake order
pages.wake-order/link: wake order
pages.wake-order.about: >-
  Every role in the deck is called, even if its card lies in the centre. Equal wakes go by id, and
  then by seat.
pages.wake-order.who: Who wakes
pages.wake-order.copied: When a copy acts
pages.wake-order.copied-role: Role copied
pages.wake-order.holders: "{token} (each holder)"
pages.wake-order.on-copying: on copying
pages.wake-order.at-this-wake: at this wake
pages.wake-order.after-this-wake: just after this wake
pages.wake-order.sleepers: "These never wake: {roles}."

pages.tokens: Tokens
pages.tokens/link: tokens
pages.tokens.about: >-
  A token stays with its seat when cards move. A seat holds at most one of each family.
pages.tokens.token: Token
pages.tokens.id: Id
pages.tokens.rule: Its holder is told
pages.tokens.givers: Given by
pages.tokens.secret: >-
  everyone starts with {token:the}, and a new {noun} replaces the old one in secret
pages.tokens.in-sight: whoever wakes later can see who has {noun:a}, and so can everyone at dawn
pages.tokens.pile: unless a game names others, the {pile} pile holds {tokens}

pages.who-wins: Who wins
pages.who-wins/link: who wins
pages.who-wins.about: >-
  The card in front of you at the vote sets your team. The dead share their team's win, and a game
  can end with no winner.
pages.who-wins.players: "The players: {roles}."
pages.who-wins.who-dies: Who dies
pages.who-wins.under: Who wins ({ruleset})
pages.who-wins.some: "{Roles}"
pages.who-wins.nobody: Nobody
pages.who-wins.other-deaths: "{winners} (dead: {dead})"
pages.who-wins.evil: >-
  The evil teams are {teams:the}. A player is evil only if they end as {kinds:a}: a helper on such a
  team does not make it present, and a helper's death does not count against it.
pages.who-wins.goals: Every role's goal
pages.who-wins.goal: Goal
pages.endings.wolf: With a wolf among the players
pages.endings.wolves-in-the-centre: With every wolf in the centre
pages.endings.village: With only the village
pages.endings.tanner: The Tanner and a wolf
pages.endings.vampire: With a vampire and no wolf
pages.endings.battle: An Epic Battle
pages.endings.aliens: With aliens, one of them synthetic
pages.endings.villain: With a villain and the Mad Scientist
pages.endings.four-teams: An Epic Battle of four evil teams

pages.editions: Editions
pages.editions/link: editions
pages.editions.range: "{fewest} to {most}"
pages.editions.centre: Centre cards
pages.editions.all: All
pages.editions.night: Night
pages.editions.at-once: Everyone chooses at once, and it resolves in wake order
pages.editions.in-turn: One role after another
pages.editions.option: "{option}: {text}"
pages.editions.changes: What {ruleset} changes
pages.editions.wake: "Wake: {wakes}"
pages.editions.copied-at-once: A copier acts at once
pages.editions.copied-after: A copier acts straight after its wake
pages.editions.decks: "Suggested decks: {ruleset}"
pages.editions.deck: The {name} deck

pages.rulings: Rulings
pages.rulings/link: rulings
pages.rulings.about: >-
  On these points the rule books are silent, or disagree. To rule otherwise, save the lines shown as
  `ours.yaml` and play with `--ruleset ours.yaml`. One file can hold several changes under its one
  `change`.
pages.rulings.ruling: Ruling
pages.rulings.unchangeable: No ruleset can change this.
pages.rulings.of.role: "{name}"
pages.rulings.of.team: "{name} (team)"
pages.rulings.of.family: "{name} (family)"
pages.rulings.of.token: "{name} (token)"
pages.rulings.of.situation: "{name} (situation)"
pages.rulings.of.ruleset: "{name} (ruleset)"

# `onuw roles`.
pages.entry.role: Role
pages.entry.also: Also
pages.entry.token: Token
pages.entry.named: "{name}: {rule}"
pages.entry.copied: Copied
pages.entry.author: Author
pages.entry.note: Note

# Cards and tokens to cut out.
pages.cutouts.title: Cards and tokens
pages.cutouts.how: >-
  Print at 100%, on both sides, flipped on the long edge. A card should measure {width} by {height}
  mm. This line is not printed.
pages.cutouts.foot: "{team} · {wake}"
pages.cutouts.see-the-sheet: Its rule is too long for a card. See the sheet for game night.

# The sheet for game night.
pages.sheet.title: One night
pages.sheet.read-aloud: Read aloud
pages.sheet.notes: Notes
pages.sheet.secret-tokens: everyone starts with {token:the} face down, and a new one replaces it in secret
pages.sheet.open-tokens: all can see who has one, and it stays there when cards move
pages.sheet.point: talk, then all point at once at {whom}
pages.sheet.abstain: you may point at nobody
pages.sheet.most-votes: the most votes dies, and so do all who tie for most
pages.sheet.one-vote: if nobody has more than one vote, nobody dies
pages.sheet.final-card: you act as the card you were dealt, and win as the card you end with

# What the narrator may announce.
pages.instructions: Instructions
pages.instructions.words: Words
pages.instructions.drawn: Drawn
pages.instructions.rule: What everyone hears
pages.instructions.percent: "{share}%"
pages.instructions.weight: weight {share}
pages.instructions.on-request: on request
pages.instructions.line: "{words} ({odds}): {rule}"
pages.instructions.varying: >-
  Not every one can be drawn at every table, as `only-if` says in the file. Those that can are drawn
  by their weights.
pages.entry.instruction: Drawn
pages.role.in-box: Cards
pages.tokens.unseen: nobody can see who holds {noun:a}
pages.tokens.when: this is in play if {condition}
pages.wake-order.narrator: "{called}, as the narrator announces"

# The site round the pages. These are plain text.
pages.theme.title: Our rulebook
pages.theme.unofficial: Unofficial. The game belongs to Bézier Games.
pages.theme.boxes: The boxes
pages.theme.rules: The rules
pages.theme.menu: Menu
pages.theme.close: Close
pages.theme.search: Search
pages.theme.no-results: Nothing has all of those words.
pages.theme.light-or-dark: Light or dark
pages.theme.skip: Skip to the page
pages.theme.any: Any
pages.theme.shown: "Roles shown:"

# English only.
pages.language.word: Word
pages.language.key: Key
pages.language.meaning: Meaning
pages.language.example: Example
