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
    progress: WitnessProgress
    traces: Traces
    turns: tuple[Turn, ...]
    slots_done: int


class Edge(NamedTuple):
    """The runs of a scene that end alike."""

    ending: Ending
    mixture: Mixture


class _Hearing(NamedTuple):
    """One way in which the witnesses may have heard a run so far."""

    needs: dict[Card, RoleSet]
    progress: dict[int, Progress]


def edges(
    plan: Plan,
    slot: int,
    runs: Sequence[Run],
    witnesses: Sequence[Witness],
    before: WitnessProgress,
) -> list[Edge]:
    """Have the witnesses hear each run, drop those that they rule out, and group the rest."""
    anything = every_role(plan)

    @cache
    def may_be_dealt(index: int, progress: Progress, slots_done: int) -> RoleSet:
        weights = witnesses[index].weights(progress, slots_done)
        return set_of(role for role, weight in enumerate(weights) if weight)

    groups: dict[Ending, list[Run]] = {}
    for run in runs:
        slot_goes_on = run.turns and run.turns[0].slot == slot
        slots_done = slot if slot_goes_on else slot + 1
        for hearing in _hearings(plan, run, witnesses, before):
            needs = dict(hearing.needs)
            for index, progress in hearing.progress.items():
                own_card = witnesses[index].seat
                possible = may_be_dealt(index, progress, slots_done)
                needs[own_card] = needs.get(own_card, anything) & possible
            if all(needs.values()):
                in_order, after = tuple(sorted(needs.items())), tuple(hearing.progress.items())
                ending = Ending(in_order, after, run.traces, run.turns, slots_done)
                groups.setdefault(ending, []).append(run)
    return [Edge(ending, Mixture(group)) for ending, group in groups.items()]


def _hearings(
    plan: Plan, run: Run, witnesses: Sequence[Witness], before: WitnessProgress
) -> list[_Hearing]:
    """There are several if what a witness makes of the run depends on a card that it shows."""
    needs = run.needs
    if turned_up := run.traces.face_up & ~first(len(plan.layout)):
        # A card that this run turns up has to be traced back, whatever it is.
        needs = dict.fromkeys(members(turned_up), every_role(plan)) | needs
    hearings = [_Hearing(needs, dict(before))]
    for entry in run.log:
        for index, _ in before:
            witness = witnesses[index]
            if has(entry.occasion.witnesses, witness.seat):
                hearings = [
                    after for so_far in hearings for after in _hear(witness, index, entry, so_far)
                ]
    return hearings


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
    """Try every role on the cards that are shown. Returns the needs that lead to each progress.

    Each card is fixed to one role, but for the last, whose roles are grouped by where they lead.
    """
    plan, anything = witness.plan, every_role(witness.plan)
    *others, last = unread.cards
    ways = []
    for fixed in product(*(members(needs.get(card, anything)) for card in others)):
        faces = [face_of(plan, role) for role in fixed]
        leading_to: dict[Progress, RoleSet] = {}
        for role in members(needs.get(last, anything)):
            fact = unread.read([*faces, face_of(plan, role)])
            after = witness.hear(before, Entry(occasion, fact))
            leading_to[after] = leading_to.get(after, 0) | only(role)
        narrowed = needs | {card: only(role) for card, role in zip(others, fixed, strict=True)}
        for after, roles in leading_to.items():
            # If any role will do, the card is left out, and so need not be traced back.
            ways.append((narrowed if roles == anything else narrowed | {last: roles}, after))
    return ways
