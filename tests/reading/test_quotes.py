"""Quotes as a word processor writes them."""

import pytest
from tabletop import house_rules


@pytest.mark.usefixtures("either_parser")
def test_curly_quotes_round_a_text_are_quotes_and_inside_it_are_kept():
    name, note = "\u201cWho?, Me\u201d", "He says \u201cboo\u201d"
    rules = house_rules({"odd": f"{{name: {name}, team: village, notes: [{note}, Why?]}}"})
    assert (rules.roles["odd"].name, rules.roles["odd"].notes) == ("Who?, Me", (note, "Why?"))
    prose = 'name: Odd\nteam: village\nnotes: "Say, \u201cboo\u201d, twice"'
    assert house_rules({"odd": prose}).roles["odd"].notes == ("Say, \u201cboo\u201d, twice",)
