"""Who won, from the table alone: `judge`, and a game file with `final`."""

import json
import pickle

import pytest
from house_strategies import STRANGER
from tables import FAN_ROLES, for_tables
from tabletop import BOX, house_rules, moments

from onuw_rules import RulesError, judge
from onuw_rules.cli import main

VOTES = {"A": "B", "B": "A", "C": "B"}
FANS = house_rules(FAN_ROLES)


def table(cards):
    return dict(zip("ABC", cards.split(), strict=True))


def refusal(*arguments, **more):
    with pytest.raises(RulesError) as caught:
        judge(*arguments, **more)
    return caught.value


def turned_up(game):
    """All that a real table could tell of a finished game."""
    outcome, report, players = game.outcome, game.report(), game.players
    late = [(e.player, e.kind, e.data) for e in game.events if e.call is None and e.kind != "voted"]
    return {
        "final": report["final"],
        "votes": {player: vote or "pass" for player, vote in outcome.votes.items()},
        "rules": game.rules,
        "became": {
            player: [change["role"] for change in changes if change["kind"] == "became"]
            for player, changes in outcome.changes.items()
        },
        "tokens": outcome.tokens,
        "announced": {role: words for role, words in game.announced.items() if role != STRANGER},
        "after": {
            p: [d["choice"][0] for by, k, d in late if (by, k) == (p, "chose")] for p in players
        },
        "chance": {
            p: [d.get("label") or d["places"][0] for by, k, d in late if (by, k) == (p, "rolled")]
            for p in players
        },
    }


@for_tables(80)
def test_the_table_alone_gives_the_result_of_the_game_or_says_what_it_lacks(table):
    game = moments(*table.deal())[-1]
    try:
        judged = judge(**turned_up(game))
    except RulesError as error:
        # Without the night, the vote may come to a roll that the real one did not.
        if error.kind == "missing-chance":
            error = refusal(**turned_up(game), seed=0)
        assert error.kind in ("missing-night", "missing-centre", "missing-announcement")
        assert {error.data.get("source"), error.data.get("role")}.isdisjoint(BOX.roles)
    else:
        real = game.outcome
        assert (judged.dead, judged.winners, judged.teams) == (real.dead, real.winners, real.teams)


def test_a_token_and_a_change_need_no_card_to_have_caused_them():
    outcome = judge(
        table("doppelganger seer villager"),
        VOTES,
        became={"A": "Hunter"},
        tokens={"B": "love", "C": ["love", "Claw of the Werewolf"]},
    )
    assert (outcome.roles["A"], outcome.dead, outcome.winners) == ("hunter", ("B", "C"), ("A", "B"))


def test_a_card_that_was_snatched_keeps_its_power():
    assert judge(table("seer hunter villager"), VOTES, became={"B": "alien"}).dead == ("A", "B")
    twice = {"B": ["hunter", "alien"]}
    assert judge(table("seer doppelganger villager"), VOTES, became=twice).dead == ("A", "B")


def test_what_the_result_depends_on_is_named():
    assert refusal(table("blob seer seer"), VOTES).data == {"role": "blob"}
    assert judge(table("blob seer seer"), VOTES, announced={"blob": ["right-1"]}).winners == ("A",)
    assert judge(table("rascal seer seer"), VOTES).dead == ("B",)  # Its instruction is no matter.
    digger = table("digger seer seer")
    assert refusal(digger, VOTES, FANS).kind == "missing-centre"
    assert judge(digger, VOTES, FANS, centre=["werewolf", "seer", "seer"]).winners == ("A",)
    assert refusal(table("reverser seer seer"), VOTES, FANS).kind == "missing-night"
    assert refusal(table("seer straw-doll seer"), VOTES, FANS).kind == "must-choose"
    assert refusal(table("seer black-cat seer"), VOTES, FANS).kind == "missing-chance"
    assert refusal(table("seer seer seer"), {"A": "B"}).data == {"players": ["B", "C"]}


def test_an_oracle_in_the_centre_can_start_a_hunt():
    hunt = {"oracle": ["number", "wrong"]}
    assert judge(table("seer werewolf seer"), VOTES, announced=hunt).situations == ("hunt",)


FILE = """final: {Ada: doppelganger, Ben: werewolf, Cleo: seer}
became: {Ada: werewolf}
tokens: {Ben: [love], Cleo: [love, claw-of-the-werewolf]}
votes: {Ada: Ben, Ben: Cleo, Cleo: Ben}
"""


def resolve(text, tmp_path, *flags):
    (tmp_path / "t.yaml").write_text(text)
    return main(["resolve", str(tmp_path / "t.yaml"), *flags])


@pytest.mark.parametrize("ripple", ["shuffle", "view-together"])
def test_nothing_is_asked_of_what_was_drawn_for_a_player_at_night(ripple):
    rules, cards = BOX.variant(options={"ripple": True}), table("alien seer villager")
    assert judge(cards, VOTES, rules, announced={"ripple": [ripple]}).winners == ("A",)


def test_a_file_with_final_gets_a_report_and_a_story_but_no_picture(tmp_path, capsys):
    assert resolve(FILE + "expect: {dead: [Ben, Cleo]}", tmp_path, "--json") == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["teams"]["Ada"], report["winners"]) == ("werewolf", [])
    assert resolve(FILE, tmp_path) == 0
    assert capsys.readouterr().out.startswith("Where the cards finished")
    assert resolve(FILE, tmp_path, "--svg") == 2


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("{Ada: werewolf}", "{Ada: werewulf}", "t.yaml:2: "),
        ("{Ada: werewolf}", "{Zed: werewolf}", "t.yaml:2: "),
        ("[love]", "[love, fear]", "t.yaml:3: Ben cannot hold both"),
        ("became", "night", "t.yaml:2: 'night' is for a game with a 'deal'"),
        ("final", "deal", "t.yaml:2: 'became' is for a table"),
        ("votes", "# votes", "t.yaml:1: "),
        (
            "Cleo: seer",
            "Cleo: oracle",
            "t.yaml:1: This game depends on what was drawn for 'oracle'",
        ),
        ("became: {Ada: werewolf}", "centre: [seer]", "t.yaml:2: The centre takes 3"),
    ],
)
def test_a_faulty_file_is_told_at_its_line(old, new, says, tmp_path, capsys):
    assert resolve(FILE.replace(old, new), tmp_path) == 2
    assert says in capsys.readouterr().err


def test_a_team_that_is_announced_brings_no_other_role_into_the_game():
    final = table("nostradamus werewolf seer")
    for seed in (None, *range(60)):
        outcome = judge(final, VOTES, announced={"nostradamus": ["village"]}, seed=seed)
        assert (outcome.winners, outcome.situations) == (("A", "C"), ())


def test_a_goal_may_rest_on_a_pick_after_the_count():
    final = table("bounty-hunter werewolf seer")
    assert judge(final, {"A": "B", "B": "A", "C": "A"}, FANS, after={"A": "B"}).winners == ("A",)


@pytest.mark.parametrize(("asks", "after"), [("somebody", {"A": "B"}), ("nobody", {})])
def test_a_pick_that_depends_on_the_night_is_not_blamed_on_the_caller(asks, after):
    vote = f"{{if: {{{asks}: seen}}, then: [{{pick: others, as: prey}}, {{kill: prey}}]}}"
    odd = f"{{name: Odd, team: village, wake: 1, night: {{meet: wolf, as: seen}}, vote: {vote}}}"
    final, votes = table("odd werewolf seer"), {"A": "B", "B": "A", "C": "A"}
    assert refusal(final, votes, house_rules({"odd": odd}), after=after).kind == "missing-night"


def test_the_error_for_a_missing_draw_can_be_passed_to_another_process():
    error = refusal(table("oracle mortician blob"), VOTES)
    assert error.kind == "missing-announcement"
    assert pickle.loads(pickle.dumps(error)).to_dict() == error.to_dict()
