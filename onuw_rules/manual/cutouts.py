"""Print and play: pages of cards and tokens to cut out, each followed by a page of their backs."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from importlib.resources import files
from math import sqrt
from string import Template
from typing import NamedTuple

from onuw_rules.language.model import Role, Rulebook, Token, Waker
from onuw_rules.language.wording.rules import rule_of
from onuw_rules.manual.components import cards_for, tokens_for
from onuw_rules.manual.labels import team_of, wakes
from onuw_rules.manual.sheet import html
from onuw_rules.text import Phrase, message, say
from onuw_rules.text.catalogue import language_code
from onuw_rules.text.columns import width_of


class Size(NamedTuple):
    """In millimetres."""

    width: int
    height: int


CARD = Size(57, 78)
SMALLEST, PAGE = Size(40, 55), Size(190, 250)  # The page fits on both A4 and Letter.
_TOKEN = Size(31, 31)
_LETTER = 0.12  # The square millimetres that a letter of one point takes, with room to spare.
_LEAST_POINTS, _MOST_POINTS = 5, 10  # The size of the type for a rule.
_AROUND_THE_RULE = Size(6, 24)  # What the margins, the name and the footer take of a card.


class _Cutout(NamedTuple):
    front: str
    back: str


def cutouts(book: Rulebook, deck: Sequence[Role], card: Size = CARD) -> str:
    roles, tokens = cards_for(book, deck), tokens_for(book, deck)
    pictured = [each for each in dict.fromkeys((*roles, *tokens)) if each.picture]
    cards = [_card(book, role, card, _picture(role, pictured)) for role in roles]
    # A token for each card lies in the middle, so that everyone knows the deck.
    discs = [_reminder(book, role) for role in roles]
    discs += [_token(book, token, _picture(token, pictured)) for token in tokens]
    template = files(__package__).joinpath("cutouts.html").read_text("utf-8")
    return Template(template).substitute(
        language=language_code(),
        title=html(message("pages.cutouts.title")),
        how=html(message("pages.cutouts.how", width=card.width, height=card.height)),
        pictures="\n".join(map(_picture_style, range(len(pictured)), pictured)),
        pages="\n".join([*_pages(cards, card), *_pages(discs, _TOKEN)]),
    )


def _pages(pieces: list[_Cutout], size: Size) -> Iterator[str]:
    columns, rows = PAGE.width // size.width, PAGE.height // size.height
    grid = f"--columns: {columns}; --width: {size.width}mm; --height: {size.height}mm"
    for first in range(0, len(pieces), columns * rows):
        fronts, backs = zip(*pieces[first : first + columns * rows], strict=True)
        yield f'<section class="fronts" style="{grid}">{"".join(fronts)}</section>'
        yield f'<section class="backs" style="{grid}">{"".join(backs)}</section>'


def _card(book: Rulebook, role: Role, size: Size, picture: str) -> _Cutout:
    """Its rule holds for any deck. One that would be too small to read is left to the sheet."""
    rule: Phrase = rule_of(book, role)
    room: float = (size.width - _AROUND_THE_RULE.width) * (size.height - _AROUND_THE_RULE.height)
    if picture:
        room /= 2
    points = sqrt(room / _LETTER / width_of(say(rule)))
    if points < _LEAST_POINTS:
        rule, points = message("pages.cutouts.see-the-sheet"), _LEAST_POINTS
    style = f"font-size: {min(points, _MOST_POINTS):.1f}pt"
    foot = message("pages.cutouts.foot", team=team_of(book, role), wake=wakes(book, role))
    parts = [
        f"<h2>{html(role.title)}</h2>",
        picture,
        f'<p style="{style}">{html(rule)}</p>',
        f"<footer>{html(foot)}<br>{html(role.author)}</footer>",
    ]
    return _Cutout(f'<div class="card">{"".join(parts)}</div>', '<div class="card"></div>')


def _reminder(book: Rulebook, role: Role) -> _Cutout:
    face = _disc(role.title, f"<small>{html(wakes(book, role))}</small>")
    return _Cutout(face, face)


def _token(book: Rulebook, token: Token, picture: str) -> _Cutout:
    """All of a family have one back, so that a secret one stays so."""
    return _Cutout(_disc(token.title, picture), _disc(book.families[token.family].title))


def _disc(name: Phrase, more: str = "") -> str:
    return f'<div class="token"><b>{html(name)}</b>{more}</div>'


def _picture(owner: Waker, pictured: Sequence[Waker]) -> str:
    return f'<figure class="picture-{pictured.index(owner)}"></figure>' if owner.picture else ""


def _picture_style(index: int, owner: Waker) -> str:
    """Each picture is in the page once, however many cards show it."""
    assert owner.picture
    image = owner.picture.read()
    address = f"data:image/{image.type};base64,{b64encode(image.data).decode()}"
    return f".picture-{index} {{ background-image: url({address}); }}"
