"""Several conditions may share one mapping, unless one of them needs a second key."""

import pytest
from tabletop import house_rules

from onuw_rules import RulesError


def odd(lines):
    return house_rules({"odd": f"name: Odd\nteam: village\nwake: 1\n{lines}"}).roles["odd"]


def test_conditions_that_share_a_mapping_must_all_hold():
    assert odd("wins: {dead: self, alive: wolf}").text.endswith("if you die and no wolf dies.")


@pytest.mark.parametrize(
    "lines",
    [
        "wins: {at-least: 2, dead: self}",
        "wins: {at-least: 2, of: voters, dead: self}",
        "wins: {everybody: wolf, dead: self}",
        "night: [{view: self}, {if: {card: self, somebody: face-up}, then: sleep}]",
    ],
)
def test_a_condition_that_needs_a_second_key_cannot_share(lines):
    with pytest.raises(RulesError) as caught:
        odd(lines)
    assert [fault.kind for fault in caught.value.faults] == ["two-verbs"]
