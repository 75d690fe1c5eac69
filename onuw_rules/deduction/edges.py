"""A scene's runs as the witnesses see them: those that they cannot tell apart become one edge."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from onuw_rules.deduction.mixtures import Mixture
from onuw_rules.deduction.runs import Run
from onuw_rules.deduction.witnesses import Progress, Witness, cards_shown
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.table import Fact, Traces, bits_of, members

Needs = tuple[tuple[int, int], ...]  # Cards as in a run, each with the roles that it must be among.
Heard = tuple[tuple[int, Progress], ...]  # By the index of the witness.


class Edge(NamedTuple):
    needs: Needs
    heard: Heard
    traces: Traces
    turns: tuple[Turn, ...]
    done: int  # The number of slots that are over.
    mixture: Mixture


def edges(
    plan: Plan, slot: int, runs: Sequence[Run], witnesses: Sequence[Witness], heard: Heard
) -> list[Edge]:
    every = (1 << len(plan.roles)) - 1
    viable: dict[tuple[int, Progress, int], int] = {}
    groups: dict[tuple[Any, ...], list[Run]] = {}
    for run in runs:
        done = slot if run.turns and run.turns[0].slot.index == slot else slot + 1
        # A card that is now face up has to be traced, whatever it is.
        turned = members(run.traces.face_up >> len(plan.layout) << len(plan.layout))
        ways = [(dict.fromkeys(turned, every) | run.needs, dict(heard))]
        for fact in run.facts:
            for index, _ in heard:
                if fact.witnesses >> witnesses[index].seat & 1:
                    ways = [
                        w for way in ways for w in _hear(plan, witnesses[index], index, fact, *way)
                    ]
        for needs, progress in ways:
            needs = dict(needs)
            for index, state in progress.items():
                witness, asked = witnesses[index], (index, state, done)
                if asked not in viable:
                    viable[asked] = bits_of(
                        tuple(r for r, w in enumerate(witness.weights(state, done)) if w)
                    )
                needs[witness.seat] = needs.get(witness.seat, every) & viable[asked]
            if all(needs.values()):
                seen = (tuple(sorted(needs.items())), tuple(progress.items()))
                groups.setdefault((*seen, run.traces, run.turns, done), []).append(run)
    return [Edge._make((*key, Mixture(group))) for key, group in groups.items()]


def _hear(
    plan: Plan,
    witness: Witness,
    index: int,
    fact: Fact,
    needs: dict[int, int],
    progress: dict[int, Progress],
) -> Iterator[tuple[dict[int, int], dict[int, Progress]]]:
    """Try every role on the cards that the fact shows, and gather those that lead to one state."""
    *others, last = cards_shown(fact) or (None,)
    if last is None:
        after = witness.step(progress[index], fact, {})
        if after.state is not None or witness.trust:
            yield needs, {**progress, index: after}
        return
    every = (1 << len(plan.roles)) - 1
    for fixed in product(*(members(needs.get(card, every)) for card in others)):
        faces = {card: plan.roles[role] for card, role in zip(others, fixed, strict=True)}
        leads: dict[Progress, int] = {}
        for role in members(needs.get(last, every)):
            after = witness.step(progress[index], fact, {**faces, last: plan.roles[role]})
            leads[after] = leads.get(after, 0) | 1 << role
        pinned = needs | {card: 1 << role for card, role in zip(others, fixed, strict=True)}
        for after, roles in leads.items():
            if after.state is not None or witness.trust:
                yield pinned | ({last: roles} if roles != every else {}), {**progress, index: after}
