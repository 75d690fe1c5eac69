"""Moves of the cards that nobody has looked into yet."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from onuw_rules.deduction.exact.runs import Run
from onuw_rules.engine.places import Card, Place, Seats, has, members, only


class Mixture:
    """Runs of one scene that nothing but their shuffles tells apart."""

    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        self.chance = sum(run.chance for run in runs)
        self.moves_cards = any(run.shuffle != tuple(sorted(run.shuffle)) for run in runs)
        self._splits: dict[Place, dict[Place, Mixture]] = {}

    def split(self, place: Place) -> dict[Place, "Mixture"]:
        """Its parts, by where the card that it leaves at a place came from."""
        if place not in self._splits:
            parts: dict[Place, list[Run]] = {}
            for run in self.runs:
                parts.setdefault(run.shuffle[place], []).append(run)
            is_undivided = len(parts) == 1
            self._splits[place] = {
                source: self if is_undivided else Mixture(runs) for source, runs in parts.items()
            }
        return self._splits[place]

    @cached_property
    def flows(self) -> list[list[tuple[Place, float]]]:
        """For each place, the odds of each place that its card came from."""
        flows: list[dict[Place, float]] = [{} for _ in self.runs[0].shuffle]
        for run in self.runs:
            for flow, source in zip(flows, run.shuffle, strict=True):
                flow[source] = flow.get(source, 0.0) + run.chance / self.chance
        return [list(flow.items()) for flow in flows]

    def draw(self, random: Random) -> Run:
        return random.choices(self.runs, [run.chance for run in self.runs])[0]


Chain = tuple[Mixture, ...]  # The night's moves so far, the earliest first.


def origins(chain: Chain, place: Place, alike: Seats) -> Iterator[tuple[float, Card, Chain, Seats]]:
    """Trace the card at a place back to the deal, every way.

    Each way has its odds, the card, the chain narrowed to the runs that bring that card here, and
    the seats that are still alike. The first of the `alike` seats stands for them all.
    """
    alike &= ~only(place)
    if not chain:
        yield 1.0, place, chain, alike
        return
    last = chain[-1]
    for source, part in last.split(place).items():
        share = part.chance / last.chance
        if alike and has(alike, source):
            if source != members(alike)[0]:
                continue
            share *= alike.bit_count()
        for odds, card, earlier, still_alike in origins(chain[:-1], source, alike):
            yield share * odds, card, (*earlier, part), still_alike
