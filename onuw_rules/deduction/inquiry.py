"""One question put to the search: exactly if the budget allows, and by sampling if not."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf, sqrt
from random import Random
from typing import NamedTuple, TypeVar

from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.odds import Cells, tally
from onuw_rules.deduction.search import Branch, Search
from onuw_rules.deduction.symmetry import ignores_seat_order
from onuw_rules.deduction.walks import leaves, some_leaves
from onuw_rules.deduction.witnesses import Onlooker, Speaker, Viewer, Witness
from onuw_rules.deduction.worlds import World, choose, world
from onuw_rules.files.claims import Question
from onuw_rules.game.claims import Claim
from onuw_rules.game.view import View

T = TypeVar("T")
_BATCHES = 10
_STUDENT = 3.25  # For ten batches, 99% of estimates lie within this many standard errors.
_GRACE = 5000  # Steps past any budget, so that even a tiny one gives an answer.


class Odds(NamedTuple):
    """`cells` is empty if no night was found. `error` is 0 if that, or they, are exact."""

    cells: Cells
    error: float


class Inquiry:
    def __init__(
        self,
        question: Question,
        view: View | None,
        budget: int,
        random: Random,
        report: Callable[[int], None] | None = None,
    ) -> None:
        self.question, self.view, self.plan = question, view, question.seating.plan
        self.budget, self.random, self.report = budget, random, report
        self._symmetric = ignores_seat_order(self.plan)
        self._heard: dict[tuple[int, Claim], list[Witness]] = {}
        self._answers: dict[frozenset[tuple[int, Claim]], bool | None] = {}
        self._rough = 0.0  # What the liars' weights add to the error, where they were sampled.

    def odds(self) -> Odds:
        search = self._search(self._witnesses(self.question.claims), whole=True)
        with suppress(OverBudget):
            total, cells = tally(search, leaves(search))
            error = min(1.0, self._rough) if cells else 0.0
            return Odds({key: weight / total for key, weight in cells.items()}, error)
        batches, walkers = self._batches(search, lambda batch: tally(search, batch))
        total = sum(weight for weight, _ in batches)
        odds, error = {}, 3 / (_BATCHES * walkers)  # What no walker met may still be there.
        for key in {key: None for _, cells in batches for key in cells}:
            odds[key] = sum(cells.get(key, 0.0) for _, cells in batches) / total
            misses = (cells.get(key, 0.0) - odds[key] * weight for weight, cells in batches)
            error = max(error, _margin(misses) / total)
        lean = len(batches) < _BATCHES or sum(weight > 0 for weight, _ in batches) < _BATCHES / 2
        return Odds(odds, 1.0 if lean else min(1.0, error + self._rough))

    def possible(self, claims: dict[int, Claim]) -> bool | None:
        """None if the budget neither finds a night nor rules them all out."""
        key = frozenset(claims.items())
        if key not in self._answers:
            self._answers[key] = self._find(self._witnesses(claims))
        return self._answers[key]

    def _find(self, witnesses: list[Witness]) -> bool | None:
        # Most questions are settled before the work of finding symmetries would pay.
        with suppress(OverBudget):
            return any(leaves(self._search(witnesses, whole=False, symmetric=False, share=100)))
        search = self._search(witnesses, whole=False)
        with suppress(OverBudget):
            return any(leaves(search))
        return any(self._batches(search, any)[0]) or None

    def worlds(self, number: int, whole: bool, roughly: bool = True) -> list[World]:
        """Independent draws, or none if no night was found. Unless `whole`, they stop early.

        Past the budget they are drawn from a weighted sample, if `roughly` allows.
        """
        search = self._search(self._witnesses(self.question.claims), whole, symmetric=False)
        try:
            chosen = choose(leaves(search), number, self.random)
        except OverBudget:
            batches = self._batches(search, list)[0] if roughly else []
            chosen = choose((leaf for batch in batches for leaf in batch), number, self.random)
        search.budget.steps = inf
        return [world(search, leaf, self.random) for leaf in chosen]

    def _batches(self, search: Search, use: Callable[[Iterable[Branch]], T]) -> tuple[list[T], int]:
        """Independent samples that together cost about the budget, and the walkers in each."""
        budget, allowed, walkers = search.budget, search.budget.steps, 1
        budget.steps = budget.spent + 2 * allowed + _GRACE
        batches: list[T] = []
        with suppress(OverBudget):
            while walkers < allowed / _BATCHES:  # Trials, thrown away so as not to bias the rest.
                before = budget.spent
                use(some_leaves(search, walkers, self.random))
                if budget.spent - before > allowed / (2 * _BATCHES):
                    break
                walkers *= 3
            while len(batches) < _BATCHES:
                batches.append(use(some_leaves(search, walkers, self.random)))
        return batches, walkers

    def _witnesses(self, claims: dict[int, Claim]) -> list[Witness]:
        witnesses: list[Witness] = [Viewer(self.view)] if self.view else []
        for seat, claim in claims.items():
            if (seat, claim) not in self._heard:
                self._heard[seat, claim] = list(self._hear(seat, claim))
            witnesses += self._heard[seat, claim]
        return witnesses

    def _hear(self, seat: int, claim: Claim) -> Iterator[Witness]:
        seating = self.question.seating
        trust = None if claim.certain else self.question.trust
        yield Speaker(seating, seat, claim, trust, self._story(seat, claim) if trust else 0.0)
        if claim.tokens is not None or claim.face_up is not None:
            yield Onlooker(seating, seat, claim)

    def _search(
        self, witnesses: list[Witness], whole: bool, symmetric: bool = True, share: int = 1
    ) -> Search:
        fresh = self.plan.everyone if symmetric and self._symmetric else 0
        for witness in witnesses:
            fresh &= ~witness.mentions
        budget = Budget(self.budget / share, self.report)
        return Search(self.plan, witnesses, budget, whole, fresh)

    def _story(self, seat: int, claim: Claim) -> float:
        """The chance that a claim is true of a fresh game."""
        speaker = Speaker(self.question.seating, seat, claim, None, 0.0)
        search = self._search([speaker], whole=False, share=len(self.question.claims))
        try:
            return _weight(leaves(search))
        except OverBudget:
            return self._estimate(search)

    def _estimate(self, search: Search) -> float:
        weights, _ = self._batches(search, _weight)
        if not any(weights):
            self._rough = 1.0
            return 1e-9  # A story that no walker met is unlikely, but not ruled out.
        mean = sum(weights) / len(weights)
        # Odds move by at most a quarter of a weight's relative error.
        self._rough += 1e-6 + _margin(weight - mean for weight in weights) / sum(weights) / 4
        return mean


def _weight(found: Iterable[Branch]) -> float:
    return sum(leaf.weight for leaf in found)


def _margin(misses: Iterable[float]) -> float:
    """How far a sum over the batches may be out, from how far each is from its share."""
    return _STUDENT * sqrt(sum(miss**2 for miss in misses) * _BATCHES / (_BATCHES - 1))
