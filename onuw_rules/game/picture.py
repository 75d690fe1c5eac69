"""A picture of the night: a row for each place, and a line for each card through the swaps.

It brings its own dark ground and uses no CSS, so it looks the same on any page, under any
content security policy.
"""

from collections import Counter
from html import escape
from itertools import cycle
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from onuw_rules.engine.facts import Entry, Fact
from onuw_rules.engine.instructions.things import Moved
from onuw_rules.engine.night import Night
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.places import has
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
_WIDTH, _MARGIN, _TOP, _ROW, _LINE = 360, 12, 36, 38, 17
_LABEL, _GAP, _MOVE = 112, 10, 20  # The widest label, the gap beside it, the narrowest move.
_SIZE = 12.5


class Row(NamedTuple):
    place: str
    dealt: str
    card: int  # The row in which the card that ends here began.
    remark: str


def picture(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    if not seating.has_a_night:
        raise RulesError("missing-night", message("game.no-night"))
    book, start_of_night = seating.book, seating.plan.layout
    history = layouts(start_of_night, for_the_host(night.log))
    moves = [(entry, layout) for entry, layout in history if _moves_cards(entry.fact)]
    stages = [start_of_night, *(layout for _, layout in moves)]
    dealt = [book.roles[role] for role in night.table.dealt]
    names = [say(role.title) for role in dealt]
    places = [say(title) for title in seating.titles]
    remarks = _remarks(seating, night.table, outcome)
    rows = [*map(Row, places, names, stages[-1], remarks)]
    tracks = [[layout.index(card) for layout in stages] for card in range(len(rows))]
    colours = _colours(book, dealt, tracks)

    label = min(_LABEL, max(_extent(text) for r in rows for text in (r.place, r.dealt)) + 4)
    start = _MARGIN + label + _GAP
    after = max(label, min(_LABEL, max(_extent(row.remark) for row in rows)))
    width = round(max(_WIDTH, start + _MOVE * len(moves) + _GAP + after + _MARGIN))
    end = width - _MARGIN - after - _GAP
    stride = (end - start) / max(1, len(moves))
    captions = [say(_caption(seating, entry)) for entry, _ in moves]
    ending = say(message("story.picture.so-far" if night.turns else "story.picture.at-dawn"))

    beginning = say(message("story.picture.dealt"))
    shapes = [_text(_MARGIN, 23, beginning, _FAINT), _text(end + _GAP, 23, ending, _FAINT)]
    for index, row in enumerate(rows):
        y, final = _middle(index), names[row.card]
        if index % 2 == 0:
            shapes.append(f'<path d="M0 {y - _ROW // 2}h{width}v{_ROW}H0z" fill="{_STRIPE}"/>')
        shapes += [
            _text(_MARGIN, y - 3, row.place, _INK, label, bold=True),
            _text(_MARGIN, y + 12, row.dealt, colours[index], label),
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
        for line in broken(caption, width - 2 * _MARGIN - 24, _extent):
            shapes.append(_text(_MARGIN + 24, y := y + _LINE, line, _INK, width - 2 * _MARGIN - 24))
        y += 5
    if not moves:
        shapes.append(_text(_MARGIN, y := y + _LINE, say(message("story.picture.no-move")), _INK))
    told = [*captions, *(say(_journey(row, names[row.card])) for row in rows)]
    return _document(width, y + _MARGIN, " ".join(told), shapes)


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


def _journey(row: Row, final: str) -> Message:
    journey = "story.picture.journey-and-end" if row.remark else "story.picture.journey"
    return message(journey, place=row.place, dealt=row.dealt, final=final, end=row.remark)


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


def _escaped(text: str) -> str:
    return escape(printable(text), quote=False)


def _document(width: int, height: int, description: str, shapes: list[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" font-family="system-ui, sans-serif" '
            f'font-size="{_SIZE}">',
            f"<title>{_escaped(say(message('story.picture.title')))}</title>",
            f"<desc>{_escaped(description)}</desc>",
            f'<rect width="{width}" height="{height}" rx="10" fill="{_GROUND}"/>',
            *filter(None, shapes),
            "</svg>",
        ]
    )
