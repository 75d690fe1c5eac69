"""Fixing, leaving out and saving what is announced."""

from random import Random

import pytest
from tabletop import house_rules, moments, play

from onuw_rules import Game, RulesError, deduce, sample

DEAL, CENTRE = {"A": "rascal", "B": "psychic", "C": "alien"}, ["blob", "mason", "mason"]


def test_it_is_heard_at_its_call_and_shown_in_views_prompts_and_the_story():
    fixed = {"Alien": ["stare"], "psychic": ["Odd"], "rascal": ["rob", "left"]}
    game = Game.arrange(DEAL, CENTRE, announced=fixed)
    assert game.view("C").announced == {"alien": ["stare"], "psychic": ["odd"]}
    assert game.view("C", call=0).announced == {"alien": ["stare"]}
    game = game.act("B", "pass")
    assert game.prompts[0].text.startswith("You may swap your card with your left neighbour's")
    assert game.prompts[0].options == (("yes",), ("pass",))
    sentence = (
        'Everyone heard the instruction for the Rascal: "You may swap your card with your left'
    )
    assert sentence in game.view("C").text and sentence in game.story()


def test_what_is_fixed_for_later_survives_a_save():
    game = Game.arrange(
        DEAL, CENTRE, announced={"alien": ["each-views", "any"], "blob": ["each-2"]}
    )
    opened = Game.from_json(game.to_json())
    assert opened == game
    assert moments(opened, Random(1))[-1].announced == moments(game, Random(1))[-1].announced
    assert moments(opened, Random(1))[-1].announced["blob"] == ["each-2"]


@pytest.mark.parametrize(
    ("announced", "says"),
    [
        ({"rascal": ["rob", "nieghbour"]}, "Did you mean 'neighbour'"),
        ({"rascal": ["rob", "higher"]}, "higher"),
        ({"psychic": ["odd", "odd"]}, "leave it out"),
        ({"exposer": ["one"]}, "Nothing is drawn for 'exposer'"),
    ],
)
def test_what_cannot_be_announced_is_refused_before_the_game(announced, says):
    with pytest.raises(RulesError, match=says):
        Game.arrange(DEAL, CENTRE, announced=announced)


def test_a_file_may_leave_out_what_makes_no_difference():
    game = play("mason mason tanner", "rascal blob nostradamus", votes="BCA")
    assert game.announced == {}
    assert Game.from_json(game.to_json()) == game
    assert "announced" not in game.to_yaml()


@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("rascal mason tanner", {"A": "B"}),
        ("blob mason tanner", {"votes": "BCB"}),
        ("nostradamus mason tanner", {"votes": "CCA"}),
    ],
)
def test_a_file_must_give_what_its_result_depends_on(cards, keys):
    with pytest.raises(RulesError, match=f"depends on what was drawn for '{cards.split()[0]}'"):
        play(cards, **keys)


@pytest.mark.parametrize(
    ("cards", "announced"),
    [
        ("oracle mason mason", {"oracle": "swap-centre granted"}),
        ("nostradamus mason mason", {"nostradamus": "village village"}),
    ],
)
def test_a_file_is_told_of_words_that_were_never_drawn(cards, announced):
    with pytest.raises(RulesError, match="never came to draw"):
        play(cards, more={"announced": announced})


def test_a_reports_words_can_be_given_back():
    game = play("oracle mason mason", more={"announced": {"oracle": "swap-centre no"}})
    assert game.report()["announced"] == {"oracle": ["swap-centre", "no"]}


def test_deduction_and_samples_follow_what_was_heard():
    fixed = {"alien": ["stare"], "psychic": ["odd"], "rascal": ["swap-two", "left"]}
    game = Game.arrange(DEAL, CENTRE, announced=fixed).act("B", "A").act("A", "yes")
    view = game.view("B")
    assert deduce(view).final["B"]["psychic"] == pytest.approx(0.5)
    assert all(each.announced == game.announced for each in sample(view, 5, seed=1))


HEAD = "name: X\nteam: village\nwake: 5\n"


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("instruction: {roll: [near, far]}\nnight: {follow: {neer: sleep}}", "Did you mean 'near'"),
        ("night: {follow: {near: sleep}}", "Add 'instruction'"),
        ("instruction: {roll: {a: sleep, b: []}}", "holds a 'roll'"),
        ("narrator: {view: self}", "The narrator has no seat"),
        ("narrator: {tap: players}", "is not watched"),
        ("narrator: {view: centre-1, seen-by: players}", "is not watched"),
        ("narrator: {rouse: other-player, picked-by: chance, then: {view: self}}", "has no seat"),
        ("narrator: {reply: [a, b]}", "is asked nothing"),
    ],
)
def test_a_faulty_announcement_is_refused(lines, says):
    with pytest.raises(RulesError, match=says):
        house_rules({"x": HEAD + lines})


@pytest.mark.parametrize(("card", "expected"), [("nostradamus", True), ("robber", False)])
def test_the_deck_alone_says_whether_a_game_has_announcements(card, expected):
    deck = [card, "seer", "mason", "mason", "tanner", "werewolf"]
    games = [Game.deal(list("ABC"), deck, seed) for seed in range(10)]
    assert {game.has_announcements for game in games} == {expected}
