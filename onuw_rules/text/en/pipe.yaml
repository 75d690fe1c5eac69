# English only.
# Lines. `cause` is in the parser's words.
pipe.line-too-long: A line may hold {limit} bytes at most.
pipe.not-json: "This is not JSON in UTF-8: {cause}."
pipe.no-number: "This is not JSON in UTF-8: {constant} is no number."
pipe.too-deep: This line is nested too deeply.
pipe.bad-batch: A batch holds 1 to {limit} requests.

# Requests. A `name` comes with its quotes.
pipe.bad-id: An id is a string, a number or null.
pipe.bad-request: 'A request is an object with "jsonrpc": "2.0" and a "method".'
pipe.unknown-method: "There is no method {name}. Use one of: {known}."
pipe.internal-error: This is a bug in onuw-rules. The traceback is on standard error.
pipe.params-not-an-object: '"params" is an object. Leave it out if there are none.'
pipe.params-by-position: Give the parameters by name, as an object.
pipe.unknown-parameter: "The parameter {name} is unknown. This method takes: {known}."
pipe.wrong-parameter: The parameter {name} must be {wanted}.
pipe.missing-parameter: The parameter {name} is missing. Give {wanted}.

# What may be `wanted` in those last two.
pipe.a-boolean: true or false
pipe.a-whole-number: a whole number
pipe.a-string: a string
pipe.a-list-of-lists: a list of lists of strings
pipe.a-list-of-objects: a list of objects
pipe.a-list-of-strings: a list of strings
pipe.a-fraction: a fraction
pipe.an-object: an object
pipe.an-object-of-booleans: an object of booleans
pipe.an-object-of-strings: an object of strings
pipe.an-object-of-lists: an object of lists of strings
pipe.an-object-of-strings-or-lists: an object of strings, or of lists of them
pipe.an-object-of-objects: an object of objects

# Games.
pipe.unknown-game: No game {game} is open. Use a number that 'deal', 'arrange' or 'load' gave.
pipe.too-many-games: "{limit} games are open, which is the limit. Close one."
pipe.not-hosted: Game {game} has no host. Call 'host' first.
pipe.hosted: Game {game} has a host. Use 'answer' to make a choice in it.
pipe.no-such-moment: "'choices' must be from 1 to {made}, which is how many have been made."
pipe.table-or-view: Give either 'players', or both 'game' and 'player'.

# What may be `wanted` in arguments.wrong.
pipe.loaded-rules: what Rules.load gives
pipe.a-binary-stream: a binary stream
pipe.a-line: one line of JSON, as text
