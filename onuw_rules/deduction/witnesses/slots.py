"""What a player may learn in a slot, as far as its effects tell before any deal."""

from functools import lru_cache

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Fact
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.narrating import Timed
from onuw_rules.engine.instructions.news import Heard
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
    kinds: set[type[Fact]] = set()
    for slot in plan.slots:
        for instruction in walk(slot.instructions) if slot.effects.alerts else ():
            effects = instruction.effects()
            if effects.alerts:
                kinds.update(effects.tells)
    if plan.effects.proclaims:
        kinds |= {Rolled, Timed}
        if Heard in plan.effects.tells:
            kinds.add(Heard)
    return frozenset(kinds)


def can_tell_a_role(kind: type[Fact]) -> bool:
    """Whether a fact of this kind can tell a player what they now hold."""
    return kind.own_role is not Fact.own_role


@lru_cache(maxsize=1024)
def may_tell_own_role(slot: Slot) -> bool:
    """Whether whoever takes the slot may learn there what they now hold."""
    effects = slot.effects
    if effects.copies or any(can_tell_a_role(kind) for kind in effects.tells if kind is not Saw):
        return True
    # That leaves a look at their own card. One who watches may see it when another looks.
    is_watched = slot.takers is Takers.GROUP or effects.has_onlookers
    never_their_own = _CENTRE if is_watched else _ELSEWHERE
    points = (each for each in walk(slot.instructions) if isinstance(each, Point))
    looks = (point for point in points if Saw in point.there.tells)
    return any(not never_their_own.issuperset(look.targets) for look in looks)
