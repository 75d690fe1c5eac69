"""A small file cannot stand for a huge one."""

import pytest

from onuw_rules.errors import RulesError, Where
from onuw_rules.reading.nodes import MAX_ALIASED, parse

LONG = "x" * 100_000


def repeated(value, times):
    return parse(f"[&a {value}, {'*a, ' * times}]", Where("file", 1))


@pytest.mark.parametrize("value", ["LONG", "{key: LONG}", "{? LONG : value}"])
def test_an_alias_is_charged_for_a_long_text_wherever_it_stands(value):
    with pytest.raises(RulesError) as refusal:
        repeated(value.replace("LONG", LONG), times=20)
    assert refusal.value.kind == "too-many-aliases"


def test_a_short_key_costs_nothing():
    times = MAX_ALIASED // 2  # The mapping is one value, and holds another.
    assert len(repeated("{key: value}", times).items) == 1 + times
