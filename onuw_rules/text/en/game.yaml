# Setting a game up, and its calls.
game.call: "{Called}"
game.call-copiers: Whoever copied {called}
game.call.role: "{name:the}"
game.call.group: the {name:plural}
game.call.token: whoever holds {name:the}
game.call.family: whoever holds {name:a}

game.wrong-player-count: "{ruleset} is for {fewest} to {most} players, not {players}."
game.far-too-many-players: >-
  {ruleset} is for {fewest} to {most} players, not {players}. No ruleset seats more than {limit}.
game.too-many-cards: >-
  {players} players need {needed} cards, with {centre} for the centre, and there are {cards}.
  Remove {difference}.
game.too-few-cards: >-
  {players} players need {needed} cards, with {centre} for the centre, and there are {cards}.
  Add {difference}.
game.no-suggested-deck: "{ruleset} suggests no such deck for {players} players. Give the cards."
game.place-taken: "{role} brings a card to {place}, which is taken. Leave it out."
game.role-not-allowed: "{ruleset} has no {role}. Use another role, or another ruleset."

# English only.
game.wrong-centre-size: >-
  The centre takes {allowed} cards with this deck, not {given}. List {size} under 'centre'.
game.exactly: "{least}"
game.either: "{least} or {most}"
game.between: "{least} to {most}"
game.bad-option: The option {option:quoted} is {value:quoted}. Make it true or false.
game.is-a-folder: "{path:quoted} is a folder. Give a ruleset's id, or its file."
game.not-a-ruleset: "This is not a ruleset file. Give it the line 'kind: ruleset'."
game.not-a-file-name: "{path:quoted} cannot be the name of a file. Check the path."
game.night-not-over: A game file holds a whole night. Finish the night, or use to_json.
game.missing-chance: >-
  Something is drawn at random for {player}. Give it, as 'chance: {{{player}: ...}}', or give a
  'seed'. It is one of: {legal}.
game.illegal-chance: "Chance cannot give {player} {said:quoted} here. It gives one of: {legal}."

# What an argument should have been.
game.a-path: text or a path
game.a-view: what game.view(player) gives
game.some-rules: what Rules.load gives
game.missing-announcement: >-
  This game depends on what was drawn for '{role}'. Add one of these to its words under 'announced',
  or give a 'seed': {legal}.
game.illegal-announcement: "'{said}' cannot be drawn for '{role}' there. Give one of these: {legal}."
game.not-announceable: The instruction for '{role}' is whole without '{said}', so leave it out.
game.only-announced-for: Nothing is drawn for '{role}' in this game. Name {roles}, or leave it out.
game.nothing-announced: Nothing is announced in this game, so leave '{role}' out.

# A table as it was turned up.
game.two-tokens: >-
  {player} cannot hold both {one:the} and {other:the}: a seat holds one {family} at most. Give the
  one that they ended with.
game.needs-the-centre: >-
  The result for {owner:the} depends on the centre cards. Give them all under 'centre'.
game.needs-the-night: >-
  The result for {owner:the} depends on {word:quoted}, which only the night can tell. Give the game
  with its 'deal' and its 'night', in place of 'final'.
game.no-night: A table with 'final' has no night to draw. Leave out --svg, or give 'deal' and 'night'.
game.script-cards: A script is for 1 to {most} cards. Give each card of the deck.
game.a-game: what Game.deal gives
game.a-host: an earlier moment of this host
