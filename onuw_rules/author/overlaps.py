"""Targets of one step that may fall on the same place. The step is then skipped."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from onuw_rules.engine.instruction import Instruction, Instructions, walk
from onuw_rules.engine.instructions.pointing import Aim, Point
from onuw_rules.engine.places import NOBODY, Places, only
from onuw_rules.engine.targets import PICKED, TARGETS, Circle
from onuw_rules.language.model import Rulebook, centre_number

Pair = tuple[str, str]


def overlapping(book: Rulebook, instructions: Instructions) -> dict[Instruction, set[Pair]]:
    """Those that have such targets, each with the pairs of them."""
    points = [each for each in walk(instructions) if isinstance(each, Point)]
    found: dict[Instruction, set[Pair]] = {}
    for seats in book.ruleset.players:  # The smallest table and the largest.
        for seat in (0, 1):  # An odd player and an even one.
            circle = Circle(seat, seats, seats + book.ruleset.centre)
            for point, pair in _PossiblePlaces(circle).overlaps(points):
                found.setdefault(point, set()).add(pair)
    return found


class _PossiblePlaces:
    """All the places that each word may stand for, as seen from one seat."""

    def __init__(self, circle: Circle) -> None:
        self.circle = circle
        self.named: dict[str, Places] = {}
        self.avoided: dict[str, set[str]] = {}  # What every step that gives a name leaves out.

    def overlaps(self, points: Sequence[Point]) -> Iterator[tuple[Point, Pair]]:
        for point in points:
            unpicked = [target for target in point.targets if target not in PICKED]
            for one, other in combinations(unpicked, 2):
                # A ring takes each place once, however often it is named.
                if not point.is_ring and self._may_meet(one, other):
                    yield point, (one, other)
            if point.name:
                for aim in point.picked_aims or point.aims:
                    self._note_name(point, aim)

    def _may_meet(self, one: str, other: str) -> bool:
        if one in self.avoided.get(other, ()) or other in self.avoided.get(one, ()):
            return False
        return bool(self._of(one) & self._of(other))

    def _note_name(self, point: Point, aim: Aim) -> None:
        """Add the places of one target to those that the point's name may stand for."""
        target, limit = aim
        left_out = {*point.except_, *limit.except_}
        among = self._of_any(limit.among) or ~NOBODY
        # Another name is at just one of its places, so leaving it out rules none of them out.
        never = self._of_any(left_out - self.named.keys())
        self.named[point.name] = self._of(point.name) | (self._of(target) & among & ~never)
        self.avoided[point.name] = left_out & self.avoided.get(point.name, left_out)

    def _of(self, word: str) -> Places:
        if word in TARGETS:
            return TARGETS[word](self.circle)
        if number := centre_number(word):
            return only(self.circle.seats + number - 1)
        return self.named.get(word, NOBODY)

    def _of_any(self, words: Iterable[str]) -> Places:
        places = NOBODY
        for word in words:
            places |= self._of(word)
        return places
