"""The scenes of one search: each is run once, and heard once by each state of its witnesses."""

from collections.abc import Sequence
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.exact.edges import Edge, WitnessProgress, edges
from onuw_rules.deduction.exact.runs import Run, Scene, runs
from onuw_rules.deduction.exact.symmetry import distinct_edges
from onuw_rules.deduction.witnesses.witness import Progress, Witness
from onuw_rules.engine.places import NOBODY, Seats, has
from onuw_rules.engine.plan import Plan

_MOST_REMEMBERED = 60_000  # Runs.
_MOST_IN_A_SCENE = 20_000  # Runs. With more, the search gives up.

ProgressNumber = int  # A number is far quicker to look up than the `Progress` that it stands for.


class Exit(NamedTuple):
    """One way out of a scene."""

    edge: Edge
    times: int  # How many edges it stands for.
    alike: Seats  # The seats that are still alike.
    progress: list[tuple[int, ProgressNumber]]  # By the index of the witness.


class _Played(NamedTuple):
    runs: Sequence[Run]
    present: list[int]  # The indices of the witnesses who are there for any of them.
    exits: dict[tuple[int, ...], list[Exit]]  # By the alike seats and those witnesses' progress.


class Scenes:
    def __init__(self, plan: Plan, witnesses: Sequence[Witness], budget: Budget) -> None:
        self.plan, self.witnesses, self.budget = plan, witnesses, budget
        self.progress: list[Progress] = []
        self._numbers: dict[Progress, ProgressNumber] = {}
        self._scenes: dict[Scene, _Played] = {}
        self._remembered = 0
        self._steps_a_run = max(4, len(plan.layout) // 2)

    def number(self, progress: Progress) -> ProgressNumber:
        if progress not in self._numbers:
            self._numbers[progress] = len(self.progress)
            self.progress.append(progress)
        return self._numbers[progress]

    def exits(self, scene: Scene, progress: tuple[ProgressNumber, ...], alike: Seats) -> list[Exit]:
        """The ways out of a scene that the witnesses allow, given the progress of each."""
        if self._remembered > _MOST_REMEMBERED:
            self._scenes, self._remembered = {}, 0
        found, present, exits = self._scenes.get(scene) or self._play(scene)
        key = (alike, *[progress[index] for index in present])
        if key not in exits:
            self.budget.spend(len(found) * (1 + len(present)))
            self._remembered += len(found)
            before = tuple((index, self.progress[progress[index]]) for index in present)
            every_edge = edges(self.plan, scene.slot, found, self.witnesses, before)
            exits[key] = [
                Exit(edge, times, still_alike, self._numbered(edge.ending.progress))
                for edge, times, still_alike in distinct_edges(every_edge, alike)
            ]
        return exits[key]

    def _numbered(self, progress: WitnessProgress) -> list[tuple[int, ProgressNumber]]:
        return [(index, self.number(each)) for index, each in progress]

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
