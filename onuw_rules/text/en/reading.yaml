# English only.
reading.too-many-faults: There are over {limit} faults. Mend these, and try again for the rest.

# Files and their bytes. `cause` is in the system's words.
reading.unreadable: "Cannot read {path}: {cause}. Check the path."
reading.not-a-catalogue: >-
  {path} is not a compiled gettext catalogue. Make it again from its .po file, with msgfmt.
reading.too-large: A document may hold 1 MB at most. Split it up.
reading.archive: This is a zip or other archive, not text. Unpack it, and give what is inside.
reading.invalid-text: This is not valid {encoding} text. Save the file as UTF-8.
reading.mixed-encodings: >-
  The encoding is neither UTF-8 nor Windows-1252 throughout. Save the file as UTF-8.

# YAML.
reading.too-deep: This is nested past the depth limit of {limit}. Flatten it.
reading.undivided-document: A second document starts here. Put a line of '---' before it.
reading.unknown-anchor: No anchor is called {anchor:quoted}. Put the text in quotes.
reading.tag: The YAML tag {tag:quoted} means nothing here. Remove or quote it.
reading.too-many-aliases: Aliases may expand to {limit:thousands} values at most. Use fewer.
reading.key-not-text: A key must be text. Put it in quotes.
reading.bad-merge: "'<<' merges mappings only. Remove it."
reading.control-character: >-
  There is a control character here. Remove it, and save the file as UTF-8 text.
reading.comma-cuts-off: The comma cuts off {stray:quoted}. Write {fix:quoted}, with brackets.
reading.comma-or-one-text: "{cause} If it is all one text, put it in quotes."

# `cause` is in the parser's words, and `fix` is one of the sentences after it.
reading.invalid-yaml: This is not valid YAML ({cause}). {fix}
reading.fix-tabs: Use spaces, not tabs.
reading.fix-backticks: "Remove the lines of backticks: they are Markdown's."
reading.fix-brackets: Close each bracket and quote, and put commas between the items.
reading.fix-indentation: Check the indentation, and that each key has a colon and a space after it.

# One sort of file in place of another. Each sort has a name, and a `use`.
reading.wrong-file: This is {found}, not {wanted}. {use}.
reading.not-a-rule-file: >-
  This is {found}, not a rule file. {use}, and keep it out of any folder of roles.
reading.rule-file: a rule file
reading.use-rule-file: Give it to --roles, or to 'onuw check'
reading.game-file: a game file
reading.use-game-file: Give it to 'onuw resolve'
reading.claims-file: a claims file
reading.use-claims-file: Give it to 'onuw deduce'
reading.save: a saved game
reading.use-save: Open it with Game.from_json
reading.schema: a JSON Schema
reading.use-schema: Give it to your editor

# A value of the wrong shape.
reading.found-text: Found {text:quoted} here. Write {wanted}.
reading.found-nothing: Found nothing here. Write {wanted}.
reading.found-list: Found a list here. Write {wanted}.
reading.found-mapping: Found keys and values here. Write {wanted}.

# What may be `wanted` there.
reading.a-whole-number: a whole number from {low} to {high}
reading.some-text: some text, without control characters
reading.an-id: a short word of letters, digits and hyphens
reading.a-truth: true or false
reading.a-list: "a list: [a, b], or one item a line after '- '"
reading.a-mapping: "keys and values, as 'key: value'"
reading.a-verb: "a {what}, such as '{verb}: ...'"
reading.no-value: nothing after this word

# Lists and keys.
reading.wrong-length: This list has {length}. Give it {wanted}.
reading.too-few-items: This list has {length}. Give it at least {least}.
reading.too-many-items: This list has {length}. Give it at most {most}.
reading.repeated-key: "{key:quoted} is given twice, first on line {line}. Keep one."
reading.missing-key: "'{key}' is missing. Add it: {meaning}"
reading.two-verbs: "{verbs:quoted} share one {what}. Give each its own '- '."
