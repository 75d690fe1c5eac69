"""Files that are large or extreme give the right answer, or are refused at a stated limit.

Nothing here is timed. `benchmarks/large_files.py` shows the cost.
"""

import json

import pytest
from tabletop import house_rules, names

from onuw_rules import Game, RulesError
from onuw_rules.author.trials import try_out
from onuw_rules.errors import MAX_FAULTS


def odd(**keys):
    return house_rules({"odd": json.dumps({"name": "Odd", "team": "village", **keys})})


def nested(verb, steps):
    while len(steps) > 1:
        steps = [{verb: steps[start : start + 20]} for start in range(0, len(steps), 20)]
    return steps


@pytest.mark.no_cover
@pytest.mark.slow
def test_a_role_with_thousands_of_branches_loads_plays_and_gets_fewer_trials():
    branches = [{"label": f"way-{number}", "view": "self"} for number in range(2000)]
    rules = odd(wake=5, night=nested("one-of", branches))
    game = Game.arrange({"A": "odd", "B": "mason", "C": "mason"}, ["mason"] * 3, rules)
    assert len(game.prompts[0].options) == 2000
    assert game.act("A", "way-1999").report()["saw"] == {"A": [["A", "odd"]]}
    trials = try_out(rules, rules._role("odd"), 300)
    assert (0 < trials.games < 50, trials.breach) == (True, None)


@pytest.mark.no_cover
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
