"""Templates: lines of text with gaps, of which the forms that are asked for pick one.

`docs/translating.md` tells translators how to write them.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

Forms = frozenset[str]
NO_FORMS: Forms = frozenset()

TERM = "@"  # It comes before the name of a term, in a gap.
CLOSING_COMMA = ","  # The name of the gap for a comma that gives way to other punctuation.
_PASS_ON = "*"
_AGREE = "+"
_TRAITS = "is"
_LABELLED = re.compile(r"\[([^\]]+)\] ?(.*)")


class Gap(NamedTuple):
    """`{Role:the * +owner}`."""

    name: str
    is_capital: bool
    forms: Forms
    passes_on: bool  # Whether it also asks for the forms of the message that it is in.
    agrees_with: tuple[str, ...]  # The arguments whose traits it also asks for.


Line = tuple[str | Gap, ...]


class Variant(NamedTuple):
    labels: Forms
    line: Line


class Template(NamedTuple):
    usual: Line
    variants: tuple[Variant, ...] = ()
    traits: tuple[Variant, ...] = ()  # What other words agree with, such as a gender.
    asks_about: frozenset[str] = frozenset()  # The arguments in labels such as `role=f`.

    def line(self, forms: Forms) -> Line:
        """The first variant whose labels all hold, or else the usual line."""
        for labels, line in self.variants:
            if labels <= forms:
                return line
        return self.usual

    def gaps(self) -> Iterator[Gap]:
        for line in (self.usual, *(variant.line for variant in self.variants + self.traits)):
            yield from gaps_in(line)


def gaps_in(line: Line) -> Iterator[Gap]:
    return (piece for piece in line if isinstance(piece, Gap))


@lru_cache(maxsize=256)
def forms_in(text: str) -> Forms:
    """Those in `past/you`, or in `plural dat`."""
    return frozenset(text.replace("/", " ").split())


def line_of(text: str) -> Line:
    """Raises `ValueError` if its braces do not match."""
    pieces: list[str | Gap] = []
    for words, name, asked, _ in Formatter().parse(text):
        if words:
            pieces.append(words)
        if name is not None:
            pieces.append(_gap(name, (asked or "").split()))
    return tuple(pieces)


def parsed(text: str) -> Template:
    """The first line is the usual one. Each other begins with its labels, as `[plural dat]`.

    Raises `ValueError` if one does not.
    """
    usual, *others = text.rstrip("\n").split("\n")
    variants = (variant for other in others for variant in labelled(other))
    return template_of(line_of(usual), variants)


def labelled(text: str) -> list[Variant]:
    """A variant for each set of labels in `[acc, dat] text`."""
    if not (match := _LABELLED.fullmatch(text)):
        raise ValueError(f"no [labels] before {text!r}")
    return [Variant(forms_in(labels), line_of(match[2])) for labels in match[1].split(",")]


def template_of(usual: Line, lines: Iterable[Variant]) -> Template:
    """A line that has `is` among its labels states traits, and any other is a variant."""
    every = list(lines)
    labels = (label for variant in every for label in variant.labels)
    return Template(
        usual,
        variants=tuple(each for each in every if _TRAITS not in each.labels),
        traits=tuple(Variant(on - {_TRAITS}, line) for on, line in every if _TRAITS in on),
        asks_about=frozenset(label.partition("=")[0] for label in labels if "=" in label),
    )


def _gap(name: str, asked: list[str]) -> Gap:
    return Gap(
        name=name.lower(),
        is_capital=name.removeprefix(TERM)[:1].isupper(),
        forms=frozenset(word for word in asked if word != _PASS_ON and word[0] != _AGREE),
        passes_on=_PASS_ON in asked,
        agrees_with=tuple(word[1:] for word in asked if word[0] == _AGREE),
    )
