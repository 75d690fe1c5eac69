# `onuw new` and `onuw check`.
author.so-far: "So far it is {role:the}: {rule}"

author.sound: "{file}: {name} is sound."
author.named: "{name}: {rule}"
author.wins-with: It wins with {team:team}.
author.else-wins-with: Unless that says otherwise, it wins with {team:team}.
author.seats: It seats {fewest} to {most} players.
author.wakes: It wakes at {wake}, {around}.
author.wakes-alone: It wakes at {wake}, alone.
author.after: after {role:the}
author.before: before {role:the}
author.trials-passed: It played {games} random games without a fault.

# English only.
author.no-files: There is no rule file in {path:quoted}. 'onuw new' writes a first role.
author.bad-ruling: A ruling's 'to-change' must be the lines of a ruleset. {fault}

# Trial games.
author.trial-failed: But game {game} of its trials went wrong.
author.breach: "In this game {what}. Simplify the file, and please report it with the game:\n{game}"
author.engine-failed: the engine failed ({cause})
author.endless: the game did not end
author.card-lost: a card was made or lost
author.token-lost: a player lost a token that everyone must hold
author.lock-broken: a locked card was seen or moved
author.untold: it cannot be put into words
author.save-differs: it is another game when saved and opened
author.games-passed: "{file}: {number} games went as they should."
author.games-passed/one: "{file}: 1 game went as it should."
author.games-failed: "{file}: {failed} of {number} games did not go as expected."
author.games-failed/one: "{file}: its game did not go as expected."

# Warnings.
author.warning: "{where}: warning: {warning}"
author.always-won: In these games it always won. Check its 'team' and 'wins'.
author.never-won: In these games it never won. Check its 'team' and 'wins'.
author.unused-name: Nothing uses the name {name:quoted}. Use it later, or remove its 'as'.
author.wins-always-decides: >-
  Its 'wins' always decides, so it never shares the win of {team:team}. If no other rule needs it on
  that team, try 'team: own'.
author.never-wakes-with: >-
  It is {member:a}, but never wakes with the {group:plural}: they see it, and it does not see them.
  If it should, add 'wakes-with: {host}'.
author.not-on-their-team: "It is {member:a}, but is not on their team. Try 'team: {team}'."
author.lacks-the-tag: >-
  It is not {member:a}: the {group:plural} do not see it, and its death does not beat them. If it
  should be one, add 'tags: [{tag}]'.
author.idle-wake: >-
  It has a 'wake' and no 'night', so the wake does nothing. Add steps, or remove it.
author.shared-wake: >-
  It shares wake {wake} with {roles:the}, so their ids decide who goes first. Give it a wake of its
  own, such as {free}.
author.before-its-host: >-
  Its own steps come before it wakes with {host:the}. If they should come later, wake it after
  {wake}.
author.name-is-taken: >-
  {Role:the} has this name too, so no sentence can tell them apart. Rename it or, if its player is
  not to know, use 'dealt-as'.
author.never-given: >-
  No role that is loaded gives these tokens. Check it along with a role that does.
author.situation-has-no-you: >-
  A situation has no 'you', so {it:the} takes {words:quoted} from the first seat, and the result
  depends on who sits there. Speak of 'players', or of a role, tag, team or token.
author.no-deck: >-
  It suggests no deck for {sizes} players, so such a game must name its cards. To suggest one, add
  it under 'decks'.
author.situation-has-no-dead: >-
  A situation is settled before the count, when nobody is dead. Ask who is dead in 'wins' instead.
author.evil-elsewhere: >-
  No role that is {tag:quoted} is on this team. Give one that tag and 'team: {team}'.

# Steps that do less than they seem to.
author.skipped-without: >-
  Line {line} is skipped whole, with any 'else', when nothing was named {name:quoted}. Move it in
  after the step that gives that name, or put it under 'if: {{somebody: {name}}}'.
author.skipped-with-several: >-
  Line {line} takes one place, and is skipped when {name:quoted} stands for several. To have the
  player pick one, write '{{target: other-player, among: {name}}}' in a step that points.
author.overlap: >-
  Line {line} is skipped whenever {one:quoted} and {other:quoted} share a place. Give each a step of
  its own, or keep them apart with 'except' where one is picked.
author.multiplies: >-
  Line {line} multiplies what an earlier 'vote-counts' gave, and does not replace it. To replace
  it, put the one under 'then' and the other under 'else'.
author.only-players: Line {line} speaks of a centre card, and acts only on players. Remove that.
author.unreached-line: >-
  Line {line} is never reached, since the line of 'wins' before it has no 'when'. Give that one a
  'when', or move it last.
author.called-before: >-
  Line {line} waits for {role:the} to be called, which does not happen after this wake. Wake
  earlier, write 'acts: at-once' or, if that role has no night, leave 'acts' out.
author.late-copy: >-
  Line {line} may find a role that has been called already, such as {role:the}, and then does not
  wake with it. To act every role, wake before {wake}.
author.nothing-to-act: >-
  Line {line} does nothing, since {role:the} has no steps that can be borrowed. Name a role that
  has a 'night', and that does not copy.
author.token-too-late: >-
  Line {line} gives {token:the} after its wake, {wake}, so its steps are never taken. Wake earlier.
author.nobody-to-lull: Line {line} does nothing, since nobody wakes later. Wake earlier.
author.extra-place: >-
  Line {line} is skipped unless some role in the deck brings a card to {place}. Add 'brings', or
  write 'centre'.
author.nobody-copied: >-
  Line {line} speaks of 'copied', and is skipped unless the player copied somebody. Use a name that
  an earlier step gives with 'as'.
author.unseen-look: >-
  Line {line} looks at something that the player is not shown. To show a card but not its place,
  write 'learn: which-roles'.
author.awake-after-sleep: >-
  Line {line} is still taken after 'sleep', which only ends later wakes. Move 'sleep' last, or put
  this step in a branch that does not sleep.
author.locked-by-itself: >-
  Line {line} is skipped, since an earlier step locked the card at {name:quoted}. Give the token
  afterwards.
author.may-be-locked: >-
  Line {line} is skipped if the card at {name:quoted} is locked, since the step that picks it does
  not touch it. If a later step picks nothing else, pick it there, with 'as'.
author.undoes-its-cause: >-
  Line {line} changes results that it also asks about, and those who hang in such a circle lose.
  To ask who won before any change, write '{{who: meets-goal}}'.
author.takes-an-id: >-
  '{id}' is also an official id. Beside this file it means yours, and the official one is
  '{other}'. To keep both as they are, choose another.
author.unknown-language: >-
  No catalogue has the code {code:quoted}, so that translation is not shown. Use {known}, or add one.
author.unknown-form: >-
  The language {code:quoted} has no form {form:quoted}, so it is not used. Mend it, as in 'plural'.
author.unsaid-text: >-
  No file says {text:quoted}, so its translation is not used. Copy the words just as they stand.

# A catalogue. `cause` is in Python's words.
author.catalogue-is-whole: "{file}: all {number:thousands} entries are sound."
author.not-compiled: "Compile it first, and check the result: msgfmt {path} -o {mo}"
author.in-entry: "{file}: {entry:quoted}: {fault}"
author.untranslated: It has no translation, or only a fuzzy one. Give it one.
author.malformed-entry: "It cannot be read: {cause}. Mend its braces and its labels."
author.terms-out-of-order: "{terms} can use only the terms above. Move or add those."
author.unknown-gap: There is no argument {{{gap}}}. Use those of the English.
author.unknown-term: There is no term {{{gap}}}. Add it to 'grammar.terms'.
author.lacks-a-gap: A line lacks the argument {{{gap}}}. Put it in.
