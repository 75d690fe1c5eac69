"""A picture of the night: a row for each place, and a line for each card through the swaps.

It brings its own dark ground and uses no CSS, so it looks the same on any page, under any
content security policy.
"""

from collections import Counter
from collections.abc import Iterator
from html import escape
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import combining, east_asian_width

from onuw_rules.game.events import Event
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.syntax import CARD
from onuw_rules.text.quoting import printable

if TYPE_CHECKING:
    from onuw_rules.game.game import Game

_GROUND, _STRIPE, _INK, _FAINT = "#1a2032", "#232b42", "#f1f3f9", "#a3adc6"
_COOL = ("#6cc3ff", "#6fe0b2", "#b9c4ff", "#b5e36f", "#62e3ea")
_WARM = ("#ff7a70", "#e69bff", "#ffc457", "#ff9ccb", "#ffa066")
_WIDTH, _MARGIN, _TOP, _ROW, _LINE = 360, 12, 36, 38, 17
_LABEL, _GAP, _MOVE = 112, 10, 20  # The widest label, the gap beside it, the narrowest move.
_SIZE = 12.5


class Row(NamedTuple):
    place: str
    dealt: Role
    card: int  # The row in which the card that ends here began.
    remark: str


def picture(game: "Game") -> str:
    book, places = game.rules._book, list(game.dealt)
    moves = [e for e in game.events if e.kind == "rotated" or _swaps_cards(e)]
    layouts = _layouts(places, moves)
    dealt = [book.roles[role] for role in game.dealt.values()]
    rows = [*map(Row, places, dealt, layouts[-1], _remarks(game))]
    tracks = [[layout.index(card) for layout in layouts] for card in range(len(rows))]
    colours = _colours(book, dealt, tracks)

    label = min(_LABEL, max(_extent(text) for r in rows for text in (r.place, r.dealt.name)) + 4)
    start = _MARGIN + label + _GAP
    after = max(label, min(_LABEL, max(_extent(row.remark) for row in rows)))
    width = round(max(_WIDTH, start + _MOVE * len(moves) + _GAP + after + _MARGIN))
    end = width - _MARGIN - after - _GAP
    stride = (end - start) / max(1, len(moves))
    captions = [f"{_acting(book, move)}: {move.text}" for move in moves]
    ending = "So far" if game.phase == "night" else "At dawn"

    shapes = [_text(_MARGIN, 23, "Dealt", _FAINT), _text(end + _GAP, 23, ending, _FAINT)]
    for index, row in enumerate(rows):
        y, final = _middle(index), dealt[row.card].name
        if index % 2 == 0:
            shapes.append(f'<path d="M0 {y - _ROW // 2}h{width}v{_ROW}H0z" fill="{_STRIPE}"/>')
        shapes += [
            _text(_MARGIN, y - 3, row.place, _INK, label, bold=True),
            _text(_MARGIN, y + 12, row.dealt.name, colours[index], label),
            _text(end + _GAP, y + (-3 if row.remark else 4), final, colours[row.card], after, True),
            _text(end + _GAP, y + 12, row.remark, _FAINT, after),
        ]
    # The cards that matter most are drawn last, so that they pass over the others.
    for card in sorted(range(len(rows)), key=lambda c: (colours[c] in _WARM, colours[c] != _FAINT)):
        shapes.append(_line(tracks[card], start, stride, colours[card]))
    shapes += [_badge(start + stride * (index + 0.5), 19, index) for index in range(len(moves))]

    y = _TOP + _ROW * len(rows) + 6
    for index, caption in enumerate(captions):
        shapes.append(_badge(_MARGIN + 8, y + _LINE - 4, index))
        for line in _wrapped(caption, width - 2 * _MARGIN - 24):
            shapes.append(_text(_MARGIN + 24, y := y + _LINE, line, _INK, width - 2 * _MARGIN - 24))
        y += 5
    if not moves:
        shapes.append(_text(_MARGIN, y := y + _LINE, "No card moved.", _INK))
    told = [*captions, *(f"{row.place}: {_journey(row, dealt[row.card])}." for row in rows)]
    return _document(width, y + _MARGIN, " ".join(told), shapes)


def _swaps_cards(event: Event) -> bool:
    return event.kind == "swapped" and event.data["what"] == CARD


def _layouts(places: list[str], moves: list[Event]) -> list[list[int]]:
    """The card at each place, at first and after each move. A swap is a ring of two."""
    layouts = [list(range(len(places)))]
    for move in moves:
        ring, layout = [places.index(place) for place in move.data["places"]], layouts[-1][:]
        for index, place in enumerate(ring):
            layout[place] = layouts[-1][ring[index - 1]]
        layouts.append(layout)
    return layouts


def _remarks(game: "Game") -> Iterator[str]:
    roles, outcome, table = game.rules._book.roles, game.outcome, game._night.table
    for index, place in enumerate(game.dealt):
        if not outcome or place not in game.players:
            yield ""
            continue
        role = roles[outcome.roles[place]]
        remarks = [f"as {role.name}"] * (role is not table.printed(index))
        remarks += ["died"] * (place in outcome.dead) + ["won"] * (place in outcome.winners)
        yield ", ".join(remarks)


def _colours(book: Rulebook, dealt: list[Role], tracks: list[list[int]]) -> list[str]:
    """Each smaller team has a warm colour. The largest team's cards are cool, if they moved."""
    largest, *others = (
        team for team, _ in Counter(role.team for role in book.roles.values()).most_common()
    )
    warm, cool = dict(zip(others, cycle(_WARM))), cycle(_COOL)
    return [
        warm[role.team] if role.team != largest else next(cool) if len(set(track)) > 1 else _FAINT
        for role, track in zip(dealt, tracks, strict=True)
    ]


def _acting(book: Rulebook, move: Event) -> str:
    owners = {**book.families, **book.tokens, **book.roles}
    return owners[str(move.role)].name


def _journey(row: Row, final: Role) -> str:
    return ", ".join(
        filter(None, (f"dealt {row.dealt.name}", f"left with {final.name}", row.remark))
    )


def _middle(row: int) -> int:
    return _TOP + _ROW * row + _ROW // 2


def _line(track: list[int], start: float, stride: float, colour: str) -> str:
    heights = [_middle(row) for row in track]
    path, x = f"M{start:.1f} {heights[0]}", start
    for before, y in zip(heights, heights[1:] or heights, strict=False):
        bend, x = x + stride / 2, x + stride
        path += f"C{bend:.1f} {before} {bend:.1f} {y} {x:.1f} {y}"
    weight = 3.5 if colour in _WARM else 1 if colour == _FAINT else 2
    return (
        f'<g fill="{colour}"><path d="{path}" fill="none" stroke="{colour}" '
        f'stroke-width="{weight}"/><circle cx="{start:.1f}" cy="{heights[0]}" r="3.5"/>'
        f'<path d="M{x - 3:.1f} {heights[-1] - 5}l9 5l-9 5z"/></g>'
    )


def _badge(x: float, y: float, index: int) -> str:
    return (
        f'<circle cx="{x:.1f}" cy="{y}" r="8" fill="{_INK}"/><text x="{x:.1f}" y="{y + 4}" '
        f'text-anchor="middle" font-size="11" font-weight="700" fill="{_GROUND}">{index + 1}</text>'
    )


def _extent(text: str) -> float:
    """A generous guess at a text's width, since the reader's font is not known."""

    def ems(letter: str) -> float:
        if east_asian_width(letter) in "WF" or letter in "MWmw@%":
            return 1.0
        if letter in " ijlrtfI.,:;'!|-":
            return 0.39
        return 0.75 if letter.isupper() or not letter.isascii() else 0.63

    return _SIZE * sum(ems(letter) for letter in text if not combining(letter))


def _text(
    x: float, y: float, text: str, colour: str, room: float = _WIDTH, bold: bool = False
) -> str:
    """Text that is a little too long is squeezed, and any longer is cut."""
    whole, text = text, text[:100]
    while _extent(text) > room * 1.5:
        text = text[:-1]
    text += "\N{HORIZONTAL ELLIPSIS}" * (text != whole)
    form = ' font-weight="700"' * bold
    if _extent(text) > room:
        form += f' textLength="{room:.0f}" lengthAdjust="spacingAndGlyphs"'
    return text and f'<text x="{x:.1f}" y="{y}" fill="{colour}"{form}>{_escaped(text)}</text>'


def _wrapped(text: str, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _extent(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _escaped(text: str) -> str:
    return escape(printable(text), quote=False)


def _document(width: int, height: int, description: str, shapes: list[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" font-family="system-ui, sans-serif" '
            f'font-size="{_SIZE}">',
            "<title>Where each card went in the night</title>",
            f"<desc>{_escaped(description)}</desc>",
            f'<rect width="{width}" height="{height}" rx="10" fill="{_GROUND}"/>',
            *filter(None, shapes),
            "</svg>",
        ]
    )
