"""A scene's runs as the witnesses see them: those that they cannot tell apart become one edge."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from onuw_rules.deduction.exact.mixtures import Mixture
from onuw_rules.deduction.exact.runs import Run, Unread
from onuw_rules.deduction.roles import RoleSet, every_role, face_of
from onuw_rules.deduction.witnesses.witness import Progress, Witness
from onuw_rules.engine.facts import Entry, Occasion
from onuw_rules.engine.places import Card, first, has, members, only, set_of
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.table import Traces

Needs = tuple[tuple[Card, RoleSet], ...]  # Cards as in a run, each with the roles it must be among.
WitnessProgress = tuple[tuple[int, Progress], ...]  # By the index of the witness.


class Ending(NamedTuple):
    """All of a run that can matter to the rest of the night, but for where it leaves the cards."""

    needs: Needs
    heard: WitnessProgress
    traces: Traces
    turns: tuple[Turn, ...]
    done: int  # The number of slots that are over.


class Edge(NamedTuple):
    ending: Ending
    mixture: Mixture


class _Hearing(NamedTuple):
    """One way in which the witnesses may have heard a run so far."""

    needs: dict[Card, RoleSet]
    progress: dict[int, Progress]


def edges(
    plan: Plan, slot: int, runs: Sequence[Run], witnesses: Sequence[Witness], heard: WitnessProgress
) -> list[Edge]:
    anything, places = every_role(plan), len(plan.layout)

    @cache
    def dealable(index: int, progress: Progress, done: int) -> RoleSet:
        weights = witnesses[index].weights(progress, done)
        return set_of(role for role, weight in enumerate(weights) if weight)

    groups: dict[Ending, list[Run]] = {}
    for run in runs:
        done = slot if run.turns and run.turns[0].slot == slot else slot + 1
        # A card that is now face up has to be traced, whatever it is.
        turned = members(run.traces.face_up & ~first(places))
        hearings = [_Hearing(dict.fromkeys(turned, anything) | run.needs, dict(heard))]
        for entry in run.log:
            for index, _ in heard:
                witness = witnesses[index]
                if has(entry.occasion.witnesses, witness.seat):
                    hearings = [
                        after for each in hearings for after in _hear(witness, index, entry, each)
                    ]
        for hearing in hearings:
            needs = dict(hearing.needs)
            for index, progress in hearing.progress.items():
                own_card = witnesses[index].seat
                needs[own_card] = needs.get(own_card, anything) & dealable(index, progress, done)
            if all(needs.values()):
                told = tuple(hearing.progress.items())
                ending = Ending(tuple(sorted(needs.items())), told, run.traces, run.turns, done)
                groups.setdefault(ending, []).append(run)
    return [Edge(ending, Mixture(group)) for ending, group in groups.items()]


def _hear(witness: Witness, index: int, entry: Entry, so_far: _Hearing) -> Iterator[_Hearing]:
    before, fact = so_far.progress[index], entry.fact
    if type(fact) is Unread:
        ways = _readings(witness, before, entry.occasion, fact, so_far.needs)
    else:
        ways = [(so_far.needs, witness.hear(before, entry))]
    for needs, after in ways:
        if after.state is not None or not witness.must_hold:
            yield _Hearing(needs, {**so_far.progress, index: after})


def _readings(
    witness: Witness,
    before: Progress,
    occasion: Occasion,
    unread: Unread,
    needs: dict[Card, RoleSet],
) -> list[tuple[dict[Card, RoleSet], Progress]]:
    """Try every role on the cards that are shown, and gather those that lead to one state."""
    plan, anything = witness.plan, every_role(witness.plan)
    *others, last = unread.cards
    ways = []
    for fixed in product(*(members(needs.get(card, anything)) for card in others)):
        faces = [face_of(plan, role) for role in fixed]
        leads: dict[Progress, RoleSet] = {}
        for role in members(needs.get(last, anything)):
            after = witness.hear(
                before, Entry(occasion, unread.read([*faces, face_of(plan, role)]))
            )
            leads[after] = leads.get(after, 0) | only(role)
        pinned = needs | {card: only(role) for card, role in zip(others, fixed, strict=True)}
        for after, roles in leads.items():
            ways.append((pinned if roles == anything else pinned | {last: roles}, after))
    return ways
