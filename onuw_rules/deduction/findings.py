"""The odds, or some nights that fit: exactly if the budget allows, and from a survey if not."""

from collections import defaultdict
from contextlib import suppress
from math import inf, sqrt

from onuw_rules.deduction.budget import OverBudget
from onuw_rules.deduction.exact.search import Search
from onuw_rules.deduction.exact.splits import fitting_leaves
from onuw_rules.deduction.exact.totals import exact_odds
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.deduction.odds import Odds
from onuw_rules.deduction.sampled.tallies import Part, Tally, sampled_odds
from onuw_rules.deduction.worlds import Reservoir, World, draw_leaves, world_in
from onuw_rules.engine.places import Seats

# Sampling stops once the error is below one of these, divided by the root of the steps allowed.
# With the default budget that is 0.03, and 0.05 once it is late.
_CLOSE_ENOUGH, _CLOSE_ENOUGH_LATE = 28.0, 46.0
_LATE = 0.65  # Of the steps.
_NEVER_ENOUGH = 0.05  # However small the budget, it goes on while the error is above this.
_FEWEST_NIGHTS = 100  # That a sample must be worth, for worlds to be drawn from it early.


def odds(inquiry: Inquiry) -> Odds:
    with suppress(OverBudget):
        search = _search(inquiry, to_dawn=True, by_symmetry=True)
        return exact_odds(search, inquiry.confessions(search.evidence))
    claims = inquiry.question.claims
    tallies: dict[Seats, Tally] = defaultdict(Tally)  # By the storytellers of a theory.
    survey = inquiry.survey(claims, to_dawn=True, keeper=lambda key: tallies[key].add)

    def so_far() -> Odds:
        shares = survey.shares().items()
        parts = [Part(share, key, survey.samples[key], tallies[key]) for key, share in shares]
        return sampled_odds(parts, survey.story_variances())

    for _ in survey.rounds(_steps_left(inquiry), refines_stories=True):
        close = _CLOSE_ENOUGH_LATE if survey.share_done > _LATE else _CLOSE_ENOUGH
        enough = min(_NEVER_ENOUGH, close / sqrt(inquiry.effort.sample))
        if survey.has_looked_around and so_far().error < enough:
            break
    cells, error = so_far()
    return Odds(cells, min(1.0, error + survey.left_out))


def worlds(inquiry: Inquiry, number: int, to_dawn: bool, roughly: bool = True) -> list[World]:
    """Independent draws, or none if no night was found. Unless `to_dawn`, they stop early.

    Past the budget they are drawn from a weighted sample, if `roughly` allows.
    """
    random = inquiry.random
    with suppress(OverBudget):
        search = _search(inquiry, to_dawn, by_symmetry=False)
        chosen = draw_leaves(fitting_leaves(search), number, random)
        search.budget.steps = inf  # The search is done, and dealing its leaves must not fail.
        return [world_in(search, leaf, random) for leaf in chosen]
    if not roughly:
        return []
    reservoirs: dict[Seats, Reservoir] = defaultdict(lambda: Reservoir(number, random))
    survey = inquiry.survey(inquiry.question.claims, to_dawn, lambda key: reservoirs[key].add)
    for _ in survey.rounds(_steps_left(inquiry), refines_stories=False):
        if survey.has_looked_around and survey.worth() > max(number, _FEWEST_NIGHTS):
            break
    shares = survey.shares()
    keys = random.choices([*shares], [*shares.values()], k=number) if shares else []
    return [reservoirs[key].draw() for key in keys]


def _search(inquiry: Inquiry, to_dawn: bool, by_symmetry: bool) -> Search:
    """It needs the exact chance of every doubted claim, so without those it is over budget."""
    claims, chances = inquiry.question.claims, inquiry.exact_chances
    if chances.keys() != inquiry.doubted(claims).keys():
        raise OverBudget
    evidence = inquiry.evidence(claims, chances, to_dawn)
    return inquiry.search(evidence, inquiry.effort.search, by_symmetry)


def _steps_left(inquiry: Inquiry) -> float:
    """For the survey. Steps that the searches spent in vain come off twice, being slower."""
    return max(inquiry.effort.sample / 2, inquiry.effort.sample - 2 * inquiry.spent)
