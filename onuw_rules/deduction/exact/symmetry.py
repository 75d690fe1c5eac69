"""Seats that nothing tells apart are *alike*, and the search lets one of them stand for the rest.

If a Seer may look at any of six such seats, it tries one, and counts it six times. That seat is
then no longer like the other five. In the end, all that began alike share their odds evenly.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from onuw_rules.deduction.exact.edges import Edge, WitnessProgress
from onuw_rules.deduction.roles import RoleSet
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.places import NOBODY, Card, Place, Seat, Seats, members, set_of
from onuw_rules.engine.plan import Plan, Slot, Takers
from onuw_rules.engine.targets import SIDED


class _Shape(NamedTuple):
    """All that matters of an edge."""

    needs: frozenset[tuple[Card, RoleSet]]
    progress: WitnessProgress
    chances: frozenset[tuple[tuple[Place, ...], str]]  # Of each shuffle, rounded.


def alike_seats(evidence: Evidence) -> Seats:
    """Those that neither the deck, a witness nor a supposition tells apart."""
    alike = evidence.plan.everyone if _ignores_seat_order(evidence.plan) else NOBODY
    for witness in evidence.witnesses:
        alike &= ~witness.mentions
    return alike & ~set_of(place for each in evidence.supposed for place in each.places)


@lru_cache(maxsize=32)
def _ignores_seat_order(plan: Plan) -> bool:
    """Whether the night does nothing but move cards, and would go alike in any seat order."""
    if (
        plan.families
        or plan.effects.proclaims
        or plan.effects.by_chance
        or plan.watches_visits
        or plan.watched_things
        or plan.watched_cards
        or plan.has_anchors
        or plan.vote.at_dawn
    ):
        return False
    return all(_goes_alike(plan, slot) for slot in plan.slots)


def _goes_alike(plan: Plan, slot: Slot) -> bool:
    effects = slot.effects
    takers = sum(slot in plan.slots_of[role] for role in plan.deck)
    return (
        all(each.ignores_seat_order for each in walk(slot.instructions))
        and not any(term.word in SIDED or term.relation for term in effects.terms)
        and not (effects.alters_the_player or effects.converts or effects.disguises)
        and not (effects.turns_up or effects.alerts or effects.involves_others)
        and plan.kept.isdisjoint(effects.binds)
        and slot.takers is Takers.HOLDERS
        and not (takers > 1 and effects.moves)  # Two who move cards do so in seat order.
    )


def subsets(seats: Seats, alike: Seats, most: int) -> Iterator[tuple[Seats, int]]:
    """Each set of at most so many of the seats, with the number of sets that it stands for."""
    same, distinct = members(seats & alike), members(seats & ~alike)
    for of_the_same in range(min(most, len(same)) + 1):
        times = comb(len(same), of_the_same)
        for of_the_distinct in range(most - of_the_same + 1):
            for others in combinations(distinct, of_the_distinct):
                yield set_of(same[:of_the_same] + others), times


def distinct_edges(edges: Sequence[Edge], alike: Seats) -> list[tuple[Edge, int, Seats]]:
    """Keep one edge of each group that differ only by an exchange of alike seats.

    Each comes with the size of its group, and with the seats that are still alike after it.
    """
    seats = members(alike)
    if len(seats) < 2:
        return [(edge, 1, NOBODY) for edge in edges]
    ungrouped = {_shape(edge): edge for edge in edges}
    found = []
    while ungrouped:
        shape = next(iter(ungrouped))
        group = [ungrouped.pop(shape)]
        for edge in group:  # The list grows as it is read.
            exchanged = (_shape(edge, seats[0], other) for other in seats[1:])
            group += [ungrouped.pop(each) for each in exchanged if each in ungrouped]
        found.append((group[0], len(group), _treated_alike(group[0], shape, seats)))
    return found


def _treated_alike(edge: Edge, shape: _Shape, seats: Iterable[Seat]) -> Seats:
    """The largest set of the seats that the edge does not tell apart."""
    classes: list[list[Seat]] = []
    for seat in seats:
        like = next((each for each in classes if _shape(edge, each[0], seat) == shape), None)
        if like is None:
            classes.append([seat])
        else:
            like.append(seat)
    largest = max(classes, key=len)
    return set_of(largest)


def _shape(edge: Edge, one: Seat = 0, other: Seat = 0) -> _Shape:
    """That of the edge with two seats exchanged, or by default of the edge as it is."""
    places = len(edge.mixture.runs[0].shuffle)
    renamed = list(range(2 * places))
    for offset in (0, places):  # A run has two numbers for each place's card.
        renamed[one + offset], renamed[other + offset] = other + offset, one + offset
    chances: dict[tuple[Place, ...], float] = {}
    for run in edge.mixture.runs:
        shuffle = tuple(renamed[run.shuffle[place]] for place in renamed[:places])
        chances[shuffle] = chances.get(shuffle, 0.0) + run.chance
    needs = frozenset((renamed[card], roles) for card, roles in edge.ending.needs)
    rounded = frozenset((shuffle, f"{chance:.11e}") for shuffle, chance in chances.items())
    return _Shape(needs, edge.ending.progress, rounded)
