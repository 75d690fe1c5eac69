"""Reading what people type kindly."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal

from onuw_rules.errors import RulesError, Where
from onuw_rules.text import Message, Text, any_of, message
from onuw_rules.text.phrases import WORD
from onuw_rules.text.quoting import as_text

PASS = "pass"
YES = "yes"
NO = "no"
DIRECTIONS = ("left", "right")
CENTRE = "centre"
CENTRE_PLACE = re.compile(rf"{CENTRE}-[0-9]+")

_LONGEST_WORD = 1000
_MOST_COMPARED = 1000
_AMERICAN = {"center": "centre", "neighbor": "neighbour", "neighbors": "neighbours"}
_STRAIGHT = str.maketrans("\u2018\u2019\u201a\u02bc\u201c\u201d\u201e", "'" * 4 + '"' * 3)


@lru_cache(maxsize=2048)
def slug(text: str) -> str:
    """The canonical spelling of an id or a keyword: `Alpha Wolf` gives `alpha-wolf`."""
    letters = normalized("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    words = re.split(r"[\s_\-\u2010-\u2015]+", normalized("NFC", bare).strip())
    return "-".join(_AMERICAN.get(word, word) for word in words)


def fold(name: str) -> str:
    """What two spellings of one player's name have in common."""
    return " ".join(normalized("NFC", name.casefold()).split())


def straightened(text: str) -> str:
    """The text as it was before a phone or a word processor curled its quotes."""
    return text.translate(_STRAIGHT)


@lru_cache(maxsize=2048)
def unquoted(name: str) -> str:
    """What a name has in common with itself in any quotes, or with another sort of apostrophe."""
    name = straightened(fold(name))
    return name[1:-1] if name[:1] in "'\"" and name[:1] == name[-1:] else name


def normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """Sorting a long run of accents takes quadratic time, and no word is that long."""
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_WORD else text


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # Only bad input pays for the import.

    spellings = {slug(each): each for each in islice(known, _MOST_COMPARED)}
    close = get_close_matches(slug(word[:60]), spellings, n=1, cutoff=0.65)
    return spellings[close[0]] if close else None


def unknown(
    what: str,
    word: object,
    known: Iterable[str],
    where: Where | None = None,
    meant: str | None = None,
) -> RulesError:
    """The error for a word that is none of the known ones, with the likeliest fix."""
    known = list(dict.fromkeys(known))
    text = as_text(word)
    near = meant or nearest(text, known)
    advice = _advice(Text(what, WORD), text, known, near)
    return RulesError(f"unknown-{slug(what)}", advice, where, word=text, suggestion=near)


def _advice(what: Text, word: str, known: list[str], near: str | None) -> Message:
    if near:
        return message("spelling.did-you-mean", what=what, word=word, near=near)
    if not known:
        return message("spelling.none-known", what=what, word=word)
    if len(known) <= 20:
        return message("spelling.few-known", what=what, word=word, known=any_of(known))
    some = any_of(known[:8])
    return message("spelling.many-known", what=what, word=word, number=len(known), some=some)
