"""Prompts, refusals, the lobby, seeds, and bad arguments."""

import copy
import json
import pickle
from collections import Counter

import pytest
from tables import AWKWARD
from tabletop import BOX, names, play

from onuw_rules import Game, IllegalChoice, Rules, RulesError
from onuw_rules.game.shuffle import ordered

ABC = names(3)


def first(cards, rules=BOX):
    roles = cards.split()
    return Game.arrange(dict(zip(names(len(roles)), roles, strict=True)), ["villager"] * 3, rules)


def test_a_troublemaker_is_two_taps():
    (prompt,) = first("troublemaker" + " villager" * 9).prompts
    assert len(prompt.options) == 37
    assert prompt.next_words() == (*"BCDEFGHIJ", "pass")
    assert prompt.next_words("j") == tuple("BCDEFGHI")
    assert prompt.next_words(["J", "B"]) == prompt.next_words("A") == prompt.next_words(7) == ()


def test_a_default_passes_if_it_may_and_default_votes_kill_nobody():
    assert first("seer villager villager").prompts[0].default == ("pass",)
    assert first("drunk villager villager").prompts[0].default == ("centre-1",)
    assert [p.default for p in first("villager " * 3).prompts] == [("B",), ("C",), ("A",)]


def test_a_late_answer_cannot_hit_the_next_prompt():
    game = first("robber villager villager")
    late = game.prompts[0].id
    with pytest.raises(IllegalChoice) as caught:
        game.act("A", "pass", late).act("A", "B", late)
    assert caught.value.kind == "stale-prompt"


def test_choices_are_read_kindly():
    game = first("seer villager villager")
    assert game.act(" a ", ["Center 2", "CENTRE_1"]) == game.act("A", ("centre-1", "centre-2"))


def test_the_order_of_the_votes_makes_no_difference():
    game = first("villager " * 3)
    assert {game.act("A", "B").act("C", "A")} == {game.act("C", "A").act("A", "B")}


def test_a_game_is_its_own_copy():
    game = first("villager " * 3)
    assert copy.deepcopy(game) is game


@pytest.mark.parametrize(
    ("role", "player", "choice", "kind", "says"),
    [
        ("robber", "A", "A", "own-place", "not his own"),
        ("diseased", "A", "A", "own-place", "not herself"),
        ("robber", "A", "centre-1", "not-a-player", "centre-1 is not a player"),
        ("drunk", "A", "B", "not-in-the-centre", "B is not a centre card"),
        ("thing", "A", "C", "not-a-neighbour", "C is not a neighbour"),
        ("troublemaker", "A", ["B", "B"], "repeated", "B cannot be used twice"),
        ("troublemaker", "A", "A", "not-an-option", "2 players"),
        ("drunk", "A", "pass", "must-choose", "may not pass"),
        ("seer", "A", "centre-1", "not-an-option", "a player, or 2 centre cards, or 'pass'"),
        ("seer", "A", None, "not-an-option", "a string or a list of strings"),
        ("seer", "A", [["B"]], "not-an-option", "a string or a list of strings"),
        ("drunk", "A", "centr-1", "unknown-word", "Did you mean 'centre-1'?"),
        ("troublemaker", "A", "B Zed", "unknown-word", "here is called 'Zed'"),
        ("troublemaker", "A", "B, A", "own-place", "not her own"),
        ("troublemaker", "A", " , ", "unknown-word", "here is called ' , '"),
        ("drunk", "A", "Center", "unknown-word", "needs a number. Write centre-1, centre-2 or"),
        ("seer", "B", "A", "no-prompt", "B has nothing to choose"),
        ("seer", ["A"], "B", "unknown-player", "Unknown player"),
    ],
)
def test_a_refusal_names_the_rule(role, player, choice, kind, says):
    with pytest.raises(IllegalChoice) as caught:
        first(f"{role} villager villager villager").act(player, choice)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.kind, says in str(error)) == (kind, True)
    assert json.loads(json.dumps(error.to_dict()))["data"] == caught.value.data


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game.deal(3),
        lambda: Game.deal("ABC"),
        lambda: Game.deal({"A", "B", "C"}),
        lambda: Game.deal([1, 2, 3]),
        lambda: Game.deal([["A"], "B", "C"]),
        lambda: Game.deal(ABC, 6),
        lambda: Game.deal(ABC, [None] * 6),
        lambda: Game.deal(ABC, [[]] * 6),
        lambda: Game.deal(ABC, seed=0.5),
        lambda: Game.deal(ABC, rules="box"),
        lambda: Game.deal(ABC, piles=["artifacts"]),
        lambda: Game.deal(ABC, piles={"artifacts": "claw-of-the-werewolf"}),
        lambda: Game.arrange(ABC),
        lambda: Game.arrange(dict.fromkeys(ABC), ["seer"] * 3),
        lambda: Game.arrange(dict.fromkeys(ABC, "seer"), None),
        lambda: Game.deal(ABC).view(0),
        lambda: Game.deal(ABC).view("A", call="1"),
        lambda: Game.from_json({}),
        lambda: Rules.load(None),
        lambda: Rules.load("a\0.yaml"),
        lambda: Rules.load("x" * 5000 + ".yaml"),
        lambda: Rules.load("/"),
        lambda: Rules.load(roles=7),
        lambda: Rules.load(options=["abstain"]),
        lambda: Rules.load(options={"abstain": "no"}),
        lambda: BOX.variant(7),
        lambda: BOX.suggested_deck("3"),
        lambda: BOX.suggested_deck(3, 7),
        lambda: BOX.check_deck(None, 3),
        lambda: BOX.check_deck([], None),
    ],
)
def test_a_bad_argument_is_a_rules_error(call):
    with pytest.raises(RulesError):
        call()


@pytest.mark.parametrize("name", ["", " ", "a", "Pass", "center 7", "B\n", "Left"])
def test_a_name_that_could_be_misread_is_refused(name):
    with pytest.raises(RulesError) as caught:
        Game.deal(["A", "B", name], ["village-idiot"] * 6)
    assert caught.value.kind == "bad-name"


@pytest.mark.parametrize(
    ("seed", "cards"),
    [
        (0, "werewolf drunk mason robber seer curator void-of-nothingness cudgel-of-the-tanner"),
        (7, "seer robber mason drunk curator werewolf cudgel-of-the-tanner mask-of-muting"),
        (
            -1180591620717411303424,
            "werewolf robber seer mason curator drunk brand-of-the-villager shroud-of-shame",
        ),
        (
            "full moon",
            "robber mason drunk seer curator werewolf mask-of-muting brand-of-the-villager",
        ),
    ],
)
def test_a_seed_gives_the_same_deal_for_good(seed, cards):
    deck = ["werewolf", "seer", "robber", "curator", "drunk", "mason"]
    game = Game.deal(ABC, deck, seed)
    assert " ".join([*game.dealt.values(), *game._record().piles[0][1][:2]]) == cards
    assert Game.deal(ABC, deck[::-1], seed) == game


def test_every_order_of_the_cards_is_as_likely():
    assert len({tuple(ordered(range(5), number)) for number in range(120)}) == 120
    assert len({Game.deal(names(10)) for _ in range(5)}) > 1


@pytest.mark.parametrize("ruleset", BOX.rulesets)
def test_every_suggested_deck_can_be_dealt(ruleset):
    rules = Rules.load(ruleset)
    for name in rules.deck_names:
        for players in rules.players:
            deck = rules.suggested_deck(players, name)
            assert Counter(Game.deal(names(players), name, rules=rules).deck) == Counter(deck)
            assert rules.check_deck(deck, players) == ()


def test_a_deck_check_gives_every_reason():
    faults = Rules.load("table-party").check_deck(["Seer", "hunter", "robbr"], 3)
    assert [f.kind for f in faults] == ["wrong-deck-size", "role-not-allowed", "unknown-role"]
    assert faults[2].data["suggestion"] == "robber"
    assert [f.kind for f in BOX.check_deck(["seer"] * 14, 11)] == ["wrong-player-count"]


def test_the_lobby_lists_roles_in_wake_order_as_json():
    lobby = Rules.load("table-party").to_dict()
    assert json.loads(json.dumps(lobby)) == lobby
    assert [role["wake"] for role in lobby["roles"]] == ["2", "5", "6", "7", "9", None, None]
    assert (AWKWARD.roles["fence"].box, AWKWARD.roles["seer"].box) == (None, "base")


def test_rules_are_equal_when_their_content_is():
    assert {Rules.load("BOX", options={"Lone Wolf": True}), BOX} == {BOX}
    assert len({BOX, BOX.variant(options={"abstain": True}), AWKWARD}) == 3
    assert pickle.loads(pickle.dumps(AWKWARD)) == AWKWARD


def test_a_call_has_a_turn_for_each_player_who_may_be_asked_in_it():
    deck = ["robber", "robber", "copycat", "minion", "villager", "villager"]
    # The Copycat robs only if one of the Robbers lies in the centre.
    assert [call.turns for call in Game.deal(ABC, deck).calls] == [1, 1, 2]


def test_the_outcome_says_why():
    outcome = play("hunter werewolf lycan seer", votes="BCAB", rules=AWKWARD).outcome
    assert outcome.tally == {"A": 2, "B": 2, "C": 1, "D": 0}
    outcome = play("hunter werewolf seer", votes="BAA").outcome
    assert [(d.kind, d.by, d.source) for d in outcome.deaths.values()] == [
        ("vote", None, None),
        ("killed", "A", "hunter"),
    ]
    assert outcome.reasons == dict.fromkeys(ABC, "a wolf died")


def test_the_story_points_out_what_was_outdated_and_nothing_else():
    story = play("minion werewolf seer robber", C="A", D="B").story()
    assert story.split("outdated by dawn\n  ")[1] == (
        "A found B among the wolves. By dawn B's card was a Robber."
    )
    assert "Seer (copied): A looked at C's card" in play("doppelganger seer mason", A="B C").story()


def test_a_games_roles_are_told_without_what_its_deck_rules_out():
    game = Game.deal(["A", "B", "C"])
    assert set(game.roles) == set(game.deck)
    assert "Epic Battle" in game.rules.roles["villager"].wins
    assert "Epic Battle" not in game.roles["villager"].wins
