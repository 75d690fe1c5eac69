"""The guide's examples do what the guide says."""

import pytest
from authoring import HOUSE, RULE_FILES
from tabletop import ROOT

from onuw_rules import Game, Rules

RULES = Rules.load(roles=[HOUSE])


def play(cards, night=(), votes="", centre="villager villager tanner"):
    """The players are A, B, C and so on, and `votes` has a letter for each."""
    game = Game.arrange(dict(zip("ABCDE", cards.split(), strict=False)), centre.split(), RULES)
    for said in night:
        game = game.act(said[0], said.split()[1:])
    for player, vote in zip(game.players, votes, strict=False):
        game = game.act(player, vote)
    return game


def told(game, player, kind):
    return [event.data for event in game.view(player).events if event.kind == kind]


@pytest.mark.parametrize("file", RULE_FILES, ids=lambda file: file.stem)
def test_the_guide_or_the_gallery_shows_each_file(file):
    pages = (ROOT / "docs" / page for page in ("house-roles.md", "gallery.md"))
    assert any(file.read_text("utf-8") in page.read_text("utf-8") for page in pages)


def test_the_mayor_alone_can_kill():
    assert play("mayor villager villager", votes="BCA").outcome.dead == ("B",)


def test_the_executioner_wins_by_his_targets_death():
    cards = "executioner villager villager"
    assert play(cards, ["A B"], "BAB").outcome.winners == ("A",)
    assert play(cards, ["A B"], "CCB").outcome.winners == ()


def test_the_robber_inherits_the_executioners_target():
    assert play("executioner villager robber", ["A B", "C A"], "BAB").outcome.winners == ("C",)


@pytest.mark.parametrize(
    ("cards", "wolves"),
    [("villager dream-wolf villager", 0), ("lycan villager dream-wolf", 2)],
)
def test_the_bloodhound_learns_only_a_number(cards, wolves):
    game = play(f"bloodhound {cards}")
    assert [fact["answer"] for fact in told(game, "A", "learnt")] == [wolves]
    assert game.report()["saw"] == {}


def test_the_lycan_looks_like_a_wolf_and_is_none():
    game = play("seer lycan minion", ["A B"], "BAB")
    assert game.report()["saw"] == {"A": [["B", "werewolf"]]}
    assert game.report()["met"] == {}
    assert game.outcome.winners == ("C",)


def test_the_sorceress_finds_the_seer_and_wins_with_the_wolves():
    game = play("sorceress seer werewolf", ["C pass", "B pass"], "BAA")
    assert game.report()["met"] == {"A": ["B"]}
    assert (game.outcome.dead, game.outcome.winners) == (("A",), ("A", "C"))


def test_the_fox_looks_again_only_on_a_cold_trail():
    cards = "fox villager dream-wolf villager"
    assert play(cards, ["A B C"]).phase == "day"
    assert play(cards, ["A B D", "A centre-3"]).report()["saw"] == {"A": [["centre-3", "tanner"]]}


def test_the_guardian_angel_needs_its_ward_alive():
    cards = "guardian-angel villager villager"
    assert play(cards, ["A B"], "CCB").outcome.winners == ("A",)
    assert play(cards, ["A B"], "BAB").outcome.winners == ()
    found = play("drunk villager villager", ["A centre-1"], centre="guardian-angel seer seer")
    assert found.report()["teams"]["A"] == "village"


def test_a_hex_silences_a_vote():
    outcome = play("hex-wolf villager villager", ["A pass", "A B"], "BAA").outcome
    assert (outcome.dead, outcome.winners) == ((), ("A",))


def test_the_gambler_sticks_or_twists():
    cards = "gambler villager villager"
    assert play(cards, ["A stick"]).report()["saw"] == {"A": [["A", "gambler"]]}
    assert play(cards, ["A twist centre-3"]).view("B").face_up == {"A": "tanner"}


def test_twins_meet_and_die_together():
    game = play("twin twin villager", votes="CAA")
    assert game.report()["met"] == {"A": ["B"], "B": ["A"]}
    assert game.outcome.dead == ("A", "B")


def test_the_big_table_seats_fourteen_and_changes_the_sentinel_and_the_seer():
    rules = RULES.variant("big-table")
    assert len(Game.deal([f"P{n}" for n in range(14)], rules=rules).deck) == 17
    deal = {"A": "doppelganger", "B": "sentinel", "C": "seer"}
    game = Game.arrange(deal, ["villager"] * 3, rules).act("B", "pass").act("A", "B")
    game = game.act("A", "pass").act("C", ["A", "centre-1"])
    assert game.report()["saw"]["C"] == [["A", "doppelganger"], ["centre-1", "villager"]]
