# English only.
files.list-of-documents: This is a list. Put each {what} after a line of '---', or on a JSON line.
files.second-question: A second document starts here. Give each question a file of its own.
files.no-players: "'players' is missing. Add it: the names, in seat order."
files.blank: "{key:quoted} is blank. Write [] for none, or leave it out if unknown."
files.no-card-claimed: "'dealt' lists no card. Name one or more, or leave it out if unknown."
files.not-an-answer: >-
  {word:quoted} is no answer that a player can get. Write yes, no, a number, a role or a place.
files.supposition-keys: >-
  A supposition takes one key of {counts}, and one of {traits}, as in
  {{any-of: [Ben, Cleo], ends-as: wolf}}.

# What may be `wanted` in reading.found-text and its like. `what` is a sort of id, such as role.
files.choices-of: what {player} chose, as a list of words or one line of them
files.a-ruleset: a ruleset's id, or the path of its file
files.all-or-a-team: "'all', or a team"
files.an-id: a {what}
files.a-place: a place
files.a-chance: a chance from 0 up to but not including 1, such as 0.1
files.a-supposition: "a supposition, such as {{any-of: [Ben, Cleo], ends-as: wolf}}"
files.words: words
files.some-words: one word or more
files.sightings: a list of pairs, as [[place, {what}], ...]
files.a-list-of: a list of {things}
files.one-of-the: one of the {things}

# The `things` of those last two.
files.players: players
files.cards: cards

# Playing out a game file.
files.no-game: There is no game here. Write at least 'deal' and 'centre'.
files.game: game
files.missing-deal: "'deal' is missing. Add it: each player and their card, in seat order."
files.centre-cards: centre cards
files.tokens: tokens
files.role-dealt-to: the role dealt to {player:quoted}
files.voted-for: the player whom {player} votes for
files.missing-pile: "Somebody draws from {pile}. Give the tokens, as 'piles: {{{pile}: [...]}}'."
files.missing-vote: There is no vote from {players}. Give every player's vote, or none.
files.a-seed: a seed, which is any word or number
files.unused-chance: "Nothing more is drawn for {player}, so {words:quoted} is left over. Remove it."
files.missing-after: >-
  {player} has to pick a player after the count. Give it, as 'after: {{{player}: ...}}'. {legal}
files.expects-a-vote: "{key:quoted} is known only after a vote. Add 'votes', or do not expect it."
files.unmet: "{key:quoted} was to be {expected}, and is {found}."
files.labels: words that were announced
files.unused-announcement: >-
  The narrator never came to draw '{words}' for '{role}'. Remove it. What a player chose goes under
  'night', and what chance gave them under 'chance'.
files.not-with-deal: >-
  {key:quoted} is for a table as it was turned up, and this game has a 'deal'. Remove one of them.
files.not-with-final: >-
  {key:quoted} is for a game with a 'deal', and a table with 'final' has no night. Remove it.
files.a-name: a name
