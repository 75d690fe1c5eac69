"""`deduce` and `sample`, case by case."""

import json

import pytest
from attrs import evolve
from tabletop import house_rules

from onuw_rules import Claim, Game, RulesError, deduce, sample
from onuw_rules.deduction.budget import Effort

FIVE = ["Mara", "Ben", "Cleo", "Dev", "Eli"]
TEN = [f"P{seat}" for seat in range(10)]


def test_a_conflict_is_explained_with_no_more_than_it_needs():
    seer = {"dealt": "seer", "chose": "Eli", "saw": [["Eli", "villager"]]}
    (reason,) = deduce(FIVE, {"Mara": seer, "Ben": seer, "Dev": {"dealt": "robber"}}).reasons
    assert reason.startswith("Mara and Ben cannot both be telling the truth")
    assert "only 1 Seer" in reason
    assert "Eli" not in reason


@pytest.mark.parametrize(("chance", "shown"), [(0.005, "<1%"), (0.995, ">99%")])
def test_only_what_is_certain_reads_as_0_or_100(chance, shown):
    found = deduce(FIVE, {"Mara": {"dealt": "seer"}})
    assert shown not in found.text
    assert shown in evolve(found, lying={"Mara": chance}).text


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


def test_half_a_look_is_explained_and_then_believed():
    seer = {"dealt": "seer", "saw": [["centre", "werewolf"]]}
    found = deduce(FIVE, {"Mara": seer})
    assert found.possible is False
    assert found.advice["Mara"].endswith("A Seer sees two centre cards; add `partial: true`.")
    assert deduce(FIVE, {"Mara": seer | {"partial": True}}).final["centre-1"]["werewolf"] > 0.4


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ({"dealt": "witch"}, "The deck has no Witch"),
        ({"dealt": "troublemaker", "chose": "Ben"}, "makes more choices"),
        ({"dealt": "villager", "met": "Ben"}, "`met` does not fit a Villager"),
    ],
)
def test_a_botched_lie_points_at_its_speaker(claim, words):
    claims = {"Mara": claim, "Ben": {"dealt": "seer"}}
    assert deduce(FIVE, claims, trust="village").possible is False
    found = deduce(FIVE, claims, trust="village", bluff=0)
    assert found.lying["Mara"] == 1 and found.lying["Ben"] < 1
    assert found.dealt["Mara"]["werewolf"] > 0.8
    assert words in found.advice["Mara"] and found.advice["Mara"] in found.text


def test_a_supposition_may_name_a_tag_and_follows_the_card():
    found = deduce(FIVE, suppose={"any-of": ["Ben", "Cleo"], "ends-as": "wolf"})
    assert found.final["Ben"]["werewolf"] == pytest.approx(7 / 13)
    nowhere = {"none-of": [*FIVE, "centre"], "dealt": "seer"}
    assert "whatever anybody claims" in deduce(FIVE, suppose=nowhere).text


def test_renfield_is_of_the_village_when_no_player_is_a_vampire():
    deck = ["renfield", "vampire", "villager", "villager", "villager", "villager"]
    found = deduce(FIVE[:3], {"Mara": {"dealt": "renfield"}}, deck=deck)
    assert found.teams["Mara"] == pytest.approx({"village": 0.6, "vampire": 0.4})


def test_two_looks_at_one_mark_are_sampled_in_both_orders(monkeypatch):
    deck = ["pickpocket", "diseased", "priest", "villager", "villager", "villager"]
    looks = [["Mara", "clarity"], ["Mara", "disease"]]
    claims = {"Mara": {"dealt": "pickpocket", "chose": "Ben", "saw-tokens": looks}}
    claims["Cleo"] = {"dealt": "diseased", "chose": "Mara"}
    counted = deduce(FIVE[:3], claims, deck=deck, trust="village")
    monkeypatch.setattr(Effort, "within", lambda _: Effort(stories=0, search=0, sample=30_000))
    sampled = deduce(FIVE[:3], claims, deck=deck, trust="village")
    assert counted.exact and 0 < sampled.error < 0.1
    assert sampled.lying == pytest.approx(counted.lying, abs=sampled.error)


def test_news_at_dawn_can_be_given():
    night = "{announce: how-many, of: neighbours, is: wolf}"
    crier = f"name: Crier\nteam: village\nwake: 9\nnight: {night}"
    deck = ["crier", "werewolf", "werewolf", "villager", "villager", "villager"]
    table = {"deck": deck, "rules": house_rules({"crier": crier})}
    found = deduce(FIVE[:3], {"Mara": {"dealt": "crier"}}, announced={"crier": "2"}, **table)
    assert found.dealt["Ben"] == found.dealt["Cleo"] == {"werewolf": 1}
