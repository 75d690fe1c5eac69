"""Two looks by one player at one place, which a claim may list in either order.

Each order calls for quite another night. So a guess draws one by lot, and has to keep to it.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from onuw_rules.deduction.hunches import Step
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.places import has


class Twins(NamedTuple):
    first: Step
    second: Step

    def reversed_in(self, steps: Sequence[Step]) -> list[Step]:
        first, second = self
        others = {first: first._replace(fact=second.fact), second: second._replace(fact=first.fact)}
        return [others.get(step, step) for step in steps]

    def are_reversed(self, log: Sequence[Entry]) -> bool:
        first, second = self
        seen = (fact for occasion, fact in log if has(occasion.witnesses, first.seat))
        return next((f for f in seen if f in (first.fact, second.fact)), None) == second.fact


def twins_in(steps: Sequence[Step]) -> list[Twins]:
    """At most one pair for each player. What is sure has its order."""
    looks = [
        (step, (step.seat, type(step.fact), step.fact.place))
        for step in sorted(steps, key=lambda step: step.slot)
        if isinstance(step.fact, Saw | SawToken) and not step.is_sure
    ]
    by_seat = {
        first.seat: Twins(first, second)
        for (first, at), (second, then_at) in combinations(looks, 2)
        if at == then_at and first.fact != second.fact
    }
    return list(by_seat.values())
