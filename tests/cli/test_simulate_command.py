"""`onuw simulate`."""

import json

import pytest

from onuw_rules.cli import main


@pytest.mark.parametrize("deck", ["daybreak", "bonus", "vampire"])
def test_each_teams_win_rate_lies_within_its_interval(deck, capsys):
    assert main(f"simulate --players 10 --games 200 --seed 1 --deck {deck} --json".split()) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["games"] == 200
    assert "village" in found["win-rate"] and found["interval"].keys() == found["win-rate"].keys()
    assert all(low <= found["win-rate"][t] <= high for t, (low, high) in found["interval"].items())
