"""`deduce` and `sample`, case by case."""

import json

import pytest

from onuw_rules import Claim, Game, RulesError, deduce, sample

FIVE = ["Mara", "Ben", "Cleo", "Dev", "Eli"]
TEN = [f"P{seat}" for seat in range(10)]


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
