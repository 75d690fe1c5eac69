"""Game files, written and read back."""

import gc
import io
import json
from random import Random

import pytest
import yaml
from tables import AWKWARD, HOUSE
from tabletop import ROOT, moments

from onuw_rules import Game, RulesError
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.types import ReportDict

pytestmark = pytest.mark.usefixtures("either_parser")

MARA = (ROOT / "docs" / "mara.yaml").read_text(encoding="utf-8").replace("Eli", "Élie")
AS_JSON = json.dumps(yaml.safe_load(MARA))


def read(text, source=None):
    return read_games(io.BytesIO(text.encode()), "game.yaml", source or RuleSource())


@pytest.mark.parametrize(
    "players",
    [
        ["No", "007", "1:30", "null", "~"],
        ["Mary", "Ann", "Mary Ann", "Ann, Mary", "<<"],
        ["李", "Zoë", "Zoe", "🐺", "a:\xa0b"],
        ["O'Neil", "O\u2019Neil", "Ben", "\u201cBen\u201d", "\u2018Dev\u2019"],
        ["# x", "{y}", "'", "*z", "--- " + "long " * 40 + "name"],
    ],
)
def test_a_game_with_awkward_names_comes_back_from_its_file(players):
    for seed in range(8):
        deck = ["doppelganger", "troublemaker", "cupid", "seer", "marksman", *["curator"] * 3]
        game = moments(Game.deal(players, deck, seed), Random(seed))[-1]
        assert list(read(game.to_yaml())) == [game]


def test_a_choice_that_begins_a_longer_one_comes_back_from_its_file(tmp_path):
    (tmp_path / "glutton.yaml").write_text(HOUSE["glutton"], encoding="utf-8")
    game = Game.arrange({"A": "glutton", "B": "mason", "C": "mason"}, ["seer"] * 3, AWKWARD)
    with pytest.raises(RulesError, match="Finish the night"):
        game.to_yaml()
    game = game.act("A", "centre-2").act("A", "centre-1")
    (again,) = read(game.to_yaml(), RuleSource(roles=(tmp_path,)))
    assert again.report() == game.report()


@pytest.mark.no_cover
@pytest.mark.parametrize("either_parser", ["usual parser"], indirect=True)  # JSON needs neither.
@pytest.mark.slow
def test_a_long_file_is_read_as_it_is_played_and_nothing_piles_up():
    stream = io.BytesIO(
        "".join(f"{AS_JSON.replace('Ben', f'Ben{n}')}\n" for n in range(3500)).encode()
    )
    objects, bytes_read = {}, {}
    for index, _ in enumerate(read_games(stream, "games.jsonl", RuleSource())):
        if index in (3000, 3450):  # By the first of these, the caches are full.
            gc.collect()
            objects[index], bytes_read[index] = len(gc.get_objects()), stream.tell()
    assert objects[3450] - objects[3000] < 200
    assert bytes_read[3000] < bytes_read[3450]


@pytest.mark.parametrize("key", ReportDict.__annotations__)
def test_any_key_of_the_report_may_be_expected_though_this_game_has_nothing_for_it(key):
    text = f"""
deal: {{Ada: villager, Ben: werewolf, Cleo: villager}}
centre: [villager, seer, robber]
votes: {{Ada: Ben, Ben: Ada, Cleo: Ben}}
expect: {{{key}: {{Ada: seer}}}}
"""
    unmet = []
    list(read_games(io.BytesIO(text.encode()), "game.yaml", RuleSource(), unmet=unmet.append))
    assert [(each.kind, each.data) for each in unmet] == [("unmet-expectation", {"key": key})]
