# Any command.
commands.stopped: Stopped.
commands.warning: "warning: {problem}"

# onuw deduce
commands.steps-done: "{done:thousands} steps"
commands.example-night: "One night that fits:"

# onuw docs
commands.wrote-pages: Wrote the pages. Start at {index}

# onuw new
commands.wrote-role: "Wrote {path}. Edit it, then run: onuw check {path}"

# onuw simulate
commands.games-done: "{done:thousands} of {total:thousands} games"

# onuw play
commands.word.help: help
commands.word.back: back
commands.word.truth: truth
commands.word.story: story
commands.word.silence: silence
commands.bot-name: Bot {number}
commands.players: "Players, in seat order: {players}."
commands.deck: "The deck:"
commands.card: "{role} ({number}): {rule}"
commands.card/one: "{role}: {rule}"
commands.your-card: "{player}, your card: {role}. {rule} {goal}"
commands.choose-from: "Choose from: {words}"
commands.and-then: "And then: {words}"
commands.day: It is day.
commands.the-truth: 'The truth is: "{claim}"'
commands.ask-claim: Tell the {truth}, make up a {story}, or keep {silence}.
commands.say-it: 'You would say: "{claim}" Press Enter to say it, or type ''{back}'':'
commands.numbered: "{index} {word}"
commands.help-is-there: Type '{help}' at any question.
commands.how-to-answer: >-
  Type a word or its number. If a choice takes several, type them on one line or one by one.
  '{back}' takes back your last word, or the last answer of a story. Ctrl-C ends the game.
commands.no-way-back: What was done before this question cannot be taken back.
commands.claim: '{player}: "{claim}"'
commands.talk-it-over: Talk it over, then press Enter to vote.
commands.hide: Press Enter to hide this.
commands.no-input: The input ended before the game did.

# At a shared keyboard. `moment` is one of the sentences after it.
commands.take-the-keyboard: "{moment} {player}: take the keyboard, alone, and press Enter."
commands.night: "Night. Called: {called}."
commands.dawn: Dawn.
commands.tell-the-bots: Tell the bots something.
commands.vote: The vote.

# English only.
commands.output-closed: Standard output is closed. Leave it open, or send it to a file.
commands.input-closed: Standard input is closed. Leave it open.
# `cause` is in the system's words.
commands.system-error: "{file}: {cause}."
# These three follow argparse's own "argument --name:".
commands.bad-number: "{text:quoted} is not a whole number from {least}"
commands.bad-size: give whole millimetres, from {least} to {most}
commands.bad-option: write {example:quoted} or =false
commands.bad-file-name: "{name:quoted} cannot name a file. Use letters, digits, spaces and hyphens."
commands.file-exists: "{path} exists already. Edit it, or choose another name."
commands.role-exists: There is a role {id:quoted} already. Choose another name, with '--like {id}'.
commands.many-pictures: "{file} holds several games, and a picture shows one. Split the file."
commands.missing-extra: "This needs {module}. Install it with: pip install 'onuw-rules[{extra}]'"
commands.site-among-roles: >-
  {out} is inside {roles}, where the site's own files would be read as roles. Give --out a folder
  outside it.
