"""A picture of the night: a row for each place, and a line for each card through the swaps.

It brings its own dark ground and uses no CSS, so it looks the same on any page, under any
content security policy.
"""

from collections import Counter
from collections.abc import Iterator
from html import escape
from itertools import cycle
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from onuw_rules.engine.facts import Entry, Fact
from onuw_rules.engine.instructions.things import Moved
from onuw_rules.engine.night import Night
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.places import Card, Place, has
from onuw_rules.engine.table import Table
from onuw_rules.engine.witnessing import for_the_host, layouts
from onuw_rules.errors import RulesError
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.seating import Seating
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.text import Message, commas, message, say
from onuw_rules.text.columns import broken
from onuw_rules.text.quoting import printable

_GROUND, _STRIPE, _INK, _FAINT = "#1a2032", "#232b42", "#f1f3f9", "#a3adc6"
_COOL = ("#6cc3ff", "#6fe0b2", "#b9c4ff", "#b5e36f", "#62e3ea")
_WARM = ("#ff7a70", "#e69bff", "#ffc457", "#ff9ccb", "#ffa066")

# Lengths, in pixels.
_LEAST_WIDTH = 360
_MARGIN = 12
_HEADING_HEIGHT = 36
_ROW_HEIGHT = 38
_LINE_HEIGHT = 17
_WIDEST_LABEL = 112
_GAP = 10  # Between a label and the lines.
_NARROWEST_MOVE = 20
_BADGE_ROOM = 24  # Before a caption.
_FONT_SIZE = 12.5

Track = list[Place]  # Where a card lay at first, and after each move.


class Row(NamedTuple):
    """What is written beside one place."""

    place: str
    dealt: str
    final: str
    final_card: Card
    remark: str


class Columns(NamedTuple):
    """From the left: the labels of the deal, the cards' lines, and the labels of the end."""

    width: int
    left_room: float
    lines_start: float
    stride: float  # The width of one move.
    right_start: float
    right_room: float


def picture(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    if not seating.has_a_night:
        raise RulesError("missing-night", message("game.no-night"))
    history = layouts(seating.plan.layout, for_the_host(night.log))
    moves = [(entry, layout) for entry, layout in history if _moves_cards(entry.fact)]
    stages = [seating.plan.layout, *(layout for _, layout in moves)]
    captions = [say(_caption(seating, entry)) for entry, _ in moves]

    dealt = [seating.book.roles[role] for role in night.table.dealt]
    tracks = [[layout.index(card) for layout in stages] for card in range(len(dealt))]
    colours = _colours(seating.book, dealt, tracks)
    remarks = _remarks(seating, night.table, outcome)
    rows = [
        Row(say(title), say(role.title), say(dealt[card].title), card, remark)
        for title, role, card, remark in zip(
            seating.titles, dealt, stages[-1], remarks, strict=True
        )
    ]

    columns = _columns(rows, len(moves))
    key, bottom = _key(captions, _HEADING_HEIGHT + _ROW_HEIGHT * len(rows) + 6, columns.width)
    shapes = [
        *_headings(columns, is_dawn=not night.turns),
        *_labels(columns, rows, colours),
        *_lines(columns, tracks, colours),
        *_move_numbers(columns, len(moves)),
        *key,
    ]
    description = " ".join([*captions, *(say(_journey(row)) for row in rows)])
    return _document(columns.width, bottom + _MARGIN, description, shapes)


# What it tells.


def _moves_cards(fact: Fact) -> bool:
    return isinstance(fact, Moved) and fact.what == CARD


def _caption(seating: Seating, entry: Entry) -> Message:
    occasion, fact = entry
    assert occasion.owner
    line = fact.describe(seating.viewpoint(occasion.seat, None))
    return message("story.turn", owner=seating.book.waker(occasion.owner).title, line=line)


def _remarks(seating: Seating, table: Table, outcome: Outcome | None) -> list[str]:
    """For each place, what became of its player."""
    remarks: list[list[Message]] = [[] for _ in seating.places]
    if outcome:
        ballot = outcome._ballot()
        for seat, role in enumerate(ballot.roles):
            if role != table.printed(seat):
                remarks[seat].append(
                    message("story.picture.as", role=seating.book.roles[role].title)
                )
            if has(ballot.dead, seat):
                remarks[seat].append(message("story.picture.died"))
            if has(ballot.winners, seat):
                remarks[seat].append(message("story.picture.won"))
    return [say(commas(each)) for each in remarks]


def _colours(book: Rulebook, dealt: list[Role], tracks: list[Track]) -> list[str]:
    """Each smaller team has a warm colour. The largest team's cards are cool, if they moved."""
    sizes = Counter(role.team for role in book.roles.values())
    largest, *others = (team for team, _ in sizes.most_common())
    warm, cool = dict(zip(others, cycle(_WARM))), cycle(_COOL)

    def colour(role: Role, track: Track) -> str:
        if role.team != largest:
            return warm[role.team]
        return next(cool) if len(set(track)) > 1 else _FAINT

    return list(map(colour, dealt, tracks))


def _journey(row: Row) -> Message:
    journey = "story.picture.journey-and-end" if row.remark else "story.picture.journey"
    return message(journey, place=row.place, dealt=row.dealt, final=row.final, end=row.remark)


# Where each part goes.


def _columns(rows: list[Row], moves: int) -> Columns:
    widest_name = max(_extent(text) for row in rows for text in (row.place, row.dealt))
    widest_remark = max(_extent(row.remark) for row in rows)
    left_room = min(_WIDEST_LABEL, widest_name + 4)
    right_room = max(left_room, min(_WIDEST_LABEL, widest_remark))
    start = _MARGIN + left_room + _GAP
    width = round(max(_LEAST_WIDTH, start + _NARROWEST_MOVE * moves + _GAP + right_room + _MARGIN))
    end = width - _MARGIN - right_room - _GAP
    return Columns(width, left_room, start, (end - start) / max(1, moves), end + _GAP, right_room)


def _headings(columns: Columns, is_dawn: bool) -> Iterator[str]:
    ending = message("story.picture.at-dawn" if is_dawn else "story.picture.so-far")
    yield _text(_MARGIN, 23, say(message("story.picture.dealt")), _FAINT)
    yield _text(columns.right_start, 23, say(ending), _FAINT)


def _labels(columns: Columns, rows: list[Row], colours: list[str]) -> Iterator[str]:
    width, left_room, _, _, right, right_room = columns
    for place, row in enumerate(rows):
        y = _middle(place)
        if place % 2 == 0:
            yield f'<path d="M0 {y - _ROW_HEIGHT // 2}h{width}v{_ROW_HEIGHT}H0z" fill="{_STRIPE}"/>'
        upper, lower = y - 3, y + 12
        yield _text(_MARGIN, upper, row.place, _INK, left_room, bold=True)
        yield _text(_MARGIN, lower, row.dealt, colours[place], left_room)
        final_y = upper if row.remark else y + 4
        yield _text(right, final_y, row.final, colours[row.final_card], right_room, bold=True)
        yield _text(right, lower, row.remark, _FAINT, right_room)


def _lines(columns: Columns, tracks: list[Track], colours: list[str]) -> Iterator[str]:
    """The heaviest are drawn last, so that they pass over the others."""
    for card in sorted(range(len(tracks)), key=lambda card: _weight(colours[card])):
        yield _line(tracks[card], columns.lines_start, columns.stride, colours[card])


def _move_numbers(columns: Columns, moves: int) -> Iterator[str]:
    for index in range(moves):
        yield _badge(columns.lines_start + columns.stride * (index + 0.5), 19, index)


def _key(captions: list[str], top: int, width: int) -> tuple[list[str], int]:
    """What each numbered move was. Returns its shapes, and how far down they reach."""
    if not captions:
        y = top + _LINE_HEIGHT
        return [_text(_MARGIN, y, say(message("story.picture.no-move")), _INK)], y
    shapes, y = [], top
    room = width - 2 * _MARGIN - _BADGE_ROOM
    for index, caption in enumerate(captions):
        shapes.append(_badge(_MARGIN + 8, y + _LINE_HEIGHT - 4, index))
        for line in broken(caption, room, _extent):
            y += _LINE_HEIGHT
            shapes.append(_text(_MARGIN + _BADGE_ROOM, y, line, _INK, room))
        y += 5
    return shapes, y


def _middle(place: Place) -> int:
    return _HEADING_HEIGHT + _ROW_HEIGHT * place + _ROW_HEIGHT // 2


# The shapes, as SVG.


def _line(track: Track, start: float, stride: float, colour: str) -> str:
    """A dot, a curve for each move, and an arrowhead. With no moves, it runs straight across."""
    heights = [_middle(place) for place in track]
    path, x = f"M{start:.1f} {heights[0]}", start
    for before, y in zip(heights, heights[1:] or heights, strict=False):
        bend, x = x + stride / 2, x + stride
        path += f"C{bend:.1f} {before} {bend:.1f} {y} {x:.1f} {y}"
    return (
        f'<g fill="{colour}"><path d="{path}" fill="none" stroke="{colour}" '
        f'stroke-width="{_weight(colour)}"/><circle cx="{start:.1f}" cy="{heights[0]}" r="3.5"/>'
        f'<path d="M{x - 3:.1f} {heights[-1] - 5}l9 5l-9 5z"/></g>'
    )


def _weight(colour: str) -> float:
    if colour in _WARM:
        return 3.5
    return 2 if colour in _COOL else 1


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

    return _FONT_SIZE * sum(ems(letter) for letter in text if not combining(letter))


def _text(
    x: float, y: float, text: str, colour: str, room: float = _LEAST_WIDTH, bold: bool = False
) -> str:
    """Text that is a little too long is squeezed, and any longer is cut."""
    if not text:
        return ""
    whole, text = text, text[:100]
    while _extent(text) > room * 1.5:
        text = text[:-1]
    if text != whole:
        text += "\N{HORIZONTAL ELLIPSIS}"
    form = ' font-weight="700"' if bold else ""
    if _extent(text) > room:
        form += f' textLength="{room:.0f}" lengthAdjust="spacingAndGlyphs"'
    return f'<text x="{x:.1f}" y="{y}" fill="{colour}"{form}>{_escaped(text)}</text>'


def _escaped(text: str) -> str:
    return escape(printable(text), quote=False)


def _document(width: int, height: int, description: str, shapes: list[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" font-family="system-ui, sans-serif" '
            f'font-size="{_FONT_SIZE}">',
            f"<title>{_escaped(say(message('story.picture.title')))}</title>",
            f"<desc>{_escaped(description)}</desc>",
            f'<rect width="{width}" height="{height}" rx="10" fill="{_GROUND}"/>',
            *filter(None, shapes),
            "</svg>",
        ]
    )
