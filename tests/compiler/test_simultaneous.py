"""A night that is asked all at once comes out as if it had been asked one by one."""

from random import Random

import pytest
from tables import AWKWARD, Table, for_tables
from tabletop import moments, names

from onuw_rules import Game, Rules

TABLE_PARTY = Rules.load("table-party")


def asked(played):
    """By player, what each of their prompts offered."""
    prompts = dict.fromkeys(prompt for game in played for prompt in game.prompts)
    return {
        player: [(p.id, p.role, p.options, p.text) for p in prompts if p.player == player]
        for player in played[0].players
    }


def told(events):
    return [(event.kind, event.player, event.role, event.data) for event in events]


def in_any_order(start, choices, rng):
    played, left = [start], dict(zip(start.players, map(list, choices), strict=True))
    while prompts := played[-1].prompts:
        assert len({prompt.player for prompt in prompts}) == len(prompts), "two prompts at once"
        player = rng.choice(prompts).player
        played.append(played[-1].act(player, left[player].pop(0)))
    return played


def check(table):
    start, rng = table.deal()
    one_by_one = moments(start, rng)
    expected = one_by_one[-1]
    start, _ = table._replace(rules=table.rules.variant("all-at-once", table.rules.options)).deal()
    first, second = (in_any_order(start, expected._record().choices, rng) for _ in range(2))
    game = first[-1]
    assert asked(first) == asked(one_by_one)
    assert game.report() == expected.report()
    assert told(game.events) == told(expected.events)
    assert (game, game.events) == (second[-1], second[-1].events)
    for player in game.players:
        view = game.view(player)
        assert view == second[-1].view(player)
        # A player who chose ahead is told the same, in another order.
        assert {*map(repr, told(e for e in view.events if e.kind != "noticed"))} == {
            *map(repr, told(e for e in expected.view(player).events if e.kind != "noticed"))
        }
        assert [e.data for e in view.events if e.kind == "noticed"] == [
            e.data for e in expected.view(player).events if e.kind == "noticed"
        ]


@for_tables(150, rulesets=["box"])
def test_any_deck_comes_out_the_same_in_any_order_of_answers(table):
    check(table)


@pytest.mark.parametrize(
    "deck",
    [
        "sentinel sentinel burglar burglar troublemaker robber drunk",  # A first prompt is skipped.
        "lamplighter lamplighter squire werewolf juggler juggler owl owl",  # A card moves unasked.
        "count count seer robber troublemaker drunk witch",  # Somebody is sent to sleep.
        "lark lark seer robber werewolf drunk",
        "doppelganger doppelganger lamplighter lamplighter troublemaker robber drunk",
        "mimic mimic seer robber troublemaker witch drunk",  # One player acts two roles.
        "fence fence witch werewolf robber insomniac mystic-wolf",
    ],
)
def test_an_awkward_deck_comes_out_the_same(deck):
    for seed in range(25):
        check(Table(AWKWARD, tuple(deck.split()), seed))


@pytest.mark.parametrize("players", TABLE_PARTY.players)
def test_table_party_opens_every_prompt_at_once_and_none_for_a_sleeper(players):
    for seed in range(5):
        game = Game.deal(names(players), seed=seed, rules=TABLE_PARTY)
        dealt = {player: game.dealt[player] for player in game.players}
        lone = ["werewolf"] * (list(dealt.values()).count("werewolf") == 1)
        awake = {
            p for p, role in dealt.items() if role in ["seer", "robber", "troublemaker", *lone]
        }
        at_night = [each for each in moments(game, Random(seed)) if each.phase == "night"]
        assert {prompt.player for prompt in game.prompts if prompt.kind == "night"} == awake
        assert (len(at_night), len(game.calls)) == (len(awake), 1)


def test_nothing_is_seen_until_all_have_chosen():
    deal = {"A": "seer", "B": "robber", "C": "troublemaker"}
    game = Game.arrange(deal, ["werewolf"] * 3, TABLE_PARTY).act("C", ["A", "B"]).act("A", "B")
    assert [event.kind for event in game.view("A").events] == ["chose"]
    report = game.act("B", "C").report()
    assert report["saw"] == {"A": [["B", "robber"]], "B": [["B", "troublemaker"]]}
    assert report["final"] == {"A": "troublemaker", "B": "seer", "C": "robber"}


def test_a_choice_that_depends_on_a_look_gets_a_further_round():
    rules = AWKWARD.variant("all-at-once")
    game = Game.arrange({"A": "witch", "B": "drunk", "C": "seer"}, ["tanner"] * 3, rules)
    assert [call.roles for call in game.calls] == [("seer", "witch", "drunk"), ("witch",)]
    game = game.act("B", "centre-1").act("A", "centre-1").act("C", "pass")
    assert [(prompt.player, prompt.call) for prompt in game.prompts] == [("A", 1)]
    assert game.act("A", "C").report()["final"] == {"A": "witch", "B": "seer", "C": "tanner"}
