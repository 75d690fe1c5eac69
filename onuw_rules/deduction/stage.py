"""The scenes of one search: each is run once, and heard once by each state of its witnesses."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.edges import Edge, edges
from onuw_rules.deduction.runs import Repertoire, Run, Scene
from onuw_rules.deduction.symmetry import orbits
from onuw_rules.deduction.witnesses import Progress, Witness
from onuw_rules.engine.plan import Plan

_MOST_HELD = 60_000
_MOST_IN_A_SCENE = 20_000

repertoire = lru_cache(maxsize=2)(Repertoire)


class Way(NamedTuple):
    edge: Edge
    times: int  # How many edges it stands for.
    fresh: int
    heard: list[tuple[int, int]]  # Witnesses by index, with the numbers of their progress.


class Stage:
    def __init__(self, plan: Plan, witnesses: Sequence[Witness], budget: Budget) -> None:
        self.plan, self.witnesses, self.budget = plan, witnesses, budget
        self.by_seat: dict[int, list[int]] = {}
        for index, witness in enumerate(witnesses):
            self.by_seat.setdefault(witness.seat, []).append(index)
        self.progress: list[Progress] = []
        self._numbers: dict[Progress, int] = {}
        self._scenes: dict[Scene, tuple[list[Run], list[int], dict[Any, list[Way]]]] = {}
        self._held = 0
        self._steps_a_run = max(4, len(plan.layout) // 2)

    def number(self, progress: Progress) -> int:
        """A number is far quicker to look up than what it stands for."""
        if progress not in self._numbers:
            self._numbers[progress] = len(self.progress)
            self.progress.append(progress)
        return self._numbers[progress]

    def edges(self, scene: Scene, progress: tuple[int, ...], fresh: int) -> list[Way]:
        if self._held > _MOST_HELD:
            self._scenes, self._held = {}, 0
        runs, present, known = self._scenes.get(scene) or self._run(scene)
        key = (fresh, *[progress[index] for index in present])
        if key not in known:
            self.budget.spend(len(runs) * (1 + len(present)))
            self._held += len(runs)
            heard = tuple((index, self.progress[progress[index]]) for index in present)
            found = orbits(edges(self.plan, scene.slot, runs, self.witnesses, heard), fresh)
            known[key] = [
                Way(edge, times, left, [(i, self.number(after)) for i, after in edge.heard])
                for edge, times, left in found
            ]
        return known[key]

    def _run(self, scene: Scene) -> tuple[list[Run], list[int], dict[Any, list[Way]]]:
        affordable = (self.budget.steps - self.budget.spent) / self._steps_a_run
        runs = repertoire(self.plan).runs(scene, int(min(_MOST_IN_A_SCENE, affordable)))
        if runs is None:
            raise OverBudget
        # Charged even if another search has run the scene, so that no answer depends on that.
        self.budget.spend(self._steps_a_run * len(runs))
        seats = 0
        for fact in (fact for run in runs for fact in run.facts):
            seats |= fact.witnesses
        present = [index for index, each in enumerate(self.witnesses) if seats >> each.seat & 1]
        self._scenes[scene] = (runs, present, {})
        return self._scenes[scene]
