"""What the narrator's own steps come to with one seed, worked out before anything is dealt."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instruction import Lot
from onuw_rules.engine.night import Night, Runner
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.places import Seat
from onuw_rules.engine.plan import Plan, Takers
from onuw_rules.engine.table import Reply, Table
from onuw_rules.game.luck import drawer_of, draws_so_far, seeded_draw

Replies = tuple[tuple[str, Reply], ...]


class Draws(NamedTuple):
    """All that chance settles for the narrator."""

    instructions: dict[str, tuple[str, ...]]  # By the id of the owner.
    replies: dict[str, Reply]  # Those that stand in, if no player gives one.
    log: list[Entry]

    def first_drawn(self, slot: int) -> tuple[Seat, ...]:
        """The players whom the narrator first picks by chance in a slot."""
        for occasion, fact in self.log:
            if occasion.slot == slot and occasion.seat is None and isinstance(fact, Rolled):
                seats = tuple(word for word in fact.words if isinstance(word, int))
                if seats:
                    return seats
        return ()


class Fork(NamedTuple):
    """The instruction that applies in place of the usual one, after a certain reply."""

    speaker: str
    reply: str
    words: tuple[str, ...]


def draws_for(plan: Plan, seed: str, replies: Replies = ()) -> Draws:
    """It is what a game with that seed draws, given the players' `replies`."""
    any_deal = tuple(islice(cycle(plan.printed), len(plan.layout)))
    table = Table(any_deal, plan.layout, plan.traces._replace(replies=replies))
    runner = Runner(plan, Night(table, plan.narrator_turns))
    while turn := runner.run():
        if isinstance(lot := turn.question, Lot) and turn.occasion.seat is None:
            drawer = drawer_of(turn.occasion)
            nth = draws_so_far(drawer, runner.log, ())
            runner.answer(turn, lot.moves[seeded_draw(seed, drawer, nth, lot.chances)])
        else:
            runner.leave_out(turn)
    return Draws(dict(runner.traces.instructions), dict(runner.traces.replies), runner.log)


def instruction_for(plan: Plan, seed: str, owner: Owner) -> tuple[tuple[str, ...], list[Fork]]:
    """An owner's usual instruction, and any that a reply earlier in the night would bring."""
    silence = tuple((slot.owner.id, Reply("")) for slot in plan.slots if slot.effects.replies)
    usual = draws_for(plan, seed, silence).instructions.get(owner.id, ())
    forks = []
    for speaker, reply in dict.fromkeys(_awaited_replies(plan, owner)):
        words = draws_for(plan, seed, (*silence, (speaker, Reply(reply)))).instructions[owner.id]
        if words != usual:
            forks.append(Fork(speaker, reply, words))
    return usual, forks


def _awaited_replies(plan: Plan, owner: Owner) -> Iterator[tuple[str, str]]:
    """Each speaker and reply that may bear on which instruction the owner is given."""
    for slot in plan.slots:
        if (slot.owner, slot.takers) == (owner, Takers.OPENING):
            heeds = slot.effects.heeds
            yield from ((heed.owner, heed.word) for heed in heeds if heed.word in plan.effects.says)
