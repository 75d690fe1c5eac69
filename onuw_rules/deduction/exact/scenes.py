"""The scenes of one search: each is run once, and heard once by each state of its witnesses."""

from collections.abc import Sequence
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.exact.edges import Edge, edges
from onuw_rules.deduction.exact.runs import Run, Scene, runs
from onuw_rules.deduction.exact.symmetry import orbits
from onuw_rules.deduction.witnesses.witness import Progress, Witness
from onuw_rules.engine.places import NOBODY, Seats, has
from onuw_rules.engine.plan import Plan

_MOST_HELD = 60_000
_MOST_IN_A_SCENE = 20_000

ProgressNumber = int  # A number is far quicker to look up than the `Progress` that it stands for.


class Exit(NamedTuple):
    """One way out of a scene."""

    edge: Edge
    times: int  # How many edges it stands for.
    alike: Seats
    heard: list[tuple[int, ProgressNumber]]  # By the index of the witness.


class _Played(NamedTuple):
    runs: Sequence[Run]
    present: list[int]  # The indices of the witnesses who are there for any of them.
    exits: dict[tuple[int, ...], list[Exit]]  # By the fresh seats and those witnesses' progress.


class Scenes:
    def __init__(self, plan: Plan, witnesses: Sequence[Witness], budget: Budget) -> None:
        self.plan, self.witnesses, self.budget = plan, witnesses, budget
        self.progress: list[Progress] = []
        self._numbers: dict[Progress, ProgressNumber] = {}
        self._scenes: dict[Scene, _Played] = {}
        self._held = 0
        self._steps_a_run = max(4, len(plan.layout) // 2)

    def number(self, progress: Progress) -> ProgressNumber:
        if progress not in self._numbers:
            self._numbers[progress] = len(self.progress)
            self.progress.append(progress)
        return self._numbers[progress]

    def exits(self, scene: Scene, progress: tuple[ProgressNumber, ...], alike: Seats) -> list[Exit]:
        if self._held > _MOST_HELD:
            self._scenes, self._held = {}, 0
        found, present, known = self._scenes.get(scene) or self._play(scene)
        key = (alike, *[progress[index] for index in present])
        if key not in known:
            self.budget.spend(len(found) * (1 + len(present)))
            self._held += len(found)
            heard = tuple((index, self.progress[progress[index]]) for index in present)
            distinct = orbits(edges(self.plan, scene.slot, found, self.witnesses, heard), alike)
            known[key] = [
                Exit(edge, times, left, [(i, self.number(after)) for i, after in edge.ending.heard])
                for edge, times, left in distinct
            ]
        return known[key]

    def _play(self, scene: Scene) -> _Played:
        affordable = (self.budget.steps - self.budget.spent) / self._steps_a_run
        found = runs(self.plan, scene, int(min(_MOST_IN_A_SCENE, affordable)))
        if found is None:
            raise OverBudget
        # Charged even if another search has run the scene, so that no answer depends on that.
        self.budget.spend(self._steps_a_run * len(found))
        there = NOBODY
        for run in found:
            for occasion, _ in run.log:
                there |= occasion.witnesses
        present = [index for index, each in enumerate(self.witnesses) if has(there, each.seat)]
        self._scenes[scene] = _Played(found, present, {})
        return self._scenes[scene]
