"""What a player may learn in a slot, as far as its effects tell before any deal."""

from functools import lru_cache

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Fact
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.narrating import Timed
from onuw_rules.engine.instructions.news import Announced
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.instructions.things import Saw
from onuw_rules.engine.plan import Plan, Slot, Takers

# Targets that never stand for the player's own place.
_CENTRE = {"centre", "centre-cards"}
_ELSEWHERE = {*_CENTRE, "other-player", "neighbour", "others", "neighbours"}


def is_open_to_all(slot: Slot) -> bool:
    """Whether a player may be awake in it, whatever they were dealt."""
    is_narrated = slot.takers.is_the_narrator
    return slot.is_for_any_holder or is_narrated or slot.effects.involves_others


@lru_cache(maxsize=32)
def kinds_seen_by_others(plan: Plan) -> frozenset[type[Fact]]:
    """The kinds of fact that a player may witness in somebody else's turn."""
    each = (
        i.effects() for slot in plan.slots if slot.effects.alerts for i in walk(slot.instructions)
    )
    kinds = {kind for effects in each if effects.alerts for kind in effects.tells}
    if plan.effects.proclaims:
        kinds.update([Rolled, Timed], [Announced] if Announced in plan.effects.tells else [])
    return frozenset(kinds)


@lru_cache(maxsize=1024)
def may_tell_own_role(slot: Slot) -> bool:
    """Whether whoever takes the slot may learn there what they now hold."""
    telling = {kind for kind in slot.effects.tells if kind.own_role is not Fact.own_role}
    points = (each for each in walk(slot.instructions) if isinstance(each, Point))
    looks = (point for point in points if Saw in point.there.tells)
    # A group watches its first member, who may point at any of the others.
    is_watched = slot.takers is Takers.GROUP or slot.effects.has_onlookers
    elsewhere = _CENTRE if is_watched else _ELSEWHERE
    may_change = bool(telling - {Saw} or slot.effects.copies)
    return may_change or any(set(point.targets) - elsewhere for point in looks)
