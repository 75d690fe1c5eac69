"""The words that stand for places, and the groups that are made of words."""

from collections.abc import Callable
from typing import NamedTuple

from onuw_rules.engine.places import Places, Seat, first, only

COPIED = "copied"  # The name that copying gives to the place that was copied.
FACE_UP = "face-up"

# The relations by which a group may be named.
HOLDING = "holding"
GIVEN = "given"
HANDLED = "viewed-or-moved"
TEAM = "team"


class Term(NamedTuple):
    """Some players: a bare `word`, or a `relation` to it such as `HOLDING`."""

    word: str
    relation: str = ""


Group = tuple[Term, ...]  # Everyone in any of its terms.


class Circle(NamedTuple):
    """A table as it looks from one seat."""

    seat: Seat
    seats: int
    places: int

    def own(self) -> Places:
        return only(self.seat)

    def left(self) -> Places:
        return only((self.seat + 1) % self.seats)

    def right(self) -> Places:
        return only((self.seat - 1) % self.seats)

    def neighbours(self) -> Places:
        return self.left() | self.right()

    def players(self) -> Places:
        return first(self.seats)

    def others(self) -> Places:
        return self.players() & ~self.own()

    def centre(self) -> Places:
        return first(self.places) & ~self.players()


Finder = Callable[[Circle], Places]

# The player picks one of these places.
PICKED: dict[str, Finder] = {
    "other-player": Circle.others,
    "any-player": Circle.players,
    "neighbour": Circle.neighbours,
    "centre": Circle.centre,
}
# One place.
FIXED: dict[str, Finder] = {
    "self": Circle.own,
    "left-neighbour": Circle.left,
    "right-neighbour": Circle.right,
}
# All of these places.
CROWDS: dict[str, Finder] = {
    "neighbours": Circle.neighbours,
    "others": Circle.others,
    "players": Circle.players,
    "centre-cards": Circle.centre,
}
TARGETS = PICKED | FIXED | CROWDS

# Those that depend on who sits beside whom.
SIDED = {
    word
    for word, finder in TARGETS.items()
    if finder in (Circle.left, Circle.right, Circle.neighbours)
}
