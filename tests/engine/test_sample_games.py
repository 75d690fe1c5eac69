"""The model-labelled games of cases/."""

import io
import json
from pathlib import Path

import pytest
import yaml

from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games

CASES = Path(__file__).parent / "cases"
SOURCE = RuleSource(roles=(CASES / "house",))


def cases(*files):
    found = []
    for file in files:
        text = (CASES / file).read_text(encoding="utf-8")
        found += yaml.safe_load(text) if ".yaml" in file else map(json.loads, text.splitlines())
    return [pytest.param(case, id=case["name"]) for case in found]


def resolve(text):
    (game,) = read_games(io.BytesIO(text.encode()), "game.yaml", SOURCE)
    return game.report()


def unordered(key, value):
    return {p: sorted(v) for p, v in value.items() if v} if key in ("saw", "met") else value


@pytest.mark.parametrize(
    "case", cases("base.yaml", "expansions.yaml", "house.yaml", "random.jsonl")
)
def test_a_game_ends_as_its_case_expects(case):
    report = resolve(json.dumps(case["game"]))
    for key, expected in case["expect"].items():
        assert unordered(key, report[key]) == unordered(key, expected), key
