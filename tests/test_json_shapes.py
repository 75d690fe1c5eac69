"""The one check of JSON's shape, which saves, rooms and the pipe share."""

from types import NoneType

import pytest

from onuw_rules.json_shapes import alternatives, fits, fits_fields

DECK = list[str] | str | None


@pytest.mark.parametrize(
    ("shape", "right", "wrong"),
    [
        (int, [0, -3], [True, False, 1.0, "1", None]),
        (bool, [True, False], [0, 1, "true"]),
        (str, ["", "seer"], [1, None, ["seer"]]),
        (list[str], [[], ["a", "b"]], ["ab", {}, {"a": "b"}, ["a", 1], [["a"]], None]),
        (list[int], [[1]], [[1, True]]),
        (dict[str, bool], [{}, {"a": True}], [[], [True], {"a": 1}, {"a": None}]),
        (list[list[str]], [[[]], [["a"], []]], [["a"], [["a"], [1]]]),
        (dict[str, list[str]], [{"a": ["b"]}], [{"a": "b"}, {"a": [None]}]),
        (DECK, [["seer"], "usual", None], [[None], 0, False, {}]),
        (list[int | None], [[1, None]], [[False]]),
    ],
    ids=str,
)
def test_a_shape_takes_its_own_values_and_no_others(shape, right, wrong):
    assert [value for value in right if not fits(value, shape)] == []
    assert [value for value in wrong if fits(value, shape)] == []


def test_an_object_has_every_field_and_no_more():
    shapes = {"name": str, "deck": DECK}
    assert fits_fields({"deck": None, "name": "Ana"}, shapes)
    assert not fits_fields({"name": "Ana"}, shapes)
    assert not fits_fields({"name": "Ana", "deck": None, "seed": 1}, shapes)
    assert not fits_fields({"name": 1, "deck": None}, shapes)


def test_the_alternatives_come_in_the_order_written():
    assert alternatives(DECK) == (list[str], str, NoneType)
    assert alternatives(list[str]) == (list[str],)
