"""When a copier acts is one table, and play and the pages both follow it."""

import pytest
from tabletop import BOX, house_rules, names

from onuw_rules import Game
from onuw_rules.engine.instruction import TakenUp
from onuw_rules.engine.plan import Takers


def copying(copier, role, rules=BOX):
    """What the copier does on the spot, and in which slots they act later."""
    plan = Game.deal(names(3), [copier, role, *["villager"] * 4], 0, rules)._seating.plan
    (slot,) = (slot for slot in plan.slots if slot.owner.id == copier)
    at_once, later = plan.copying[slot.index, TakenUp(role, *slot.effects.copies)]
    return [each.owner.id for each in at_once], [(each.owner.id, each.takers) for each in later]


@pytest.mark.parametrize(
    ("copier", "role", "at_once", "later"),
    [
        ("doppelganger", "robber", ["robber"], []),
        ("doppelganger", "insomniac", [], [("insomniac", Takers.COPIERS)]),
        ("doppelganger", "werewolf", [], [("werewolf", Takers.HOLDERS)]),
        ("doppelganger", "mystic-wolf", ["mystic-wolf"], [("werewolf", Takers.HOLDERS)]),
        ("doppelganger", "tanner", [], []),
        ("copycat", "robber", [], [("robber", Takers.HOLDERS)]),
        ("copycat", "vampire", [], [("vampire", Takers.HOLDERS), ("vampire", Takers.GROUP)]),
    ],
)
def test_when_a_copier_acts(copier, role, at_once, later):
    assert copying(copier, role) == (at_once, later)


def test_a_copier_who_waits_to_be_called_misses_a_call_that_has_passed():
    latecomer = "name: Latecomer\nlike: copycat\nwake: 8"
    assert copying("latecomer", "robber", house_rules({"latecomer": latecomer})) == ([], [])
