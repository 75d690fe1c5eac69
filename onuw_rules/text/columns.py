"""Text that lines up in a terminal, where a Chinese character is two columns wide."""

import re
from collections.abc import Callable, Iterator, Sequence
from unicodedata import combining, east_asian_width

from onuw_rules.text.phrases import Phrase
from onuw_rules.text.saying import say

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"  # Scripts that may break without a space.
_OPENING = "\u201c\u2018\u300a\u300c\uff08"
_CLOSING = "\u201d\u2019\u3001\u3002\u300b\u300d\uff01\uff09\uff0c\uff1a\uff1b\uff1f"
_UNBREAKABLE = re.compile(rf" *[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}\]]*")


def width_of(text: str) -> int:
    return sum(map(_columns, text))


def _columns(character: str) -> int:
    if combining(character):
        return 0
    return 2 if east_asian_width(character) in ("W", "F") else 1  # Wide, or full-width.


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def aligned(table: Sequence[Sequence[Phrase]]) -> str:
    rows = [[say(cell) for cell in row] for row in table]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(padded, row, widths)).rstrip() for row in rows)


def wrapped(phrase: Phrase, width: int = 80, lead: str = "", indent: str = "") -> str:
    """A paragraph. `lead` starts its first line, and `indent` each of the others."""
    return "\n".join(broken(lead + say(phrase), width, width_of, indent))


def broken(
    text: str, room: float, measure: Callable[[str], float], indent: str = ""
) -> Iterator[str]:
    """The lines of a text. A word that is longer than a line has one to itself."""
    line = ""
    for word in _UNBREAKABLE.findall(text):
        if line and measure(line + word) > room:
            yield line
            line = indent + word.lstrip()
        else:
            line += word
    yield line
