"""Roles, names and choices as people type them."""

import json

import pytest
from tabletop import BOX, house_rules, names, play

from onuw_rules import Claim, Game, IllegalChoice, Rules, RulesError, deduce
from onuw_rules.cli import main

ABC, SEERS = names(3), ["seer"] * 3
ZERO_WIDTH = "\N{ZERO WIDTH SPACE}"


@pytest.mark.parametrize(
    ("typed", "id_"),
    [
        *((name, "paranormal-investigator") for name in ("P.I.", "p. i.", "PI")),
        ("The Master", "master"),
        ("the-count", "count"),
        ("alphawolf", "alpha-wolf"),
        ("VillageIdiot", "village-idiot"),
        ("Trouble Maker", "troublemaker"),
    ],
)
def test_a_role_is_known_by_any_of_its_names(typed, id_, capsys):
    assert Game.deal(ABC, [typed] * 6).deck == (id_,) * 6
    assert Game.arrange(dict.fromkeys(ABC, typed), SEERS).dealt["A"] == id_
    assert deduce(ABC, {"A": {"dealt": typed}}, deck=[id_, *["mason"] * 5]).dealt["A"] == {id_: 1}
    assert Claim(dealt=typed).text(BOX) == Claim(dealt=id_).text(BOX)
    ruleset = {"kind": "ruleset", "roles": [typed], "decks": {"ours": [[typed] * 6]}}
    ours = house_rules({"ours": json.dumps(ruleset)}, "ours")
    assert (list(ours.roles), ours.suggested_deck(3)) == ([id_], (id_,) * 6)
    assert main(["roles", typed]) == 0
    assert f"({id_})" in capsys.readouterr().out


def test_a_line_of_centre_cards_may_have_other_names():
    game = play("seer seer seer", "mysticwolf P.I. seer")
    assert game.report()["centre"] == ["mystic-wolf", "paranormal-investigator", "seer"]


def test_a_house_roles_names_are_its_own_and_never_hide_an_id():
    rules = house_rules(
        {
            "fool": "name: King's Fool\nteam: village\nalso-called: [Jester, Seer, The Count]",
            "alphawolf": "name: Other\nlike: fool",
        }
    )
    typed = ["King\u2019s Fool", "jester", "seer", "alphawolf", "Alpha Wolf"]
    found = [rules._role(each).id for each in typed]
    assert found == ["fool", "fool", "seer", "alphawolf", "alpha-wolf"]
    with pytest.raises(RulesError, match="'The Count' could mean count or fool"):
        rules._role("The Count")


def test_tokens_options_and_rulesets_may_be_run_together_too():
    assert Rules.load("TableParty", options={"lonewolf": False}) == BOX.variant(
        "table-party", {"lone-wolf": False}
    )
    assert BOX.variant("tableparty").ruleset == "table-party"
    game = play("curator seer seer", A="B", pile="maskofmuting")
    assert game.report()["tokens"] == {"artifact": {"B": "mask-of-muting"}}
    claim = {"A": {"saw-tokens": [["A", "Mark of the Vampire"]]}}
    assert deduce(ABC, claim, deck=["vampire", *["mason"] * 5]).teams["A"] == {"vampire": 1}


def troublemaker(*others):
    return Game.arrange({"A": "troublemaker", **dict.fromkeys(others, "villager")}, SEERS)


@pytest.mark.parametrize(
    "choice", ["centre-1 centre-2", "Center 2, centre1", ["centre-1 centre-2"]]
)
def test_a_choice_may_be_one_string(choice):
    game = Game.arrange({"A": "seer", "B": "mason", "C": "mason"}, SEERS)
    assert game.prompts[0].accepts(choice)
    assert game.act("A", choice) == game.act("A", ["centre-1", "centre-2"])


def test_a_string_is_cut_at_the_names_and_never_by_a_guess():
    game = troublemaker("Mary", "Mary Ann", "Ann Lee", "Lee")
    assert game.act("A", "Lee Mary Ann") == game.act("A", ["Mary Ann", "Lee"])
    with pytest.raises(IllegalChoice, match="could mean") as caught:
        game.act("A", "Mary Ann Lee")
    assert caught.value.kind == "ambiguous-words"


def test_two_names_are_not_run_together_into_a_label():
    game = Game.arrange({"A": "gremlin", "Mark": "villager", "S": "villager"}, SEERS)
    assert game.act("A", "cards Mark S") == game.act("A", ["cards", "Mark", "S"])


def test_a_curly_apostrophe_does_for_a_straight_one_unless_both_are_seated():
    straight, curly = "O'Neil", "O\u2019Neil"
    for seated, typed in ((straight, curly), (curly, straight)):
        game = troublemaker("B", seated)
        assert game.act("A", f"B {typed}") == game.act("A", ["B", seated])
        assert game.view(typed).player == seated
    assert troublemaker(straight, curly).view(curly).player == curly


@pytest.mark.parametrize(
    ("twin", "says"),
    [
        (f"Ben{ZERO_WIDTH}", "U+200B, zero width space"),
        ("B\N{SOFT HYPHEN}en", "U+00AD"),
        ("ben\N{VARIATION SELECTOR-16}", "U+FE0F"),
        ("Ben \N{HANGUL FILLER}", "U+3164"),
        ("\N{CYRILLIC CAPITAL LETTER VE}en", "cyrillic capital letter ve"),
        ("\N{MATHEMATICAL SANS-SERIF CAPITAL B}en", "U+1D5A1"),
        (ZERO_WIDTH, "cannot be seen"),
    ],
)
def test_a_name_that_looks_like_another_is_a_fault_but_can_be_dealt(twin, says):
    (fault,) = BOX.check_names(["Ben", "Cleo", twin])
    assert (fault.kind, fault.data, says in fault.message) == ("bad-name", {"name": twin}, True)
    assert Game.deal(["Ben", "Cleo", twin]).players[2] == twin


def test_a_check_of_names_gives_every_reason_and_no_other():
    assert BOX.check_names(["Zoe", "Zoë", "Юля", "Yulia", "李", "🐺", "Ann", "A nn"]) == ()
    assert [f.data["name"] for f in BOX.check_names(["A", "a", "", "Pass"])] == ["a", "", "Pass"]
