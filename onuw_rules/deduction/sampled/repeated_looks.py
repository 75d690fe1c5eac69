"""Two looks by one player at one place, which a claim may list in either order.

Each order calls for quite another night. So a guess draws one by lot, and has to keep to it.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.places import has


class RepeatedLook(NamedTuple):
    first: Hint
    second: Hint

    def reversed_in(self, hints: Sequence[Hint]) -> list[Hint]:
        """The hints, with what was seen at the two looks exchanged."""
        first, second = self
        others = {first: first._replace(fact=second.fact), second: second._replace(fact=first.fact)}
        return [others.get(hint, hint) for hint in hints]

    def is_reversed_in(self, log: Sequence[Entry]) -> bool:
        first, second = self
        seen = (fact for occasion, fact in log if has(occasion.witnesses, first.seat))
        return next((f for f in seen if f in (first.fact, second.fact)), None) == second.fact


def repeated_looks_in(hints: Sequence[Hint]) -> list[RepeatedLook]:
    """At most one pair for each player. A sure hint is left out, since its order is known."""
    looks = [
        (hint, (hint.seat, type(hint.fact), hint.fact.place))
        for hint in sorted(dict.fromkeys(hints), key=lambda hint: hint.slot)
        if isinstance(hint.fact, Saw | SawToken) and not hint.is_sure
    ]
    by_seat = {
        first.seat: RepeatedLook(first, second)
        for (first, at), (second, then_at) in combinations(looks, 2)
        if at == then_at and first.fact != second.fact
    }
    return list(by_seat.values())
