# The answer to some claims.
deduction.final-card: Final card
deduction.sampled: "Sampled, not exact: each figure is likely within {points} points."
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

deduction.view-and-deck: A view has its own deck and rules. Leave those out.
deduction.some-claims: a dict from each speaker to a claim
deduction.game-over: The game is over, so there is nothing left to guess.
deduction.nothing-found: >-
  No night was found that fits. 'deduce' says why, if a larger budget does not help.
