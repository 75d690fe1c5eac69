# English only.
# The faults of a rule file whose keys are each well formed. Each says how to mend it.
checks.ambiguous-is: "'is' could belong to either condition here. Set them apart under 'all'."
checks.stray-label: "'label' is for a branch of 'one-of'. Remove it."
checks.reserved-label: This label is a choice already. Change it.
checks.needs-label: This branch picks nothing. Give it a 'label'.
checks.spelled-alike: This branch is spelled like an earlier one. Give each its own 'label'.
checks.too-many-options: This prompt could have over {most:thousands} options. Split it into steps.
checks.too-many-names: >-
  This night has {steps:thousands} steps and {names:thousands} names, whose product may be
  {most:thousands} at most. Shorten it, or use a name again.

checks.same-target: A step's places must differ, so this is never legal. Change one target.
checks.too-crowded: The table never has this many different places. Use fewer targets.
checks.except-without-pick: "'except' narrows a pick, and this step picks nothing. Remove it."
checks.except-everything: "'except' leaves nothing to pick. Remove some of it."
checks.needs-a-player: >-
  Only a player can be tapped, be told or hold a token. Use a player as the target.
checks.needs-single-places: >-
  This step takes single places, not groups. Use a target such as 'other-player'.
checks.needs-a-ring: "'rotate' moves a fixed group of cards. Use one such as 'others'."

checks.names-several: >-
  'as' names a single place, unless chance picks them. Give each place a step of its own.
checks.reserved-name: "{name:quoted} is a target. Choose another name."
checks.picks-nothing: Nothing is picked here. Name {target:quoted} with 'as' in an earlier step.
checks.bind-first: "{fault} If it is a name, bind it first with 'as: {name}'."
checks.ambiguous-name: "{name:quoted} is both a name and a role or tag. Change it after 'as'."
checks.unseen-card: >-
  The role has not seen the card at {target:quoted}, or may have moved it since. View it first, in
  this same wake, and test it before any swap.
checks.unknown-of-group: >-
  The role does not know this of {target:quoted}, or may have moved a card since. Test a new name
  from the 'as' of a 'view', or of a 'learn' with the same 'is'.

checks.no-wake: There are 'night' steps but no 'wake'. Add a wake.
checks.reserved-id: The role's id or one of its tags is a word of the language. Choose another.
checks.not-together: "'jointly' needs 'night' and 'together: true'. Add them."
checks.not-joint: A group cannot take this step jointly. Move it to 'night'.
checks.place-taken: A card is dealt to {place}. Bring this one to a later place.
checks.reserved-family: "'card' is a word of the language. Rename the file."
checks.always-locked: >-
  A lock must lie in plain sight, so 'locks' cannot go with 'starts-as' or 'secret'. Remove one, or
  make the token 'anchored'.
checks.wrong-family: "{token:quoted} is of another family. Use one of this file's tokens."
checks.repeated-pile: Another pile is {pile:quoted}. Rename this one.
checks.token-copies: Only a role can copy or act another. Write its steps out, or use 'become'.
checks.bad-range: "Write the fewest first: [{low}, {high}]."

checks.known-to-without-chance: "'known-to' is for what chance gives. Add 'picked-by: chance'."
checks.needs-a-pick: "{key:quoted} is for a pick, and this step picks nothing. Remove it."
checks.random-target: >-
  There is no target {target:quoted}. Write one that is picked, such as 'other-player', and add
  'picked-by: chance' to the step.
checks.no-pick-at-the-vote: >-
  Nothing is picked here, so there is no {word:quoted}. Put the step '{{pick: others, as: victim}}'
  before this one and speak of 'victim', or use a name from the night.
checks.is-a-team: "{word:quoted} is a team, not a role or tag. Write '{{team: {word}}}'."
checks.secret-name: >-
  The player is not told where {name:quoted} is, and this step would tell them. Use that name only
  at the vote or, outside any choice, in 'learn: which-roles', 'announce' or a pick by chance.
checks.secret-choice: >-
  What is known to nobody cannot ask the player anything, nor have them act a role. Remove
  'known-to', or add 'picked-by: chance' to each pick.
checks.too-soon: >-
  This step is taken before what it depends on is known. The order is: 'disarm'; 'protect',
  'redirect' and 'vote-counts'; the count; 'spare'; 'kill' and 'pick'; who wins; 'overrule' and
  'cannot-win'. Make it depend only on what comes earlier.
checks.among-twice: Each pick has an 'among' of its own, so the step's would do nothing. Remove one.
checks.situation-too-soon: >-
  A situation is settled before the count. Take 'who' out of its 'when'.
checks.needs-a-pair: Give two targets to swap, or one that stands for two players.
checks.announces-a-roll: >-
  'instruction' holds a 'roll', and each of its branches one more or nothing. Move other steps under
  'follow' in 'night'.
checks.not-for-the-narrator: >-
  The narrator has no seat, is not watched and is asked nothing, as by 'may' or 'repeat'. Use
  'any-player' with 'picked-by: chance', leave out 'seen-by' and 'shown-to', or 'rouse' a player to
  take this step.
checks.fools-with-nothing: Add 'looks-like', to say what those whom it 'fools' take it for.
checks.would-give-it-away: >-
  With 'dealt-as', a night of its own would tell the player what they are. Remove 'night' and
  'wakes-with', or use 'narrator'.
checks.not-by-day: >-
  By day a player can only look at cards, ask and pick, in private. Name the pick with 'as', and act
  on it under 'vote'.
checks.before-the-deal: This must be known before the deal. Use only 'option' and 'in-deck'.
checks.nothing-announced: >-
  Nothing is announced for that role. Add 'instruction', or say 'for' which role.
checks.known-to-without-pick: >-
  'known-to' is about what chance picks, and this step picks nothing. Remove it. To name a group in
  secret, use 'meet'.
