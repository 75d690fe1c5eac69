"""What the pages teach of how two roles meet must be so in the game that they show."""

import pytest
from tabletop import BOX, house_rules

from onuw_rules.manual.meetings import meetings
from onuw_rules.text import say

pytestmark = pytest.mark.no_cover
SMALL = "{kind: ruleset, extends: box, roles: [werewolf, seer, robber, villager, sentinel]%s}"


def lessons(rules):
    return {say(each.lesson) for shown in meetings(rules).values() for each in shown}


def test_each_lesson_is_borne_out_by_its_game():
    ways = set()
    for (first, second), shown in meetings(BOX).items():
        for lesson, _, game in shown:
            one, other = game.players[:2]
            assert game.dealt[one] == first.id
            assert second.id in (game.dealt[other], game.dealt["centre-1"])
            deeds = [e for e in game.events if e.player == other and e.role == second.id]
            final, way = game.report()["final"], lesson.id.rpartition(".")[2]
            ways.add(way)
            if way == "barred":
                chosen = [word for e in deeds if e.kind == "chose" for word in e.data["choice"]]
                assert game.players[2] not in chosen
            elif way == "stopped":
                assert not [each for each in deeds if each.kind != "noticed"]
            elif way == "copies":
                assert second.id in [e.data["role"] for e in game.events if e.kind == "copied"]
            elif way == "still-acts":
                assert deeds
            elif way == "kills":
                assert game.outcome.deaths[other].by == one
            elif way == "saves":
                assert game.outcome.tally[other] > 1 and other not in game.outcome.dead
            elif way == "joins":
                became = [e.data["role"] for e in game.events if e.kind == "became"]
                assert BOX.roles[(final[one], *became)[-1]].team == second.team
            elif way == "sends":
                assert game.report()["teams"][other] != second.team
            elif way == "outdated":
                assert "outdated by dawn" in game.story()
    assert ways == {
        "barred",
        "copies",
        "stopped",
        "still-acts",
        "outdated",
        "joins",
        "sends",
        "kills",
        "saves",
    }


def test_a_lesson_goes_when_the_rule_does():
    barred = "the Sentinel can put a player out of the Seer's reach"
    assert barred in lessons(house_rules({"ours": SMALL % ""}, "ours"))
    earlier = SMALL % ", change: {roles: {seer: {wake: -1}}}"
    assert barred not in lessons(house_rules({"ours": earlier}, "ours"))


def test_nobody_is_said_to_save_a_role_that_saves_itself():
    told = lessons(BOX)
    assert "the Defender-er can save the Minion" in told
    assert "the Defender-er can save the Prince" not in told


def test_a_house_role_meets_the_first_box():
    cat = "{name: Cat, team: village, wake: 4, night: {swap: [self, other-player]}}"
    told = lessons(house_rules({"ours": SMALL % "", "cat": cat}, "ours"))
    assert "the Seer still acts after the Cat has moved that card" in told


def test_a_table_of_three_is_too_small_for_any():
    assert lessons(house_rules({"ours": SMALL % ", players: [3, 3], decks: {}"}, "ours")) == set()
