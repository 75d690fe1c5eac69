"""Whether any night fits some claims. None means that the budget could not tell."""

from contextlib import suppress

from attrs import evolve

from onuw_rules.deduction.budget import OverBudget
from onuw_rules.deduction.exact.splits import fitting_leaves
from onuw_rules.deduction.inquiry import ClaimsBySeat, Inquiry
from onuw_rules.engine.places import Seat
from onuw_rules.game.claims import Claim

_A_QUICK_TRY, _A_LONG_TRY = 0.04, 0.5  # Shares of the steps for a search.
_A_SHORT_SURVEY = 0.03  # And of those for a sample.
_LEAST_SURVEYED, _LEAST_IN_ALL = 3000, 250_000  # Steps.


class Possibilities:
    """It remembers its answers, and gives no new ones once it has spent about a whole budget."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self._answers: dict[frozenset[tuple[Seat, Claim]], bool | None] = {}
        self._steps = max(_LEAST_IN_ALL, inquiry.effort.search)
        self._fresh: Possibilities | None = None

    def possible(self, claims: ClaimsBySeat) -> bool | None:
        key = frozenset(claims.items())
        if key not in self._answers:
            before = self.inquiry.spent
            self._answers[key] = self._find(claims) if self._steps > 0 else None
            self._steps -= self.inquiry.spent - before
        return self._answers[key]

    def could_be_true(self, seat: Seat, claim: Claim) -> bool | None:
        """Of one claim alone, in a fresh game in which the same was announced."""
        self._fresh = self._fresh or Possibilities(self.inquiry.afresh())
        return self._fresh.possible({seat: evolve(claim, tokens=None, face_up=None)})

    def _find(self, claims: ClaimsBySeat) -> bool | None:
        """Try a quick search, then a short survey, and then a long search."""
        inquiry, effort = self.inquiry, self.inquiry.effort
        # All that matters here of a story's chance is whether it is 0.
        chances = {
            seat: 0.0 if self.could_be_true(seat, claim) is False else 1.0
            for seat, claim in inquiry.doubted(claims).items()
        }
        evidence = inquiry.evidence(claims, chances, to_dawn=False)
        # Most questions are settled before the work of finding symmetries would pay.
        with suppress(OverBudget):
            steps = effort.search * _A_QUICK_TRY
            return any(fitting_leaves(inquiry.search(evidence, steps, by_symmetry=False)))
        if not all(chances.values()) and inquiry.question.bluff is None:
            return False
        survey = inquiry.survey(claims, to_dawn=False, keeper=lambda _: None)
        steps = max(_LEAST_SURVEYED, effort.sample * _A_SHORT_SURVEY)
        if any(survey.has_found_a_night for _ in survey.rounds(steps, refines_stories=False)):
            return True
        with suppress(OverBudget):
            return any(fitting_leaves(inquiry.search(evidence, effort.search * _A_LONG_TRY)))
        return None
