"""Tables of text for a terminal."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width

from onuw_rules.text.phrases import Phrase
from onuw_rules.text.saying import say


def aligned(table: Sequence[Sequence[Phrase]]) -> str:
    rows = [[say(cell) for cell in row] for row in table]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (w - _width(cell)) for cell, w in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def _width(text: str) -> int:
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
