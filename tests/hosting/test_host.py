"""`Host`: its pace, what it holds back, what it sends, and its saves."""

import json
import pickle
from random import Random

import pytest
from tables import FAN_ROLES, for_tables
from tabletop import ROOT, house_rules

from onuw_rules import Game, Host, IllegalChoice, RulesError, sample

CENTRE = ["villager"] * 3


def hosted(cards, centre=CENTRE, rules=None, **pace):
    deal = dict(zip("ABCDE", cards.split(), strict=False))
    return Host.begin(Game.arrange(deal, centre, rules), 0, **pace)


def until(host, stage):
    while host.stage != stage:
        host = host.tick(host.ends)
    return host


def refused(move):
    with pytest.raises(IllegalChoice) as caught:
        move()
    return caught.value.kind


def sent(host, since, to):
    return [(note["kind"], note["text"]) for note in host.news(since) if note["to"] == to]


def played(host, rng, answers=1.0):
    """Every moment of a game in which each prompt is answered with some chance."""
    moments = [host]
    while (host := moments[-1]).stage != "over":
        for player in rng.sample(host.game.players, len(host.game.players)):
            while (prompt := host.view(player).prompt) and player not in host.held:
                if rng.random() >= answers:
                    break
                moments.append(host := host.answer(player, rng.choice(prompt.options), prompt.id))
        moments.append(host.tick(host.ends))
    return moments


def test_every_call_gets_its_time_whoever_is_awake():
    def timeline(host):
        moments = played(host, Random(1))
        return list(dict.fromkeys((each.stage, each.call, each.ends) for each in moments))

    busy = timeline(hosted("seer robber villager", dusk=5, turn=10))
    assert busy == timeline(
        hosted("villager " * 3, ["seer", "robber", "villager"], dusk=5, turn=10)
    )
    assert [ends for _, _, ends in busy] == [5, 15, 25, 325, None]


def test_a_late_tick_skips_no_turn():
    host = hosted("seer robber villager", turn=10)
    assert host.tick(9.9) is host
    assert (host.tick(1000).call.roles, host.tick(1000).ends) == (("robber",), 1010)


def test_nobody_can_answer_before_their_call():
    host = hosted("robber villager villager", ["seer", "villager", "villager"])
    assert host.game.prompts[0].player == "A"
    assert refused(lambda: host.answer("A", "B")) == "no-prompt"
    assert refused(lambda: host.answer("Zed", "B")) == "unknown-player"
    assert host.advance(0).answer("A", "B").game.report()["final"]["B"] == "robber"


def test_the_second_of_two_robbers_cannot_tell_when_the_first_answered():
    host = hosted("robber robber villager")
    answered = host.answer("A", "pass")
    assert answered.view("B") == host.view("B") and sent(answered, host, "B") == []
    assert answered.advance(0).view("B").prompt


def test_a_vote_can_be_changed_until_the_time_is_up():
    day = until(hosted("werewolf werewolf villager"), "day")
    first = day.answer("A", "b").answer("B", "C")
    second = first.answer("A", ["C"])
    assert (first.held, second.held) == ({"A": ("B",), "B": ("C",)}, {"A": ("C",), "B": ("C",)})
    assert sent(second, first, "A") == [("held", "Your choice, unless you change it: C.")]
    assert sent(second, first, None) == []
    assert refused(lambda: second.answer("A", "A")) == "own-place"
    over = second.tick(second.ends)
    assert over.game.outcome.votes == {"A": "C", "B": "C", "C": "A"}
    assert [kind for kind, _ in sent(over, second, None)] == ["event", "event", "timed-out", "over"]
    assert over.advance(0) is over.tick(10**9) is over.with_timer(0, 1) is over


def test_a_time_out_is_told_as_one_and_to_its_player_alone():
    host = hosted("drunk villager villager")
    late, timely = host.advance(0), host.answer("A", "centre-1").advance(0)
    assert late.game == timely.game
    assert sent(late, host, "A")[0] == ("timed-out", "Time ran out, so your answer was: centre-1.")
    assert "timed-out" not in dict(sent(timely, host, "A"))
    assert [sent(late, host, to) for to in (None, "B")] == [
        sent(timely, host, to) for to in (None, "B")
    ]


def test_taps_build_a_choice_that_stands_when_the_time_runs_out():
    host = hosted("troublemaker seer seer villager").advance(0).advance(0)
    assert refused(lambda: host.tap("A", "A")) == "not-offered"
    host = host.tap("A", "b").tap("A", "C")
    assert host.tapped("A") == ("B", "C")
    assert [host.tap("A", word).tapped("A") for word in "BCD"] == [(), ("B",), ("D",)]
    day = host.tap("A", "C").tap("A", "D").advance(0)
    assert day.game.report()["final"]["D"] == "seer"
    assert "timed-out" not in dict(sent(day, host, "A"))


def test_a_refused_tap_says_why():
    host = hosted("sentinel troublemaker villager villager").answer("A", "C").advance(0)
    for tapped, word, why in [((), "C", "C's card is shielded"), (("A",), "B", "not her own")]:
        for each in tapped:
            host = host.tap("B", each)
        with pytest.raises(IllegalChoice, match=why):
            host.tap("B", word)


def test_each_step_has_its_time_and_a_late_one_can_be_found():
    for cards, centre in ("witch villager villager", CENTRE), ("villager " * 3, ["witch"] * 3):
        assert hosted(cards, centre, turn=10).length == 20
    over = until(hosted("witch villager villager").answer("A", "centre-1"), "over")
    events = over.view("A").events
    late = [events[index].data for index in over.timed_out("A")]
    assert late == [{"choice": ["A"]}, {"for": "B"}]


def test_a_prompts_id_is_good_for_that_prompt_of_that_game_alone():
    one, other = (hosted("paranormal-investigator villager villager") for _ in range(2))
    old = one.view("A").prompt
    assert refused(lambda: other.answer("A", "B", old.id)) == "stale-prompt"
    again = one.answer("A", "B", old.id)
    assert refused(lambda: again.answer("A", "C", old.id)) == "stale-prompt"
    assert [kind for kind, _ in sent(again, one, "A")] == ["event", "prompt"]
    assert sample(again.view("A"), seed=1)[0].prompts[0].player == "A"
    with pytest.raises(RulesError, match="since"):
        one.news(since=other)


def test_a_choice_after_the_count_has_its_own_time():
    rules = house_rules({"straw-doll": FAN_ROLES["straw-doll"]})
    day = hosted("straw-doll villager villager", rules=rules, after=7)
    after = day.answer("B", "A").answer("C", "A").advance(100)
    assert (after.stage, after.ends) == ("after", 107)
    assert after.answer("A", "C").tick(107).game.outcome.dead == ("A", "C")
    assert sent(after.tick(107), after, None)[0][0] == "timed-out"


def test_each_late_choice_after_the_count_can_be_found():
    rules = house_rules({"straw-doll": FAN_ROLES["straw-doll"]})
    day = until(hosted("straw-doll straw-doll villager villager", rules=rules), "day")
    for player, vote in zip("ABCD", "BAAB", strict=True):
        day = day.answer(player, vote)
    over = until(day, "over")
    for player in "AB":
        late = [over.view(player).events[index] for index in over.timed_out(player)]
        assert [(event.player, event.kind) for event in late] == [(player, "chose")]


def test_a_day_that_was_cut_short_is_shorter():
    rules = house_rules({"hurry": "name: Hurry\nteam: village\nwake: 1\nnight: {day-lasts: 50%}"})
    assert until(hosted("hurry villager villager", rules=rules, day=100), "day").length == 50


@for_tables(25)
def test_whoever_answers_when_asked_never_times_out(table):
    game, rng = table.deal()
    end = played(Host.begin(game, 0), rng)[-1]
    assert [note for note in end.news() if note["kind"] == "timed-out"] == []


@for_tables(12, most=4)
def test_each_note_is_sent_once_holds_no_more_than_a_view_and_outlives_a_save(table):
    game, rng = table.deal()
    moments = played(Host.begin(game, 0), rng, answers=0.7)
    heard = []
    for before, host in zip([None, *moments], moments, strict=False):
        for note in host.news(before):
            view = host.view(note["to"]) if note["to"] else host.public()
            if note["kind"] == "event":
                assert note["data"] in view.to_dict()["events"]
                heard.append(json.dumps(note))
        assert Host.from_json(host.to_json()) == host
    in_all = [json.dumps(note) for note in moments[-1].news() if note["kind"] == "event"]
    # A choice that is asked ahead is told at once, though a later event then makes it plain.
    assert sorted(n for n in heard if n in in_all) == sorted(in_all)
    told_early = [json.loads(n) for n in heard if n not in in_all]
    # Nor does a player wait for the end of their turn to learn what all will hear then.
    said_aloud = {(event.kind, event.call) for event in moments[-1].public().events}
    for note in told_early:
        kind, call = note["data"]["kind"], note["data"]["call"]
        assert note["to"] and (kind == "chose" or (kind, call) in said_aloud)
    assert pickle.loads(pickle.dumps(host)) == host


@pytest.mark.parametrize(
    "damage",
    [
        {"stage": "noon"},
        {"stage": "day"},
        {"call": 9},
        {"ends": None},
        {"length": -1},
        {"pace": [1]},
        {"game": "{}"},
        {"held": {"A": ["A"]}},
        {"extra": 1},
    ],
    ids=str,
)
def test_a_damaged_save_is_refused(damage):
    save = json.loads(hosted("seer robber villager").to_json())
    with pytest.raises(RulesError) as caught:
        Host.from_json(json.dumps(save | damage))
    assert caught.value.kind == "damaged-save"


def test_a_hosts_save_and_a_games_are_told_apart():
    host = hosted("seer robber villager")
    with pytest.raises(RulesError, match=r"Open it with Game\.from_json"):
        Host.from_json(host.game.to_json())
    with pytest.raises(RulesError, match=r"Open it with Host\.from_json"):
        Game.from_json(host.to_json())


def test_a_save_of_format_1_opens():
    host = Host.from_json((ROOT / "tests/released/host-1.json").read_bytes())
    assert (host.stage, host.tapped("u2"), host.game.names["u2"]) == ("night", ("u1",), "Ben")
    assert [note["to"] for note in host.news() if note["kind"] == "timed-out"] == ["u1"]
