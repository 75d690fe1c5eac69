"""Lots that lean towards the nights that fit, and learn from those nights how far to lean.

Any leaning gives the right odds in the end, since each night's weight undoes it. A good one only
gets there sooner.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import accumulate
from math import prod, sqrt
from typing import NamedTuple

Cue = Hashable  # Something that may speak for or against an option, such as a place that it picks.
Cues = Sequence[Cue]

# To lean on noise does more harm than not to lean, so it takes strong evidence.
_CAUTION = 2.0  # Nights' worth of belief that a cue's pull is right as it stands.
_NOISE = 3.0  # A difference within so many standard deviations teaches nothing.
_LEAST_VARIANCE = 0.3
_UNLIKELY, _AMENDS = 0.07, 1.6  # An option with less than that chance is made so much likelier.
_MILD_NIGHTS = 0.12  # Their share of all.


class Drawn(NamedTuple):
    """One lot: each option's cues and weight, and the index of the option that came up."""

    cues: Sequence[Cues]
    weights: Sequence[float]
    taken: int


class Leanings:
    def __init__(self) -> None:
        self.pulls: dict[Cue, float] = {}  # What each multiplies an option's weight by, if not 1.

    def learn(self, nights: Iterable[tuple[float, Sequence[Drawn]]]) -> None:
        """Pull harder for each cue that came up more often, by weight, than its lots would give.

        The weights must add up to as many nights as they are worth.
        """
        came_up: dict[Cue, float] = defaultdict(float)
        expected: dict[Cue, float] = defaultdict(float)
        variance: dict[Cue, float] = defaultdict(lambda: _LEAST_VARIANCE)
        for weight, lots in nights:
            for options, weights, taken in lots:
                total = sum(weights)
                for cues, share in zip(options, weights, strict=True):
                    chance = share / total
                    for cue in cues:
                        expected[cue] += weight * chance
                        variance[cue] += weight * chance * (1 - chance)
                for cue in options[taken]:
                    came_up[cue] += weight
        for cue, due in expected.items():
            if abs(came_up[cue] - due) > _NOISE * sqrt(variance[cue]):
                self._scale(cue, (came_up[cue] + _CAUTION) / (due + _CAUTION))

    def make_likelier(self, lots: Sequence[Drawn]) -> None:
        """A night has weighed far too much, so make what was unlikely about it less so."""
        for options, weights, taken in lots:
            if weights[taken] < _UNLIKELY * sum(weights):
                for cue in options[taken]:
                    self._scale(cue, _AMENDS)

    def _scale(self, cue: Cue, factor: float) -> None:
        self.pulls[cue] = self.pulls.get(cue, 1.0) * factor


class Lottery:
    """The lots of one night. Some nights lean only mildly, to meet what no hunch foresaw."""

    def __init__(self, leanings: Leanings, luck: Callable[[], float]) -> None:
        self.pulls, self.luck = leanings.pulls, luck
        self.is_mild = luck() < _MILD_NIGHTS
        self.lots: list[Drawn] = []

    def draw(self, cues: Sequence[Cues], leans: list[float]) -> int:
        """The index of an option. The `leans` are multiplied by the pulls of their cues."""
        if pulls := self.pulls:
            for index, own in enumerate(cues):
                for cue in own:
                    if cue in pulls:
                        leans[index] *= pulls[cue]
        sums = list(accumulate(map(sqrt, leans) if self.is_mild else leans))
        taken = bisect(sums, self.luck() * sums[-1], hi=len(sums) - 1)
        self.lots.append(Drawn(tuple(cues), tuple(leans), taken))
        return taken

    def chance(self) -> float:
        """That of all the lots falling as they did, on a night of either kind."""
        keen = prod(leans[taken] / sum(leans) for _, leans, taken in self.lots)
        mild = prod(sqrt(leans[taken]) / sum(map(sqrt, leans)) for _, leans, taken in self.lots)
        return (1 - _MILD_NIGHTS) * keen + _MILD_NIGHTS * mild
