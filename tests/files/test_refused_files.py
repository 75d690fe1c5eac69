"""The model-labelled faulty files of refused.yaml."""

import io
from pathlib import Path

import pytest
import yaml

from onuw_rules import RulesError
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games

CASES = yaml.safe_load(Path(__file__).with_name("refused.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_faulty_file_is_refused_with_its_line_and_what_is_wrong(case):
    with pytest.raises(RulesError, match=r"^game\.yaml:\d+: ") as caught:
        list(read_games(io.BytesIO(case["text"].encode()), "game.yaml", RuleSource()))
    assert all(word.lower() in str(caught.value).lower() for word in case["refused"])
