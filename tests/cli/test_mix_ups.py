"""What the commands say of names that look alike, and of the wrong sort of file."""

import json
import zipfile

import pytest
from tabletop import ROOT, names

from onuw_rules import Game
from onuw_rules.cli import main

ZERO_WIDTH = "\N{ZERO WIDTH SPACE}"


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
        ("claims.yaml", "players: [A, B, C]\nclaims: {}", "a claims file"),
        ("save.json", Game.deal(names(3)).to_json(), "a saved game"),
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


@pytest.mark.usefixtures("either_parser")
@pytest.mark.no_cover
def test_game_files_in_a_folder_of_roles_are_passed_over_or_run(onuw):
    files = {"ours/odd.yaml": "name: Odd\nteam: village", "ours/a (old).yaml": f"{MARA}---\n{MARA}"}
    assert onuw("roles odd --roles ours", files)[::2] == (0, "")
    status, out, _ = onuw("check ours", files)
    assert status == 0
    assert "a (old).yaml: 2 games" in out


def test_a_zip_must_be_unpacked(onuw, tmp_path):
    with zipfile.ZipFile(tmp_path / "ours.zip", "w") as archive:
        archive.writestr("odd.yaml", "name: Odd\nteam: village")
    for command in ("roles --roles ours.zip", "check ours.zip", "resolve ours.zip"):
        assert onuw(command, {})[2].startswith("ours.zip:1: This is a zip or other archive")


@pytest.mark.parametrize("twin", ["\u201cBen\u201d", "\u2018ben\u2019"])
def test_curly_quotes_that_tell_two_players_apart_stay(onuw, twin):
    out = onuw("deduce a.yaml --json", {"a.yaml": f"players: [Ben, {twin}, Cleo]"})[1]
    assert list(json.loads(out)["teams"]) == ["Ben", twin, "Cleo"]
