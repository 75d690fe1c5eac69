"""`onuw deduce`. The odds in odds.jsonl are model-labelled, by a separate referee."""

import json
from pathlib import Path

import pytest

from onuw_rules.cli import main

CASES = [json.loads(line) for line in Path(__file__).with_name("odds.jsonl").open(encoding="utf-8")]
HEAD = "players: [Mara, Ben, Cleo, Dev, Eli]\n"


@pytest.fixture
def onuw(tmp_path, capsys):
    def run(text, *flags):
        (path := tmp_path / "claims.yaml").write_text(text, encoding="utf-8")
        return main(["deduce", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_referees_odds(case, onuw):
    found = json.loads(onuw(json.dumps(case["question"]), "--json")[1])
    for key, wanted in case["expect"].items():
        if key in ("dealt", "final"):
            wanted = {place: pytest.approx(odds, abs=1e-6) for place, odds in wanted.items()}
        assert found[key] == wanted


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("claims:\n  Mara: {dealt: robbr}", 3, "Did you mean 'robber'"),
        ("claims:\n  Marra: {dealt: robber}", 3, "Did you mean 'Mara'"),
        ("claims:\n  Mara:\n    dealt: seer\n    seen: []", 5, "Unknown key 'seen'"),
        ("claims:\n  Mara:\n    saw: [Ben, seer]", 4, "list of pairs"),
        ("claims:\n  Mara:\n    saw: [[centre-7, seer]]", 4, "not on this table"),
        ("claims:\n  Mara:\n    met: [centre-1]", 4, "Unknown player"),
        ("claims:\n  Mara: {chose: Bob}", 3, "'Bob'"),
        ("claims:\n  Mara: {}\n  mara: {}", 4, "twice"),
        ("claims:\n  Mara: {certain: perhaps}", 3, "true or false"),
        ("claims:\n  Mara:\n    saw:", 4, "'saw' is blank"),
        ("claims:\n  Mara: {chose: Ben, Dev}", 3, "cuts off 'Dev'. Write 'chose: [Ben, Dev]'"),
        ("claims:\n  Mara: {tokens: {shield: Ben, Dev}}", 3, "Write 'shield: [Ben, Dev]'"),
        ("claims:\n  Mara: {face-up: [[centre, seer]]}", 3, "'centre' needs a number"),
        ("claims:\n  Mara: {dealt: []}", 3, "card"),
        ("claims:\n  Mara: {learnt: perhaps}", 3, "'perhaps'"),
        ("claims:\n  Mara: {tapped: Benn}", 3, "Did you mean 'Ben'"),
        ("bluff: 1", 2, "not including 1"),
        ("bluff: nan", 2, "not including 1"),
        ("suppose: {any-of: Ben, ends-as: wulf}", 2, "Did you mean 'wolf'"),
        ("suppose: {any-of: Ben}", 2, "ends-as"),
        ("announced: {seer: left}", 2, "Nothing is announced"),
        ("deal: {}", 1, "a game file, not a claims file"),
        ("trust: vilage", 2, "Did you mean 'village'"),
        ("deck: [seer, seer]", 2, "need 8 cards"),
        ("---\nplayers: []", 3, "second document"),
    ],
)
@pytest.mark.usefixtures("either_parser")
def test_a_malformed_claim_is_an_error_with_its_line(onuw, text, line, words):
    code, _, error = onuw(HEAD + text)
    assert code == 2
    assert f"claims.yaml:{line}: " in error
    assert words in error


@pytest.mark.parametrize(
    "claim", ["{dealt: hunter}", "{dealt: seer, chose: Mara}", "{dealt: villager, chose: left}"]
)
def test_a_false_claim_is_a_conflict(onuw, claim):
    code, out, _ = onuw(f"{HEAD}claims:\n  Mara: {claim}\n  Ben: {{dealt: seer}}", "--json")
    assert (code, json.loads(out)["conflicts"][0]) == (0, ["Mara"])


def test_a_card_that_the_edition_lacks_is_false_too(onuw):
    code, out, _ = onuw(f"{HEAD}ruleset: table-party\nclaims: {{Mara: {{saw: [[Ben, hunter]]}}}}")
    assert code == 0
    assert "Mara cannot be telling the truth" in out
