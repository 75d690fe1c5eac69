"""`onuw deduce` and `deduce`. The odds in odds.jsonl are model-labelled, by a separate referee."""

import json
from pathlib import Path

import pytest

from onuw_rules import Claim, Game, RulesError, deduce, sample
from onuw_rules.cli import main

CASES = [json.loads(line) for line in Path(__file__).with_name("odds.jsonl").open(encoding="utf-8")]
FIVE = ["Mara", "Ben", "Cleo", "Dev", "Eli"]
TEN = [f"P{seat}" for seat in range(10)]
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
        ("claims:\n  Mara: {saw: [[centre, seer]]}", 3, "'centre' needs a number"),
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


def test_a_conflict_is_explained_with_no_more_than_it_needs():
    seer = {"dealt": "seer", "chose": "Eli", "saw": [["Eli", "villager"]]}
    (reason,) = deduce(FIVE, {"Mara": seer, "Ben": seer, "Dev": {"dealt": "robber"}}).reasons
    assert reason.startswith("Mara and Ben cannot both be telling the truth")
    assert "only 1 Seer" in reason
    assert "Eli" not in reason


def test_like_targets_may_come_in_either_order():
    one, other = (
        deduce(FIVE, {"Cleo": {"dealt": "troublemaker", "chose": chose}, "Mara": {"dealt": "seer"}})
        for chose in ("Mara Dev", "dev, MARA")
    )
    assert one == other
    assert one.final["Dev"]["seer"] == pytest.approx(0.9)  # Unless the Robber came first.


def test_nobody_can_lie_about_what_everyone_sees():
    deck = ["sentinel", "werewolf", "werewolf", "seer", "robber", "villager"]
    claim = Claim(dealt="villager", tokens={"shield": ["Ben"]})
    found = deduce(FIVE[:3], {"Mara": claim}, deck=deck, trust="village")
    assert "werewolf" in found.dealt["Mara"]
    assert found.dealt["Cleo"] == {"sentinel": 1}


def test_ten_players_are_exact_and_every_card_is_somewhere():
    claims = {"P0": {"dealt": "insomniac", "saw": [["P0", "robber"]]}, "P1": {"dealt": "seer"}}
    found = deduce(TEN, claims, trust="village")
    assert found.exact
    assert sum(odds.get("mason", 0) for odds in found.final.values()) == pytest.approx(2)


def test_a_sample_that_finds_nothing_is_not_called_impossible():
    rare = {"P0": {"dealt": "insomniac", "saw": [["P0", "seer"], ["P0", "seer"]]}}
    found = deduce(TEN, rare, budget=1)
    assert (found.possible, found.exact, found.conflicts) == (None, False, ())
    assert "proves nothing" in found.text
    assert deduce(TEN, rare).possible is False


def test_long_work_reports_progress_and_stops_on_ctrl_c():
    def interrupt(steps):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        deduce(TEN, deck="vampire", progress=interrupt)


def test_a_view_is_certain_and_takes_no_deck():
    view = Game.arrange({"A": "werewolf", "B": "werewolf", "C": "mason"}, ["mason"] * 3).view("A")
    assert deduce(view, trust="village").dealt["B"] == {"werewolf": 1}
    with pytest.raises(RulesError, match="its own deck"):
        deduce(view, deck="base")
    with pytest.raises(RulesError, match="No night was found"):
        sample(view, claims={"B": {"dealt": "mason"}})


def test_a_claim_survives_json():
    claim = Claim(dealt="seer", chose=["A"], saw=[["A", "seer"]], face_up={"A": "seer"}, met=[])
    assert Claim.from_dict(json.loads(json.dumps(claim.to_dict()))) == claim


def test_a_card_that_the_edition_lacks_is_false_too(onuw):
    code, out, _ = onuw(f"{HEAD}ruleset: table-party\nclaims: {{Mara: {{saw: [[Ben, hunter]]}}}}")
    assert code == 0
    assert "Mara cannot be telling the truth" in out
