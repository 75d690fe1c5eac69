"""Roles, names and choices as people type them."""

import json
import zipfile

import pytest
from tabletop import BOX, ROOT, house_rules, names, play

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
    assert [rules._role(each).id for each in typed] == [
        *("fool", "fool", "seer", "alphawolf", "alpha-wolf")
    ]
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


@pytest.fixture
def onuw(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(words, files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return main(words.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("resolve", "centre: seer seer seer\ndeal:\n  Ben: mason\n  {}: mason\n  Cleo: mason"),
        ("deduce", "claims:\nplayers:\n- Ben\n- {}\n- Cleo"),
    ],
)
def test_a_command_warns_of_names_that_look_the_same_and_goes_on(onuw, command, text):
    status, out, err = onuw(f"{command} a.yaml --json", {"a.yaml": text.format(f"Ben{ZERO_WIDTH}")})
    assert (status, "Cleo" in json.loads(out)["final"]) == (0, True)
    assert err.startswith(f"a.yaml:4: warning: The name 'Ben{ZERO_WIDTH}' looks the same as 'Ben'")


def test_play_warns_of_a_name_that_looks_like_a_bots(onuw, monkeypatch):
    monkeypatch.setattr("onuw_rules.cli.play.Terminal.play", lambda terminal: None)
    assert onuw(f"play Ada{ZERO_WIDTH}", {})[2].startswith("warning: The name 'Ada' looks the same")


MARA = (ROOT / "docs" / "mara.yaml").read_text("utf-8")


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("name", "text", "sort"),
    [
        ("mara.yaml", MARA, "a game file"),
        ("games (old).yaml", f"{MARA}---\n{MARA}", "a game file"),
        ("claims.yaml", "players: [A, B, C]\nclaims: {}", "a claims file"),
        ("save.json", Game.deal(ABC).to_json(), "a saved game"),
        ("schema.json", '{"$schema": "x", "type": "object"}', "a JSON Schema"),
    ],
    ids=lambda value: value[:12],
)
def test_another_sort_of_file_in_a_folder_of_roles_is_one_fault(onuw, name, text, sort):
    files = {"ours/odd.yaml": "name: Odd\nteam: village", f"ours/{name}": text}
    for command in ("roles --roles ours", "check ours"):
        status, _, err = onuw(command, files)
        assert (status, err.count("\n")) == (2, 1)
        assert f"{name}:1: This is {sort}, not a rule file." in err


def test_a_zip_must_be_unpacked(onuw, tmp_path):
    with zipfile.ZipFile(tmp_path / "ours.zip", "w") as archive:
        archive.writestr("odd.yaml", "name: Odd\nteam: village")
    for command in ("roles --roles ours.zip", "check ours.zip", "resolve ours.zip"):
        assert onuw(command, {})[2].startswith("ours.zip:1: This is a zip or other archive")


@pytest.mark.usefixtures("either_parser")
def test_curly_quotes_round_a_text_are_quotes_and_inside_it_are_kept():
    name, note = "\u201cWho?, Me\u201d", "He says \u201cboo\u201d"
    rules = house_rules({"odd": f"{{name: {name}, team: village, notes: [{note}, Why?]}}"})
    assert (rules.roles["odd"].name, rules.roles["odd"].notes) == ("Who?, Me", (note, "Why?"))
    prose = 'name: Odd\nteam: village\nnotes: "Say, \u201cboo\u201d, twice"'
    assert house_rules({"odd": prose}).roles["odd"].notes == ("Say, \u201cboo\u201d, twice",)


@pytest.mark.parametrize("twin", ["\u201cBen\u201d", "\u2018ben\u2019"])
def test_curly_quotes_that_tell_two_players_apart_stay(onuw, twin):
    out = onuw("deduce a.yaml --json", {"a.yaml": f"players: [Ben, {twin}, Cleo]"})[1]
    assert list(json.loads(out)["teams"]) == ["Ben", twin, "Cleo"]
