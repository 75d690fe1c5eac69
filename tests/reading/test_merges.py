"""YAML's merge key."""

from onuw_rules.errors import Where
from onuw_rules.reading.nodes import parse, plain


def test_of_many_merged_mappings_the_first_to_give_a_key_prevails():
    mappings = ", ".join(f"{{k{number // 2}: {number}}}" for number in range(10_000))
    merged = plain(parse(f"{{<<: [{mappings}], K0: own}}", Where("file", 1)))
    assert merged == {"K0": "own", **{f"k{key}": str(2 * key) for key in range(1, 5000)}}
