"""What is remembered across games never changes one."""

from random import Random

import pytest
from tabletop import house_rules, moments, names

from onuw_rules import Game

RULES = house_rules(
    {
        "grudge": "name: Grudge\nteam: own\nwins: {dead: left-neighbour}",
        "martyr": "name: Martyr\nteam: own\nwins: {somebody: voters}",
        "loner": "name: Loner\nteam: own\nwins: {alive: teammates, dead: others}",
    }
)


@pytest.mark.parametrize(
    "extra", ["tanner", "hunter", "minion", "grudge", "martyr", "loner", "doppelganger", "curator"]
)
def test_the_remembered_result_is_the_ballots(extra):
    deck = ["werewolf", "robber", "villager", "villager", "villager", extra, extra]
    for seed in range(300):
        outcome = moments(Game.deal(names(4), deck, seed, RULES), Random(seed))[-1].outcome
        for told, seats in (
            (outcome.dead, outcome._verdict.dead),
            (outcome.winners, outcome._verdict.winners),
        ):
            assert told == tuple(name for seat, name in enumerate(names(4)) if seats >> seat & 1)


def test_a_situation_is_never_answered_from_a_census():
    rules = house_rules({"feud": "kind: situation\nname: Feud\nwhen: {somebody: mason}\ndeaths: 2"})
    for _ in range(2):
        game = Game.arrange(dict.fromkeys("ABC", "mason"), ["mason"] * 3, rules)
        assert game.act("A", "B").act("B", "A").act("C", "A").outcome.dead == ("A", "B")
