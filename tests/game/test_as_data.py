"""What a front-end gets as data: prompts, the outcome, the public view, replays and names."""

import json
import re
from random import Random

import pytest
from tables import FAN_ROLES, for_tables
from tabletop import BOX, house_rules, moments, names, play

from onuw_rules import Claim, Game, IllegalChoice, RulesError, deduce
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games

VILLAGERS = ["villager"] * 3


def first_prompt(card, centre=VILLAGERS):
    return Game.arrange({"A": card, "B": "villager", "C": "villager"}, centre).prompts[0]


def brief(step):
    return step["verb"], step["what"], step["targets"]


def test_the_marksmans_two_prompts_differ_in_their_data():
    game = Game.arrange({"A": "marksman", "B": "villager", "C": "villager"}, VILLAGERS)
    one, other = game.prompts[0].data, game.act("A", "B").prompts[0].data
    assert [brief(one), brief(other)] == [
        ("view", "card", ["any-player"]),
        ("view", "mark", ["any-player"]),
    ]
    assert one["key"] != other["key"]


def test_data_has_each_way_and_what_follows():
    assert [*map(brief, first_prompt("robber").data["then"])] == [("view", "card", ["self"])]
    gremlin = first_prompt("gremlin").data
    assert (gremlin["verb"], gremlin["optional"]) == ("one-of", True)
    assert {(way["label"], way["what"]) for way in gremlin["steps"]} == {
        ("cards", "card"),
        ("marks", "mark"),
    }
    assert first_prompt("sentinel").data["about"] == ["shield"]
    assert brief(first_prompt("villager").data) == ("vote", None, ["other-player"])


def test_the_data_is_the_callers_to_change():
    first_prompt("robber").data["targets"].clear()
    assert first_prompt("robber").data["targets"] == ["self", "other-player"]


@pytest.mark.no_cover
def test_equal_data_means_equal_text_whatever_the_deck():
    rules, rng, texts = house_rules(FAN_ROLES), Random(1), {}
    for seed, role in enumerate([*rules.roles] * 3):
        deck = [role, role, *rng.sample(list(rules.roles), 5)]
        options = {option: rng.random() < 0.3 for option in rules.options}
        for game in moments(Game.deal(names(4), deck, seed, rules.variant(options=options)), rng):
            for prompt in game.prompts:
                data = json.dumps([prompt.role, prompt.data], separators=(",", ":"))
                assert texts.setdefault(data, prompt.text) == prompt.text
                assert " " not in data, "a sentence among the data"
    assert len(texts) > 100


def test_the_outcome_says_who_was_protected_and_why_roles_changed():
    game = play(
        "bodyguard cursed werewolf curator robber",
        votes="BABBB",
        pile="brand-of-the-villager",
        D="D",
        E="A",
    )
    outcome = game.outcome
    assert outcome.protected == {"B": [{"kind": "protected", "by": "E", "source": "bodyguard"}]}
    assert outcome.tokens == {"A": [], "B": [], "C": [], "D": ["brand-of-the-villager"], "E": []}
    assert outcome.changes == {
        "A": [{"kind": "moved", "role": "robber", "source": "E"}],
        "B": [{"kind": "vote", "role": "werewolf", "source": "cursed"}],
        "D": [{"kind": "token", "role": "villager", "source": "brand-of-the-villager"}],
        "E": [{"kind": "moved", "role": "bodyguard", "source": "A"}],
    }
    assert outcome.winning_teams == ("werewolf",)
    assert outcome.grounds["A"] == {
        "kind": "team",
        "source": "village",
        "by": None,
        "findings": [{"condition": {"dead": ["wolf"]}, "holds": False}],
    }


def test_a_traitors_win_is_not_the_villages():
    outcome = play("instigator villager werewolf villager", votes="DDDA", A="B").outcome
    assert (outcome.winners, outcome.winning_teams) == (("B", "C"), ("werewolf",))
    assert (outcome.grounds["B"]["kind"], outcome.grounds["B"]["source"]) == ("token", "traitor")


def test_every_token_that_a_call_names_is_in_the_rules():
    called = {each for call in Game.deal(names(10), "vampire").calls for each in call.tokens}
    assert called - BOX.tokens.keys() == {"mark"}
    mark, shield = BOX.families["mark"], BOX.families["shield"]
    assert (mark.starts_as, mark.in_sight) == ("clarity", False)
    assert (shield.starts_as, shield.in_sight) == (None, True)


def test_everyone_is_told_alike_of_what_lies_in_sight_at_dawn():
    game = play("sentinel seer villager", A="C")
    (at_dawn,) = game.public().events
    assert at_dawn.data["tokens"] == game.public().tokens == {"shield": ["C"]}
    assert [game.view(player).events[-1] for player in "ABC"] == [at_dawn] * 3
    assert game.public(call=1).tokens == {}


def test_a_group_that_is_the_whole_table_is_not_the_public():
    choir = "name: Choir\nteam: village\nwake: 1\ntogether: true\nnight: {meet: choir}\n"
    rules = house_rules({"choir": choir + "jointly: {roll: [high, low]}"})
    game = Game.arrange(dict.fromkeys("ABC", "choir"), VILLAGERS, rules)
    assert all(game.view(player).events[-1].kind == "rolled" for player in "ABC")
    assert game.public().events == ()


@for_tables(40)
def test_the_public_view_holds_what_every_players_does_and_a_replay_ends_at_the_table(table):
    played = moments(*table.deal())
    for game in played:
        for call in (None, 0, len(game.calls) // 2):
            public = game.public(call)
            for view in (game.view(player, call) for player in game.players):
                known = [(event.kind, event.call, event.data) for event in view.events]
                assert all((e.kind, e.call, e.data) in known for e in public.events)
                assert (public.phase, public.announced) == (view.phase, view.announced)
                if view.phase != "night":
                    assert (public.tokens, public.face_up) == (view.tokens, view.face_up)
    report, tables = game.report(), game.tables
    assert len(tables) == len(game.events)
    at_dawn = tables[sum(event.call is not None for event in game.events) - 1]
    for shown in [tables[-1]] if game.has_announcements else [tables[-1], at_dawn]:
        assert shown["tokens"] == report.get("tokens", {})
        assert shown["face-up"] == report.get("face-up", [])
        assert [*shown["cards"].values()][: len(game.players)] == [*report["final"].values()]


def test_a_replay_shows_each_swap_in_turn():
    game = play("robber troublemaker werewolf", A="C", B="A C")
    seats = [" ".join(table["cards"][p][0] for p in "ABC") for table in game.tables]
    swaps = [
        seat for seat, event in zip(seats, game.events, strict=True) if event.kind == "swapped"
    ]
    assert (seats[0], swaps) == ("r t w", ["w t r", "r t w"])


@for_tables(15)
def test_a_loaded_save_has_its_earlier_moments(table):
    game, rng = table.deal()
    played = [game]
    while game.prompts:
        prompt = game.prompts[0]
        played.append(game := game.act(prompt.player, rng.choice(prompt.options)))
    history = Game.from_json(game.to_json()).history
    assert history == tuple(played[:-1])
    assert moments(rng.choice(history), rng)[-1].outcome  # It can go on in another way.


def test_draws_that_were_fixed_are_in_the_earlier_moments():
    rules = house_rules({"dice-voter": FAN_ROLES["dice-voter"]})
    deal = {"A": "dice-voter", "B": "villager", "C": "villager"}
    for label in rules._book.roles["dice-voter"].vote[0].effects().rolls:
        game = Game.arrange(deal, VILLAGERS, rules, chance={"A": [label]}, seed=1)
        over = game.act("A", "B").act("B", "A").act("C", "B")
        assert Game.from_json(over.to_json()).history[-1].act("C", "B") == over


SHOWN = {"101": "Mara", "202": "Sam", "303": "Sam", "404": "pass"}


def with_ids(*cards):
    return Game.arrange(dict(zip(SHOWN, cards, strict=True)), VILLAGERS, names=SHOWN)


def test_data_has_ids_and_sentences_have_names(tmp_path):
    night = with_ids("robber", "werewolf", "werewolf", "hunter")
    with pytest.raises(IllegalChoice) as caught:
        night.act("101", "101")
    day = night.act("101", "202")
    game = day.act("101", "404").act("202", "404").act("303", "Mara").act("404", "Mara")
    assert game.outcome.dead == ("101", "404")
    assert game.view("101").events[1].data["places"] == ["101", "202"]
    told = [game.story(), game.to_svg().split("</desc>")[0], game.public().text, str(caught.value)]
    told += [game.view(player).text for player in SHOWN]
    told += [Claim.of(day.view("101")).text(BOX, names=game.names), deduce(day.view("202")).text]
    assert [text for text in told if re.search("101|202|303|404", text)] == []
    assert "You swapped your card with Sam's card." in game.view("101").text
    (tmp_path / "g.yaml").write_text(game.to_yaml())
    with (tmp_path / "g.yaml").open("rb") as file:
        assert [*read_games(file, "g.yaml", RuleSource())] == [game]
    assert Game.from_json(game.to_json()).names == SHOWN


def test_a_name_that_two_share_is_no_choice():
    with pytest.raises(IllegalChoice, match="Write 202 or 303") as caught:
        with_ids("robber", "werewolf", "werewolf", "hunter").act("101", "sam")
    assert caught.value.kind == "ambiguous-words"


def test_a_name_never_hides_an_id_or_a_label():
    game = Game.arrange(
        {"A": "robber", "B": "seer", "C": "mason"}, VILLAGERS, names={"B": "C", "C": "pass"}
    )
    game = game.act("B", "pass")
    assert game.act("A", "C").report()["final"]["A"] == "mason"
    assert game.act("A", "pass").report()["final"]["A"] == "robber"


@pytest.mark.parametrize(
    ("given", "kind"),
    [({"A": ""}, "bad-name"), ({"A": "a\nb"}, "bad-name"), ({"Z": "Zed"}, "unknown-player")],
)
def test_a_name_must_be_fit_to_show(given, kind):
    with pytest.raises(RulesError) as caught:
        Game.deal(names(3), names=given)
    assert caught.value.kind == kind
