"""The editor's half of the playground, through the worker's own entrance."""

import json
from tempfile import gettempdir

import pytest
from authoring import HOUSE

from onuw_rules import Rules
from onuw_rules.playground import desk
from onuw_rules.playground.drafts import MOST_LETTERS
from onuw_rules.playground.starters import starters

STARTERS = {each["name"]: each["text"] for each in starters(HOUSE)}
OWL = "name: Night Owl\nteam: village\nwake: 5.5\nnight: {view: neighbour}\n"


def ask(method, text, **arguments):
    return json.loads(
        desk.answer(json.dumps({"method": method, "text": text, "arguments": arguments}))
    )


def test_a_sound_role_has_its_card_and_its_narration_and_a_file_that_loads(tmp_path):
    review = ask("read", OWL)["result"]
    card = review["entries"][0]["card"]
    assert (card["rule"], card["foot"]) == ("You must look at a neighbour's card.", "Village · 5.5")
    assert [line["id"] for line in card["narration"]] == ["wake", "rule", "close-eyes"]
    assert review["file"] == "night-owl.yaml"
    (tmp_path / review["file"]).write_text(OWL)
    assert "night-owl" in Rules.load(roles=tmp_path).roles


def test_every_fault_has_its_line():
    misspelt = OWL.replace("village", "vilage").replace("neighbour", "nieghbour")
    faults = ask("read", misspelt)["faults"]
    assert [fault["line"] for fault in faults] == [2, 4]
    assert "Did you mean 'village'?" in faults[0]["message"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Nothing.",
        "name: [",
        "name: '???'",
        "- a",
        "\ud800",
        "\0",
        "name: Seer",
        f"{OWL}---\n{OWL}",
        "a: " * 999,
    ],
)
def test_junk_is_a_fault_that_names_no_folder(text):
    (fault, *_) = ask("read", text)["faults"]
    assert fault["message"] and gettempdir() not in fault["message"]


def test_too_long_a_text_is_refused():
    (fault,) = ask("read", OWL + "#" * MOST_LETTERS)["faults"]
    assert fault["kind"] == "too-large"


def test_a_trap_is_a_warning():
    (warning,) = ask("read", OWL.replace("neighbour", "neighbour, as: prey"))["result"]["warnings"]
    assert "Nothing uses the name 'prey'" in warning["message"]


def test_games_are_played_only_on_request():
    quick, thorough = (ask("read", OWL, with_games=each)["result"] for each in (False, True))
    played = "It played 300 random games without a fault."
    assert thorough["entries"][0]["told"] == [*quick["entries"][0]["told"], played]


def test_a_ruleset_in_the_text_is_the_one_in_use():
    text = f"{OWL}---\nkind: ruleset\nname: Ours\nextends: box\nplayers: [3, 14]"
    assert ask("lobby", text)["result"]["players"] == [3, 14]


@pytest.mark.parametrize("name", STARTERS)
@pytest.mark.slow
def test_each_starter_is_sound_and_plays_to_a_picture(name):
    text = STARTERS[name]
    role = ask("read", text)["result"]["entries"][0]["id"]

    def after(choices):
        return ask("play", text, roles=[role], seed=1, choices=choices)["result"]

    choices = []
    while (moment := after(choices))["prompt"]:
        choices.append(moment["prompt"]["options"][0])
    assert choices and moment["ending"]["picture"].startswith("<svg")
