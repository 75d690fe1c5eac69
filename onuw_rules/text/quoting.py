"""Quoting what people typed, so that it stays text."""

import re

# Controls, lone surrogates, line breaks, and the marks that reverse the text around them.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def has_controls(text: str) -> bool:
    return _CONTROL.search(text) is not None


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def as_text(value: object) -> str:
    """`str`, which refuses a number of thousands of digits, made safe for any argument."""
    try:
        return str(value)
    except ValueError:
        return "(too long to show)"


def shortened(text: str) -> str:
    """As much of a text as is worth quoting."""
    return printable(text if len(text) <= 60 else text[:57] + "...")
