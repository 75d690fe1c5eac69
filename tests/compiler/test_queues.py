"""How many turns a call has. `tests/hosting/` holds that they are always enough."""

import pytest
from tabletop import BOX, house_rules, names

from onuw_rules import Game

HOUSE = house_rules(
    {
        "stirrer": "name: Stirrer\nteam: village\nwake: -9\nnight: {swap: [other-player, centre]}",
        "sham": "name: Sham\nteam: village\nlooks-like: robber",
        "shy-wolf": "name: Shy Wolf\nteam: werewolf\nwakes-with: werewolf\nmet-as: []",
        "waker": "name: Waker\nteam: village\nwake: 3\n"
        "night: {rouse: neighbours, then: {view: centre}}",
        "giver": "name: Giver\nteam: village\nwake: 3\nnight: {give: key, to: other-player}",
        "keys": "kind: tokens\nname: Keys\n"
        "tokens: {key: {name: Key, wake: 20, night: {view: centre}}}",
    }
)


@pytest.mark.parametrize(
    ("cards", "called", "turns"),
    [
        ("robber robber", "robber", 2),
        ("werewolf werewolf", "werewolf", 1),  # Only a lone wolf is asked.
        ("shy-wolf shy-wolf", "werewolf", 2),
        ("robber copycat", "robber", 1),  # He is a Robber only if that card is in the centre.
        ("robber robber copycat", "robber", 2),
        ("robber copycat copycat", "robber", 2),
        ("robber copycat sham", "robber", 2),
        ("robber copycat stirrer", "robber", 2),
        ("giver", "key", 1),
        ("giver doppelganger", "key", 2),
        ("waker doppelganger", "doppelganger", 13),
    ],
)
def test_only_those_who_can_be_asked_are_counted(cards, called, turns):
    deck = [*cards.split(), *["villager"] * 9][:9]
    calls = Game.deal(names(6), deck, rules=HOUSE).calls
    assert next(call.turns for call in calls if called in call.roles + call.tokens) == turns


def test_vampire_for_ten_has_one_turn_a_call():
    assert sum(call.turns for call in Game.deal(names(10), "vampire", rules=BOX).calls) == 15


@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        ("seer", 1),
        ("witch", 2),
        ("doppelganger", 1),
        ("doppelganger robber", 2),
        ("doppelganger witch", 3),
        ("alien alien", 1),  # Each looks, or they look together, but never both.
    ],
)
def test_a_call_has_a_step_for_each_prompt_of_one_player(cards, steps):
    deck = [*cards.split(), *["villager"] * 6][:6]
    assert Game.deal(names(3), deck, rules=BOX).calls[0].steps == steps
