"""English grammar."""

import pytest

from onuw_rules.text import Noun, say


@pytest.mark.parametrize(
    ("noun", "one", "several"),
    [
        ("wolf", "a wolf", "wolves"),
        ("Witch", "a Witch", "Witches"),
        ("Insomniac", "an Insomniac", "Insomniacs"),
        ("Marksman", "a Marksman", "Marksmen"),
        ("Shaman", "a Shaman", "Shamans"),
        ("Cursed", "a Cursed", "Cursed"),
        ("Spy", "a Spy", "Spies"),
        ("Unicorn", "a Unicorn", "Unicorns"),
        ("Heir of Ash", "an Heir of Ash", "Heirs of Ash"),
    ],
)
def test_articles_and_plurals(noun, one, several):
    assert (say(Noun(noun), "a"), say(Noun(noun), "plural")) == (one, several)
