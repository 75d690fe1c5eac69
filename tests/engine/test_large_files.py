"""Files that are large or extreme give the right answer, or are refused at a stated limit.

Nothing here is timed. `benchmarks/large_files.py` shows the cost.
"""

import json
from itertools import product

import pytest
from tabletop import house_rules, names, play, result

from onuw_rules import Game, RulesError
from onuw_rules.author.trials import try_out
from onuw_rules.engine.vote import most_voted
from onuw_rules.errors import MAX_FAULTS, Where
from onuw_rules.language.words.vote_counts import HEAVIEST_VOTE
from onuw_rules.reading.nodes import parse, plain


def odd(**keys):
    return house_rules({"odd": json.dumps({"name": "Odd", "team": "village", **keys})})


def nested(verb, steps):
    while len(steps) > 1:
        steps = [{verb: steps[start : start + 20]} for start in range(0, len(steps), 20)]
    return steps


def test_a_very_heavy_vote_is_counted_exactly_in_an_epic_battle():
    rules = odd(vote=[{"vote-counts": 10}] * 10)
    game = play("odd werewolf vampire villager", C="D", votes="BCBC", rules=rules)
    assert (game.outcome.situations, game.outcome.tally["B"]) == (("epic-battle",), 10**10 + 1)
    assert result(game)[0] == "BC"


def test_a_vote_stops_growing_while_it_can_still_be_printed():
    batch = {"if": {"somebody": "self"}, "then": [{"vote-counts": 30}] * 100}
    game = play("odd seer seer", votes="BAA", rules=odd(vote=[batch] * 30))
    assert json.loads(json.dumps(game.outcome.to_dict()))["tally"]["B"] == HEAVIEST_VOTE
    assert result(game)[0] == "B"


@pytest.mark.parametrize("deaths", [1, 2, 3, 30])
def test_the_most_voted_are_those_with_too_few_ahead_of_them(deaths):
    for tally in product([0, 1, 2, 10**50], repeat=4):
        dead = [votes and sum(other > votes for other in tally) < deaths for votes in tally]
        wanted = sum(1 << seat for seat, dies in enumerate(dead) if dies and max(tally) > 1)
        assert most_voted(list(tally), deaths) == wanted


def test_of_many_merged_mappings_the_first_to_give_a_key_prevails():
    mappings = ", ".join(f"{{k{number // 2}: {number}}}" for number in range(10_000))
    merged = plain(parse(f"{{<<: [{mappings}], K0: own}}", Where("file", 1)))
    assert merged == {"K0": "own", **{f"k{key}": str(2 * key) for key in range(1, 5000)}}


def test_a_role_with_thousands_of_branches_loads_plays_and_gets_fewer_trials():
    branches = [{"label": f"way-{number}", "view": "self"} for number in range(2000)]
    rules = odd(wake=5, night=nested("one-of", branches))
    game = Game.arrange({"A": "odd", "B": "mason", "C": "mason"}, ["mason"] * 3, rules)
    assert len(game.prompts[0].options) == 2000
    assert game.act("A", "way-1999").report()["saw"] == {"A": [["A", "odd"]]}
    trials = try_out(rules, rules._role("odd"), 300)
    assert (0 < trials.games < 50, trials.breach) == (True, None)


def test_branches_that_are_far_apart_may_not_be_spelled_alike():
    branches = [{"label": f"way-{number}", "view": "neighbour"} for number in range(50)]
    branches.append({"label": "way-0", "view": "centre"})
    assert Game.deal(names(3), ["odd"] * 6, rules=odd(wake=5, night=nested("one-of", branches)))
    branches.append({"label": "way-0", "view": "any-player"})
    with pytest.raises(RulesError, match="spelled like an earlier one"):
        odd(wake=5, night=nested("one-of", branches))


def test_a_night_with_thousands_of_names_is_refused():
    looks = [{"view": "self", "as": f"name-{number}"} for number in range(2000)]
    with pytest.raises(RulesError, match="2,106 steps and 2,000 names"):
        odd(wake=5, night=nested("do", looks))


@pytest.mark.parametrize("step", ["{{v{}: self}}", "{{meet: u{}}}", "{{view: u{}}}"])
def test_only_so_many_faults_are_sought_and_told(step):
    blocks = (
        "- do:\n" + "".join(f"  - {step.format(50 * block + number)}\n" for number in range(50))
        for block in range(10)
    )
    with pytest.raises(RulesError) as caught:
        house_rules({"odd": f"name: Odd\nteam: village\nwake: 5\nnight:\n{''.join(blocks)}"})
    *told, last = caught.value.faults
    assert (len(told), told[0].where.line, last.kind) == (MAX_FAULTS, 6, "too-many-faults")
