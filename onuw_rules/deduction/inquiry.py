"""One question put to the search: exactly if the budget allows, and by sampling if not."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf, sqrt
from random import Random
from typing import NamedTuple


from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.odds import Cells, tally
from onuw_rules.deduction.search import Branch, Search
from onuw_rules.deduction.symmetry import ignores_seat_order
from onuw_rules.deduction.witnesses import Onlooker, Speaker, Viewer, Witness
from onuw_rules.deduction.worlds import World, choose, world
from onuw_rules.files.claims import Question
from onuw_rules.game.claims import Claim
from onuw_rules.game.view import View

_BATCHES = 10
_STUDENT = 3.25  # For ten batches, 99% of estimates lie within this many standard errors.
_STEPS_A_WALKER = 60


class Odds(NamedTuple):
    """`cells` is empty if no night was found. `error` is 0 if they are exact."""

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
        self.symmetric = ignores_seat_order(self.plan)
        self.rough = 0.0  # The relative error of the liars' weights, where those were sampled.
        self._stories: dict[tuple[int, Claim], float] = {}

    def odds(self) -> Odds:
        claims = self.question.claims
        with suppress(OverBudget):
            search = self.search(claims, self.budget, whole=True)
            total, cells = tally(search, search.leaves())
            return Odds({key: weight / total for key, weight in cells.items()}, min(1, self.rough))
        search = self.search(claims, inf, whole=True)
        batches = [tally(search, batch) for batch in self.batches(search)]
        total = sum(weight for weight, _ in batches)
        odds, error = {}, 0.0
        for key in {key: None for _, cells in batches for key in cells}:
            odds[key] = sum(cells.get(key, 0.0) for _, cells in batches) / total
            squares = sum((cells.get(key, 0.0) - odds[key] * w) ** 2 for w, cells in batches)
            error = max(error, _STUDENT * sqrt(squares * _BATCHES / (_BATCHES - 1)) / total)
        # What no walker met may still be there, and few batches that find anything say little.
        unmet = 3 / (_BATCHES * self.walkers())
        lean = sum(weight > 0 for weight, _ in batches) < _BATCHES / 2
        return Odds(odds, 1.0 if lean else min(1.0, max(error, unmet) + self.rough))

    def possible(self, claims: dict[int, Claim]) -> bool | None:
        """None if the budget neither finds a night nor rules them all out."""
        with suppress(OverBudget):
            return any(self.search(claims, self.budget).leaves())
        search = self.search(claims, inf)
        return any(any(batch) for batch in self.batches(search)) or None

    def worlds(self, number: int, whole: bool) -> list[World]:
        """Independent draws, or none if no night was found. Unless `whole`, they stop early."""
        search = self.search(self.question.claims, self.budget, whole, symmetric=False)
        try:
            leaves = choose(search.leaves(), number, self.random)
        except OverBudget:
            search.budget.steps = inf
            leaves = choose(
                (leaf for batch in self.batches(search) for leaf in batch), number, self.random
            )
        search.budget.steps = inf
        return [world(search, leaf, self.random) for leaf in leaves]

    def walkers(self) -> int:
        return max(5, self.budget // (_BATCHES * _STEPS_A_WALKER))

    def batches(self, search: Search) -> Iterator[Iterable[Branch]]:
        return (search.some_leaves(self.walkers(), self.random) for _ in range(_BATCHES))

    def search(
        self,
        claims: dict[int, Claim],
        steps: float,
        whole: bool = False,
        symmetric: bool = True,
    ) -> Search:
        seating = self.question.seating
        witnesses: list[Witness] = [Viewer(self.view)] if self.view else []
        for seat, claim in claims.items():
            trust = None if claim.certain else self.question.trust
            story = self.story(seat, claim) if trust else 0.0
            witnesses.append(Speaker(seating, seat, claim, trust, story))
            if claim.tokens is not None or claim.face_up is not None:
                witnesses.append(Onlooker(seating, seat, claim))
        return self.searching(witnesses, steps, whole, symmetric)

    def searching(
        self, witnesses: list[Witness], steps: float, whole: bool, symmetric: bool = True
    ) -> Search:
        fresh = self.plan.everyone if symmetric and self.symmetric else 0
        for witness in witnesses:
            fresh &= ~witness.mentions
        return Search(self.plan, witnesses, Budget(steps, self.report), whole, fresh)

    def story(self, seat: int, claim: Claim) -> float:
        """The chance that a claim is true of a fresh game."""
        if (seat, claim) not in self._stories:
            speaker = Speaker(self.question.seating, seat, claim, None, 0.0)
            try:
                chance = sum(
                    leaf.weight for leaf in self.searching([speaker], self.budget, False).leaves()
                )
            except OverBudget:
                chance = self.estimate(self.searching([speaker], inf, False))
            self._stories[seat, claim] = chance
        return self._stories[seat, claim]

    def estimate(self, search: Search) -> float:
        weights = [sum(leaf.weight for leaf in batch) for batch in self.batches(search)]
        mean = sum(weights) / _BATCHES
        spread = sqrt(sum((w - mean) ** 2 for w in weights) / (_BATCHES * (_BATCHES - 1)))
        # Odds move by at most a quarter of a weight's relative error.
        self.rough += max(1e-6, _STUDENT * spread / mean / 4) if mean else 1.0
        return mean or 1e-12  # A story that no walker met is unlikely, but not ruled out.
