"""One question put to the search: exactly if the budget allows, and by sampling if not."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf, sqrt
from random import Random
from typing import NamedTuple, TypeVar

from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.guesses import cost, guesses
from onuw_rules.deduction.odds import Cells, tally
from onuw_rules.deduction.search import Branch, Search
from onuw_rules.deduction.symmetry import ignores_seat_order
from onuw_rules.deduction.testimony import Onlooker, Speaker, Viewer
from onuw_rules.deduction.witnesses import Witness
from onuw_rules.deduction.worlds import World, choose, world
from onuw_rules.engine.places import Seat
from onuw_rules.files.claims import Question
from onuw_rules.game.claims import Claim
from onuw_rules.game.view import View

T = TypeVar("T")
_BATCHES = 10
_STUDENT = 3.25  # For ten batches, 99% of estimates lie within this many standard errors.
_FEWEST = 20  # Nights' worth, below which a sample's spread says nothing.
_LEAST_SAMPLED = 5000  # Steps, so that even a tiny budget gives an answer.
_MOST_SAMPLED = 2_000_000  # Steps, so that a sample fits in memory.


class Odds(NamedTuple):
    """`cells` is empty if no night was found. `error` is 0 if that, or they, are exact."""

    cells: Cells
    error: float


class _Batch(NamedTuple):
    weight: float
    cells: Cells
    squares: float

    @staticmethod
    def of(search: Search, leaves: Iterable[Branch]) -> "_Batch":
        found = list(leaves)
        return _Batch(*tally(search, found), sum(leaf.weight**2 for leaf in found))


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
        self._heard: dict[tuple[Seat, Claim], list[Witness]] = {}
        self._answers: dict[frozenset[tuple[Seat, Claim]], bool | None] = {}
        self._rough = 0.0  # What the liars' weights add to the error, where they were sampled.

    def odds(self) -> Odds:
        search = self._search(self._witnesses(self.question.claims), whole=True)
        with suppress(OverBudget):
            total, cells = tally(search, search.leaves())
            error = min(1.0, self._rough) if cells else 0.0
            return Odds({key: weight / total for key, weight in cells.items()}, error)
        batches = self._batches(search, lambda batch: _Batch.of(search, batch))
        total = sum(batch.weight for batch in batches)
        if not total:
            return Odds({}, 1.0)
        # As many unweighted nights would say this much. What none of them met may still be there.
        worth = total**2 / sum(batch.squares for batch in batches)
        odds, error = {}, 1.0 if worth < _FEWEST or len(batches) < _BATCHES else 5 / worth
        for key in {key: None for batch in batches for key in batch.cells}:
            odds[key] = sum(batch.cells.get(key, 0.0) for batch in batches) / total
            misses = (batch.cells.get(key, 0.0) - odds[key] * batch.weight for batch in batches)
            error = max(error, _margin(misses) / total)
        return Odds(odds, min(1.0, error + self._rough))

    def possible(self, claims: dict[Seat, Claim]) -> bool | None:
        """None if the budget neither finds a night nor rules them all out."""
        key = frozenset(claims.items())
        if key not in self._answers:
            self._answers[key] = self._find(self._witnesses(claims))
        return self._answers[key]

    def _find(self, witnesses: list[Witness]) -> bool | None:
        # Most questions are settled before the work of finding symmetries would pay.
        with suppress(OverBudget):
            return any(self._search(witnesses, whole=False, symmetric=False, share=100).leaves())
        search = self._search(witnesses, whole=False)
        with suppress(OverBudget):
            return any(search.leaves())
        return any(self._batches(search, any)) or None

    def worlds(self, number: int, whole: bool, roughly: bool = True) -> list[World]:
        """Independent draws, or none if no night was found. Unless `whole`, they stop early.

        Past the budget they are drawn from a weighted sample, if `roughly` allows.
        """
        search = self._search(self._witnesses(self.question.claims), whole, symmetric=False)
        try:
            chosen = choose(search.leaves(), number, self.random)
        except OverBudget:
            if not roughly:
                return []
            batches = self._batches(
                search, lambda batch: _thinned(list(batch), number, self.random)
            )
            chosen = choose((leaf for batch in batches for leaf in batch), number, self.random)
        search.budget.steps = inf
        return [world(search, leaf, self.random) for leaf in chosen]

    def _batches(self, search: Search, use: Callable[[Iterable[Branch]], T]) -> list[T]:
        """Independent samples that together cost about the budget again."""
        budget = search.budget
        steps = min(max(budget.steps, _LEAST_SAMPLED), _MOST_SAMPLED)
        budget.steps = budget.spent + 3 * steps  # Counting deals takes steps too.
        number = int(steps / cost(search) / _BATCHES)
        batches: list[T] = []
        with suppress(OverBudget):
            while len(batches) < _BATCHES:
                batches.append(use(guesses(search, number, self.random)))
        return batches

    def _witnesses(self, claims: dict[Seat, Claim]) -> list[Witness]:
        witnesses: list[Witness] = [Viewer(self.view)] if self.view else []
        for seat, claim in claims.items():
            if (seat, claim) not in self._heard:
                self._heard[seat, claim] = list(self._hear(seat, claim))
            witnesses += self._heard[seat, claim]
        return witnesses

    def _hear(self, seat: Seat, claim: Claim) -> Iterator[Witness]:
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

    def _story(self, seat: Seat, claim: Claim) -> float:
        """The chance that a claim is true of a fresh game."""
        speaker = Speaker(self.question.seating, seat, claim, None, 0.0)
        search = self._search([speaker], whole=False, share=len(self.question.claims))
        try:
            return _weight(search.leaves())
        except OverBudget:
            return self._estimate(search)

    def _estimate(self, search: Search) -> float:
        weights = self._batches(search, _weight)
        if not any(weights):
            self._rough = 1.0
            return 1e-9  # A story that no guess met is unlikely, but not ruled out.
        mean = sum(weights) / len(weights)
        # Odds move by at most a quarter of a weight's relative error.
        self._rough += 1e-6 + _margin(weight - mean for weight in weights) / sum(weights) / 4
        return mean


def _thinned(found: list[Branch], number: int, random: Random) -> list[Branch]:
    """At most so many leaves that stand for them all."""
    if len(found) <= number:
        return found
    share = _weight(found) / number
    return [leaf._replace(weight=share) for leaf in choose(found, number, random)]


def _weight(found: Iterable[Branch]) -> float:
    return sum(leaf.weight for leaf in found)


def _margin(misses: Iterable[float]) -> float:
    """How far a sum over the batches may be out, from how far each is from its share."""
    return _STUDENT * sqrt(sum(miss**2 for miss in misses) * _BATCHES / (_BATCHES - 1))
