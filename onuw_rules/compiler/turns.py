"""The turns with which each seat starts the night, for each card that it may be dealt."""

from collections.abc import Mapping

from onuw_rules.engine.instructions.choices import Choice, menu_of
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.plan import Plan, Slot, Takers, Turn
from onuw_rules.engine.reach import Reach


def first_turns(plan: Plan) -> tuple[Mapping[RoleId, tuple[Turn, ...]], ...]:
    sleeps = any(slot.effects.sleeps for slot in plan.slots)
    # Then nothing that happens can change whether a player wakes, or what they are first offered.
    is_calm = not (sleeps or plan.has_sights or plan.piles or plan.kept or plan.simultaneous)
    return tuple(_for_seat(plan, seat, is_calm) for seat in range(plan.seats))


def _for_seat(plan: Plan, seat: Seat, is_calm: bool) -> dict[RoleId, tuple[Turn, ...]]:
    turns = [_opened(plan, slot, seat) if is_calm else slot.turn(seat) for slot in plan.slots]
    # Anyone may come to hold a token, so everyone has a turn in each token's slot.
    as_holder = [turns[slot.index] for slot in plan.slots if slot.owner.kind != "role"]
    return {
        role: (*(turns[slot.index] for slot in own), *as_holder)
        for role, own in plan.slots_of.items()
    }


def _opened(plan: Plan, slot: Slot, seat: Seat) -> Turn:
    """The turn, already at its first prompt if it starts with one."""
    turn, opening = slot.turn(seat), slot.instructions[0]
    if slot.owner.kind != "role" or slot.takers is not Takers.HOLDERS:
        return turn
    if not isinstance(opening, Choice) or opening.names:
        return turn
    menu = menu_of(opening, Reach(plan, seat, (), plan.traces.in_sight, ()))
    return turn._replace(todo=turn.todo[1:], awake=True, question=menu) if menu.asks else turn
