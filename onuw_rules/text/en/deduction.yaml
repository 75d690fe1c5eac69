# The answer to some claims.
deduction.final-card: Final card
deduction.lying: Lying
deduction.sampled: "Sampled, not exact: every figure is likely within {points} points."
deduction.unproven: The sample met no night that fits, which proves nothing. Raise the budget.
deduction.impossible: No night fits these claims.

deduction.one-lies: "{players} cannot be telling the truth: {accounts}; but {but}."
deduction.two-clash: "{players} cannot both be telling the truth: {accounts}; but {but}."
deduction.all-clash: "{players} cannot all be telling the truth: {accounts}; but {but}."
deduction.says: "{player} says they {deeds}"
deduction.no-such-card: the deck has no {kind}
deduction.too-few-cards: the deck has only {number} {kind:plural}
deduction.too-few-cards/one: the deck has only 1 {kind}
deduction.too-few-liars: "{but}, and too few of them have reason to lie"
deduction.no-night: no night with this deck goes like that
deduction.no-night-for: no night with this deck and with what {player} knows goes like that
deduction.despite-liars: "{but}, even if those with reason to lie do"
deduction.as-given: "{but}, given what is announced and supposed"
deduction.not-as-given: No night goes as is announced and supposed, whatever anybody claims.

# A claim that no night fits by itself. `role` is the card that is claimed.
deduction.and-the-fix: "{fault} {fix}"
deduction.cannot-be-true: "{player}'s claim cannot be true."
deduction.not-borne-out: No night was found that fits {player}'s claim.
deduction.anyone: a player
deduction.add-partial: "{Role:a} {does}; add `partial: true`."
deduction.sees-centre-cards: sees {number:words} centre cards
deduction.sees-centre-cards/one: sees a centre card too
deduction.sees-cards: sees {number:words} cards on such a night
deduction.sees-cards/one: sees a card on such a night
deduction.chooses-more: makes more choices, as in `{example}`
deduction.has-more: has more to tell under `{key}`
deduction.in-another-order: tells that in another order
deduction.mend-the-part: "`{key}` does not fit {role:a}; correct it, or leave it out. {rule}"
deduction.the-rule: 'The rule is: "{rule}"'
deduction.not-in-the-deck: The deck has no {role}; correct `dealt`, or the deck.

deduction.game-over: The game is over, so there is nothing left to guess.
deduction.nothing-found: >-
  No night was found that fits. 'deduce' says why, if a larger budget does not help.

# English only.
deduction.view-and-deck: A view has its own deck and rules. Leave those out.
deduction.some-claims: a dict from each speaker to a claim
