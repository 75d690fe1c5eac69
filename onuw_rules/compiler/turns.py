"""The turns with which each seat starts the night, for each card that it may be dealt."""

from collections.abc import Mapping

from onuw_rules.engine.instructions.choices import Choice, menu_of
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.plan import Plan, Slot, Takers, Turn
from onuw_rules.engine.reach import Reach


def first_turns(plan: Plan) -> tuple[Mapping[RoleId, tuple[Turn, ...]], ...]:
    wakeful = _slots_before_any_sleep(plan)
    return tuple(_for_seat(plan, seat, wakeful) for seat in range(plan.seats))


def _slots_before_any_sleep(plan: Plan) -> int:
    """How many slots go by before a player may be asleep when their turn comes."""
    for slot in plan.slots:
        acted = [each.effects for each in (slot, *plan.acted_at_once(slot))]
        if any(effects.lulls for effects in acted):  # It may reach the next in the same slot.
            return slot.index
        if any(effects.sleeps for effects in acted):
            return slot.index + 1
    return len(plan.slots)


def _for_seat(plan: Plan, seat: Seat, wakeful: int) -> dict[RoleId, tuple[Turn, ...]]:
    slots = [slot for slot in plan.slots if not slot.takers.is_the_narrator]
    turns = {
        slot.index: _prepared(plan, slot, seat, may_sleep=slot.index >= wakeful) for slot in slots
    }
    # Anyone may come to hold a token, or a card by day, so everyone has a turn in those slots.
    as_holder = [turns[slot.index] for slot in slots if slot.is_for_any_holder]
    return {
        role: (*(turns[slot.index] for slot in own), *as_holder)
        for role, own in plan.slots_of.items()
    }


def _prepared(plan: Plan, slot: Slot, seat: Seat, may_sleep: bool) -> Turn:
    """The turn, with its first choice worked out if nothing in the night can change that."""
    turn, first = slot.turn(seat), slot.instructions[0]
    if plan.simultaneous or plan.watches_waking or not isinstance(first, Choice):
        return turn
    reach_may_change = plan.has_sights or plan.piles or first.names
    if reach_may_change:
        return turn
    reach = Reach(plan, seat, names=(), in_sight=plan.traces.in_sight, empty_piles=())
    menu = menu_of(first, reach)
    awake = not may_sleep and _surely_takes(plan, slot)
    if menu.moves and not menu.asks:
        return turn._replace(todo=turn.todo[1:], awake=awake, move=menu.moves[0])
    if menu.asks and awake:
        return turn._replace(todo=turn.todo[1:], awake=awake, question=menu)
    return turn


def _surely_takes(plan: Plan, slot: Slot) -> bool:
    """Whether a player with a turn in the slot takes it, and takes it alone."""
    kind, owner = slot.owner
    if kind == "family":  # If everyone starts with one of its tokens, they always hold one.
        return all(plan.traces.tokens[plan.family_index[owner]])
    return kind == "role" and slot.takers is Takers.HOLDERS
