import pytest
from tabletop import BOX, house_rules

from onuw_rules import Game
from onuw_rules.language.wording.rules import goal_of, step_rule
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.text import say


@pytest.mark.parametrize(
    ("role", "text"),
    {
        "robber": "You may swap your card with another player's, then look at your new card.",
        "seer": "You may look at another player's card or two centre cards.",
        "drunk": "You must swap your card with a centre card. You do not see what you move.",
        "tanner": "You sleep through the night. You win if you die. Your death keeps every "
        "evil team from winning.",
        "hunter": "You sleep through the night. If you die, the player you vote for dies too.",
        "beholder": "You learn who the Seer and the Apprentice Seer are. "
        "Then you may look at their cards.",
        "witch": "You may look at a centre card. If you do, you must swap that card with any "
        "player's. You may choose yourself.",
        "revealer": "You may look at another player's card (not one that is face up). "
        "If it is not a wolf, a vampire, an alien, a villain, a Tanner, a Synthetic Alien or a Mad "
        "Scientist, you turn it face up.",
    }.items(),
)
def test_a_rule_reads_as_written_by_a_person(role, text):
    assert BOX.roles[role].text == text


def test_a_rule_follows_the_options():
    assert "centre card" in BOX.roles["werewolf"].text
    assert "centre" not in BOX.variant(options={"lone-wolf": False}).roles["werewolf"].text
    assert "you survive" in BOX.variant(options={"minion-must-survive": True}).roles["minion"].text


def test_a_goal_leaves_out_what_the_deck_cannot_bring():
    book = BOX._book

    def goal(*deck):
        return say(goal_of(book, book.roles["werewolf"], [book.roles[card] for card in deck]))

    assert goal("werewolf") == "You win if there is a wolf among the players and no wolf dies."
    assert "Tanner" in goal("werewolf", "curator")
    assert "Epic Battle" in goal("werewolf", "villager", "count")
    assert "Epic Battle" not in goal("werewolf", "cursed", "paranormal-investigator")


def test_a_prompt_says_what_an_earlier_step_named():
    game = Game.arrange({"A": "witch", "B": "villager", "C": "villager"}, ["villager"] * 3)
    text = game.act("A", "centre-1").prompts[0].text
    assert text == "Swap the centre card you looked at with any player's."


def test_a_refusal_speaks_in_the_third_person():
    book = BOX._book
    seer = book.roles["seer"]
    rule = say(step_rule(book, seer, seer.night[0]))
    assert rule == "The Seer looks at another player's card or two centre cards"


@pytest.mark.parametrize(
    ("condition", "held", "failed"),
    [
        ("{dead: self}", "they died", "they survived"),
        ("{alive: [wolf, tanner]}", "no wolf or Tanner died", "a wolf or a Tanner died"),
        ("{alive: players}", "nobody died", "somebody died"),
        ("{somebody: voters, is: wolf}", "a wolf voted for them", "no wolf voted for them"),
        ("{nobody: teammates}", "they had no teammate", "they had a teammate"),
        ("{during: epic-battle}", "it was an Epic Battle", "it was not an Epic Battle"),
    ],
)
def test_a_fact_is_told_either_way(condition, held, failed):
    book = house_rules({"odd": f"{{name: Odd, team: own, wins: {condition}}}"})._book
    test = book.teams["odd"].wins[0].needs
    wording = VoteWording(book, past=True)
    assert [say(test.describe(wording, holds)) for holds in (True, False)] == [held, failed]


def night_rule(steps):
    rules = house_rules({"odd": f"{{name: Odd, team: village, wake: 1, night: {steps}}}"})
    return rules.roles["odd"].text


def test_names_of_the_same_kind_are_told_apart():
    steps = "[{view: neighbour, as: x}, {view: other-player, as: y}, {tap: x}, {tap: y}]"
    assert night_rule(steps).endswith(
        "tap the first player you looked at, then tap the second player you looked at."
    )


def test_braces_in_a_name_are_not_a_template():
    odd = "{name: 'O{dd}', team: village, wake: 1, night: [{meet: odd, as: x}, sleep, {tap: x}]}"
    rules = house_rules({"odd": odd})
    assert "tap the O{dd}s you found" in rules.roles["odd"].text


def test_a_player_still_wakes_somebody_whose_steps_are_all_ruled_out():
    steps = "{rouse: neighbour, then: {if: {option: abstain}, then: {view: centre}}}"
    assert night_rule(steps) == "You must wake a neighbour."


@pytest.mark.parametrize(
    "steps",
    [
        "{repeat: [{view: other-player}, {if: {option: abstain}, then: {view: centre}}]}",
        "{repeat: {view: other-player}, until: {option: abstain}, then: {view: centre}}",
    ],
)
def test_a_repeat_leaves_out_what_the_options_rule_out(steps):
    assert night_rule(steps) == night_rule("{repeat: {view: other-player}}")


def test_a_name_that_a_condition_lists_twice_is_said_once():
    look = "{view: neighbours, as: beside}"
    twice = f"[{look}, {{if: {{somebody: [beside, beside], is: wolf}}, then: {{view: centre}}}}]"
    assert "If any of your neighbours' cards is a wolf, you must" in night_rule(twice)
