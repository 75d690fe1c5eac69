"""The table after each event of the night, for a replay."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from attrs import evolve

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.facts import Fact
from onuw_rules.engine.instructions.gifts import Drew, Gave
from onuw_rules.engine.instructions.things import Moved, Revealed
from onuw_rules.engine.night import Night, Runner
from onuw_rules.engine.places import NOBODY
from onuw_rules.engine.table import Table
from onuw_rules.engine.witnessing import in_wake_order, is_news
from onuw_rules.game.seating import Seating

if TYPE_CHECKING:
    from onuw_rules.types import TableDict


def tables(seating: Seating, night: Night) -> Iterator[TableDict]:
    """One for each entry that the host is told of."""
    plan = seating.plan
    as_dealt = evolve(night.table, layout=plan.layout, traces=plan.traces)
    runner = Runner(plan, Night(as_dealt, ()))
    runner.seen = NOBODY  # Taking up a turn would set it, and this runner has none.
    for entry in in_wake_order(night.log):
        _redo(runner, entry.fact)
        if is_news(entry):
            yield table_data(seating, runner.freeze().table)


def table_data(seating: Seating, table: Table) -> TableDict:
    rows = zip(seating.plan.families, table.traces.tokens, strict=True)
    return {
        "cards": {name: table.printed(place) for place, name in enumerate(seating.places)},
        "tokens": {
            family.id: {seating.players[seat]: token for seat, token in enumerate(row) if token}
            for family, row in rows
        },
        "face-up": seating.named(table.traces.face_up_places(table.layout)),
    }


def _redo(actor: Actor, fact: Fact) -> None:
    match fact:
        case Moved(what, ring):
            actor.move(what, ring)
        case Gave(seat, _, str(token)) | Drew(seat, _, token):
            actor.put_tokens(actor.setup.tokens[token].family, [(seat, token)])
        case Revealed(place):
            actor.turn_up(place)
