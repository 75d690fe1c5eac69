"""The files that people wrote for a release, which must mean the same for good."""

import json

import pytest
from authoring import onuw
from tabletop import BOX, ROOT

from onuw_rules import in_language

RELEASED = ROOT / "tests" / "released"


def test_a_game_file_role_and_ruleset_of_1_0_give_the_same_report():
    run = onuw("resolve", RELEASED / "game.yaml", "--roles", RELEASED / "house", "--json")
    expected = json.loads((RELEASED / "results.json").read_bytes())["game"]["report"]
    assert json.loads(run.out).items() >= expected.items()


@pytest.mark.parametrize("games", ["games.yaml", "pack.games.jsonl"])
def test_games_with_the_words_of_1_1_end_as_they_expect(games):
    run = onuw("resolve", RELEASED / "1.1" / games, "--roles", RELEASED / "1.1" / "pack.yaml")
    assert (run.status, run.err) == (0, "")


def test_a_claims_file_of_1_1_gives_the_same_odds():
    found = json.loads(onuw("deduce", RELEASED / "1.1" / "claims.yaml", "--json").out)
    wolves = [found["final"][player]["werewolf"] for player in ("Ada", "Ben", "Cleo")]
    assert wolves == pytest.approx([0.009267, 0.250999, 0.453024], abs=1e-6)


def test_a_catalogue_of_1_1_still_translates(monkeypatch):
    monkeypatch.setenv("ONUW_CATALOGUES", str(RELEASED / "1.1" / "catalogues"))
    with in_language("xx"):
        assert BOX.roles["seer"].name == "Seherin"
