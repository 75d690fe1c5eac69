"""Players who are wrong about their own card, or about what they see and do."""

import pytest
from tabletop import final, house_rules, play, saw

from onuw_rules import Game, RulesError, deduce, script

RULES = house_rules(
    {
        "cursed-one": "name: Cursed One\nteam: werewolf\ndealt-as: villager",
        "quack": "name: Quack\nteam: village\ndealt-as: seer\naddled: true",
        "poisoner": "name: Poisoner\nteam: werewolf\nwake: 1\n"
        "night: {give: venom, to: other-player}",
        "venom": "kind: tokens\nname: Venom\nsecret: true\n"
        "tokens: {venom: {name: Venom, addled: true}}",
    }
)


def test_a_player_cannot_tell_their_card_from_the_one_that_it_is_dealt_as():
    one = play("cursed-one villager seer", C="A", rules=RULES)
    other = play("villager cursed-one seer", C="A", rules=RULES)
    assert one.view("A") == other.view("A") and one.view("A").text == other.view("A").text
    assert (saw(one, "C"), one.report()["teams"]["A"]) == ([("A", "cursed-one")], "werewolf")


def test_deduction_allows_for_it():
    game = play("cursed-one villager mason", "seer robber drunk", rules=RULES)
    assert deduce(game.view("A")).dealt["A"] == pytest.approx({"cursed-one": 0.5, "villager": 0.5})


def test_an_addled_player_sees_what_chance_gives():
    more = {"chance": {"A": "tanner"}}
    false = play("quack mason seer", "tanner hunter prince", A="B", rules=RULES, more=more)
    true = play("seer tanner quack", "mason hunter prince", A="B", rules=RULES)
    assert saw(false, "A") == [("B", "tanner")] and false.view("A") == true.view("A")
    odds = deduce(false.view("A"))
    assert odds.dealt["A"]["quack"] > 0 and odds.final["B"]["mason"] > 0
    assert Game.from_json(false.to_json()) == false


def test_a_token_addles_its_holder_who_then_moves_nothing():
    more = {"chance": {"B": "poisoner"}}
    game = play("poisoner robber tanner", A="B", B="C", rules=RULES, more=more)
    assert (final(game), saw(game, "B")) == ("poisoner robber tanner", [("B", "poisoner")])
    game = play("poisoner robber tanner", A="C", B="C", rules=RULES)
    assert (final(game), saw(game, "B")) == ("poisoner tanner robber", [("B", "tanner")])


def test_whoever_copies_an_addled_role_is_addled():
    more = {"chance": {"A": "tanner", "B": "tanner"}}
    game = play(
        "doppelganger quack mason", "tanner seer seer", A=["B", "C"], B="C", rules=RULES, more=more
    )
    assert saw(game, "A") == [("B", "quack"), ("C", "tanner")]


def test_a_player_who_is_cured_sees_truly_again():
    cup = "{water: {name: Water}, wine: {name: Wine, addled: true}}"
    look = "{view: left-neighbour}"
    steps = f"[{{give: wine, to: self}}, {look}, {{give: water, to: self}}, {look}]"
    rules = house_rules(
        {
            "cup": f"kind: tokens\nname: Cup\nstarts-as: water\ntokens: {cup}",
            "x": f"name: X\nteam: village\nwake: 1\nnight: {steps}",
        }
    )
    game = play("x tanner hunter", rules=rules, more={"chance": {"A": "hunter"}})
    assert saw(game, "A") == [("B", "hunter"), ("B", "tanner")]


def test_the_script_never_calls_such_a_role_by_name():
    spoken = [line.text for line in script(["quack", "seer"], RULES) if not line.aside]
    assert not any("Quack" in text or "Seer" in text for text in spoken)
    assert sum(text.startswith("Whoever I tap, wake up") for text in spoken) == 2


def test_it_has_no_night_of_its_own():
    with pytest.raises(RulesError, match="would tell the player"):
        house_rules({"x": "name: X\nteam: village\ndealt-as: seer\nwake: 9\nnight: {view: self}"})
