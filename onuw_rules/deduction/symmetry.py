"""Seats that no claim speaks of are interchangeable, so one can stand for all that are fresh."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import comb
from typing import Any

from onuw_rules.deduction.edges import Edge
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.table import bits_of, members
from onuw_rules.language import syntax

_PLAIN_STEPS = syntax.View | syntax.Swap | syntax.Meet | syntax.Learn | syntax.Block | syntax.If


def ignores_seat_order(plan: Plan) -> bool:
    """Whether the night does nothing but move cards, and would go alike in any seat order."""
    for slot in plan.slots:
        steps = list(syntax.walk(slot.part.steps))
        wakers = sum(slot.part in plan.parts(role) for role in plan.deck)
        if (
            not all(isinstance(step, _PLAIN_STEPS) for step in steps)
            or any(
                "neighbour" in term.word or term.relation
                for term, _ in syntax.terms(slot.part.steps)
            )
            or syntax.names_bound(slot.part.steps) & plan.kept
            or slot.part.by
            or (wakers > 1 and any(isinstance(step, syntax.Swap) for step in steps))
        ):
            return False
    return not plan.families


def subsets(seats: int, fresh: int, most: int) -> Iterator[tuple[int, int]]:
    """Each set of at most so many of the seats, with the number of sets that it stands for."""
    alike, apart = members(seats & fresh), members(seats & ~fresh)
    for some in range(min(most, len(alike)) + 1):
        for size in range(most - some + 1):
            for others in combinations(apart, size):
                yield bits_of(alike[:some] + others), comb(len(alike), some)


def orbits(edges: Sequence[Edge], fresh: int) -> list[tuple[Edge, int, int]]:
    """One edge for each set that differ only by fresh seats, their number, and what stays fresh."""
    seats = members(fresh)
    if len(seats) < 2:
        return [(edge, 1, 0) for edge in edges]
    shapes = {_shape(edge, 0, 0): edge for edge in edges}
    found = []
    while shapes:
        first = shapes.pop(shape := next(iter(shapes)))
        orbit = [first]
        for edge in orbit:  # The list grows as it is read.
            swapped = (_shape(edge, seats[0], other) for other in seats[1:])
            orbit += [shapes.pop(each) for each in swapped if each in shapes]
        found.append((first, len(orbit), _untouched(first, shape, seats)))
    return found


def _untouched(edge: Edge, shape: Any, seats: Iterable[int]) -> int:
    """The largest set of the seats that the edge treats alike."""
    classes: list[list[int]] = []
    for seat in seats:
        like = next((each for each in classes if _shape(edge, each[0], seat) == shape), None)
        if like is None:
            classes.append([seat])
        else:
            like.append(seat)
    largest = max(classes, key=len)
    return bits_of(tuple(largest))


def _shape(edge: Edge, one: int, other: int) -> Any:
    """All that matters of an edge, with two seats exchanged."""
    places = len(edge.mixture.runs[0].shuffle)
    seat = list(range(2 * places))
    for offset in (0, places):
        seat[one + offset], seat[other + offset] = other + offset, one + offset
    chances: dict[tuple[int, ...], float] = {}
    for run in edge.mixture.runs:
        shuffle = tuple(seat[run.shuffle[place]] for place in seat[:places])
        chances[shuffle] = chances.get(shuffle, 0.0) + run.chance
    needs = frozenset((seat[card], roles) for card, roles in edge.needs)
    return needs, edge.heard, frozenset((each, f"{p:.11e}") for each, p in chances.items())
