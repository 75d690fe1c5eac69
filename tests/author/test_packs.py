"""A pack: several declarations, pictures, and game files as tests."""

import base64
from pathlib import Path

import pytest
from authoring import onuw, unwrapped

from onuw_rules import Game, Rules, RulesError
from onuw_rules.author import checker

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
PACK = """\
name: Jinx
author: Mara
manners: You must hum.
team: village
wake: 5.5
night: {give: curse, to: other-player}
---
kind: tokens
name: Spell
tokens: {curse: {name: Curse, vote: {vote-counts: 0}}}
"""
GAME = """\
deal: {A: jinx, B: mason, C: mason}
centre: [seer, seer, seer]
night: {A: B}
votes: {A: C, B: C, C: A}
expect: %s
"""


@pytest.fixture(autouse=True)
def ours(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checker, "GAMES", 2)
    monkeypatch.setattr(checker, "_FEWEST_GAMES", 2)
    Path("ours").mkdir()
    Path("ours/pack.yaml").write_text(PACK, "utf-8")


def test_one_file_carries_a_role_and_its_token_into_a_save():
    rules = Rules.load(roles="ours/pack.yaml")
    jinx = rules.roles["jinx"]
    assert (jinx.author, jinx.manners, jinx.picture) == ("Mara", "You must hum.", None)
    save = Game.deal(["A", "B", "C"], ["jinx"] * 6, rules=rules).to_json()
    Path("ours/pack.yaml").unlink()
    assert "curse" in Game.from_json(save).rules.tokens


def test_a_fault_in_a_later_declaration_has_its_own_line():
    Path("ours/pack.yaml").write_text(PACK.replace("vote-counts", "vote-cuonts"), "utf-8")
    assert "pack.yaml:10: Unknown" in onuw("check", "ours").err


@pytest.mark.parametrize(
    "expect",
    [
        "{dead: []}",
        "{winners: [c, B, A], teams: {A: Village}}",
        "{tokens: {spell: {B: Curse}}, met: {B: C, C: B}}",
    ],
)
def test_a_game_that_goes_as_expected_passes(expect):
    Path("ours/game.yaml").write_text(GAME % expect, "utf-8")
    assert onuw("resolve", "ours/game.yaml", "--roles", "ours")[::2] == (0, "")
    for path in ("ours", "ours/pack.yaml"):
        assert "game.yaml: 1 game went as it should." in unwrapped(onuw("check", path).out)


@pytest.mark.parametrize(
    ("expect", "status", "says"),
    [
        ("{dead: [C]}", 1, """game.yaml:5: 'dead' was to be ["C"], and is []."""),
        ("{winners: [A]}", 1, "'winners' was to be"),
        ("{final: {A: mason}}", 1, "'final' was to be"),
        ("{met: {B: [C]}}", 1, "'met' was to be"),
        ("{winers: [A]}", 2, "Did you mean 'winners'?"),
        ("{teams: {Z: village}}", 2, "Unknown player 'Z'"),
    ],
)
def test_a_game_that_goes_otherwise_says_how(expect, status, says):
    Path("ours/game.yaml").write_text(GAME % expect, "utf-8")
    for words in (("resolve", "ours/game.yaml", "--roles", "ours"), ("check", "ours")):
        run = onuw(*words)
        assert run.status == status
        assert says in run.err


def pictured(name, data=PNG):
    Path("ours/jinx.png").write_bytes(data)
    Path("ours/pack.yaml").write_text(f"picture: {name}\n{PACK}", "utf-8")


@pytest.mark.no_cover
@pytest.mark.slow
def test_a_picture_is_on_the_card_and_the_page():
    pictured("jinx.png")
    page = onuw("cards", "jinx", "jinx", "--roles", "ours").out
    assert page.count(base64.b64encode(PNG).decode()) == 1
    assert onuw("docs", "--out", "pages", "--roles", "ours").status == 0
    assert Path("pages/emblems/roles/jinx.png").read_bytes() == PNG


@pytest.mark.parametrize(
    ("name", "data", "says"),
    [
        ("jinx.png", b"<svg><script>alert(1)</script></svg>", "not a PNG, JPEG or WebP"),
        ("jinx.png", PNG + bytes(500_000), "over 500,000 bytes"),
        ("lost.png", PNG, "no picture 'lost.png'"),
        ("../outside.png", PNG, "not in the pack"),
    ],
    ids=["script", "large", "missing", "outside"],
)
def test_any_other_picture_is_refused(name, data, says):
    Path("outside.png").write_bytes(PNG)
    pictured(name, data)
    with pytest.raises(RulesError, match=rf"pack.yaml:1: .*{says}"):
        Rules.load(roles="ours")
