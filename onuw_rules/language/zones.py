"""Where a target can lie at any table, and so which choices can never be made."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb, prod

from onuw_rules.engine.instructions.choices import Choice, Fork
from onuw_rules.engine.instructions.pointing import Point, Spread
from onuw_rules.engine.places import members
from onuw_rules.engine.targets import (
    BY_SEAT,
    COPIED,
    CROWDS,
    FACE_UP,
    FIXED,
    PICKED,
    TARGETS,
    Circle,
)
from onuw_rules.errors import RulesError
from onuw_rules.language.model import Rulebook
from onuw_rules.language.spellings import spellings
from onuw_rules.spelling import CENTRE_PLACE, PASS
from onuw_rules.text import message

MAX_OPTIONS = 10_000

# The parts of the table, as seen from the actor's seat.
Zones = frozenset[str]
_BY_PLACE = ("own", "left", "far", "right", "centre")
ANYWHERE: Zones = frozenset(_BY_PLACE)
CENTRE: Zones = frozenset({"centre"})
PLAYERS: Zones = ANYWHERE - CENTRE
# Four seats and one centre card have just one place in each zone.
_OF_TARGETS = {
    word: frozenset(_BY_PLACE[place] for place in members(finder(Circle(0, seats=4, places=5))))
    for word, finder in TARGETS.items()
    if word not in BY_SEAT
}


class Zoning:
    """The targets of one rulebook, and the largest table that it allows."""

    def __init__(self, book: Rulebook) -> None:
        brought = {place for role in book.roles.values() for place in role.brings}
        dealt = {f"centre-{n + 1}" for n in range(max(3, book.ruleset.centre))}
        self.zones = _OF_TARGETS | dict.fromkeys((FACE_UP, COPIED), ANYWHERE)
        self.zones |= dict.fromkeys(BY_SEAT, PLAYERS)
        self.zones |= dict.fromkeys(sorted(dealt | brought), CENTRE)
        centre = [place for place in dealt | brought if CENTRE_PLACE.fullmatch(place)]
        far = max(book.ruleset.players) - 3  # All but the player and their neighbours.
        self.sizes = {"own": 1, "left": 1, "right": 1, "far": far, "centre": len(centre)}

    def never_legal(self, point: Point, zones: Sequence[Zones]) -> str | None:
        """The id of the reason why no table can give a legal choice, if that is so."""
        picks = point.picks
        fixed = [target for target in point.targets if target not in PICKED]
        excepted = frozenset().union(*(_OF_TARGETS.get(word, ()) for word in point.except_))
        if len(set(fixed)) < len(fixed):
            return "checks.same-target"
        if self._too_crowded(zones):
            return "checks.too-crowded"
        if not picks and point.except_ and all(word in _OF_TARGETS for word in point.except_):
            return "checks.except-without-pick"
        if point.spread is Spread.PAIR and (picks or fixed[0] in FIXED):
            return "checks.needs-a-pair"
        if any(self.zones[pick] <= excepted for pick in picks):
            return "checks.except-everything"
        if point.needs_players and CENTRE in zones:
            return "checks.needs-a-player"
        if point.spread is Spread.SINGLES and not CROWDS.keys().isdisjoint(fixed):
            return "checks.needs-single-places"
        if point.is_ring and (picks or (len(fixed) == 1 and fixed[0] in FIXED)):
            return "checks.needs-a-ring"
        return None

    def size_faults(self, choice: Choice) -> Iterator[RulesError]:
        where = choice.origin.where
        if self._most_options(choice) > MAX_OPTIONS:
            too_many = message("checks.too-many-options", most=MAX_OPTIONS)
            yield RulesError("too-many-options", too_many, where)

    def spelling_faults(self, fork: Fork) -> Iterator[RulesError]:
        """A player must be able to say which way they mean."""
        earlier: set[tuple[tuple[str, ...], tuple[bool, ...]]] = set()
        for labels, picks, where in spellings(fork, fork.origin.where):
            # Any two picks of a player may fall on a neighbour, so only the centre tells apart.
            spelling = (labels, tuple(self.zones[pick] == CENTRE for pick in picks))
            if any(label == PASS or CENTRE_PLACE.fullmatch(label) for label in labels):
                yield RulesError("reserved-word", message("checks.reserved-label"), where)
            elif not labels and not picks:
                yield RulesError("needs-label", message("checks.needs-label"), where)
            elif spelling in earlier:
                yield RulesError("spelled-alike", message("checks.spelled-alike"), where)
            earlier.add(spelling)

    def _most_options(self, choice: Choice) -> int:
        if isinstance(choice, Point):
            aims = Counter(choice.picked_aims).items()
            return prod(self._ways(target, times) for (target, _), times in aims)
        return sum(
            prod(self._ways(pick, times) for pick, times in Counter(spelling.picks).items())
            for spelling in spellings(choice, choice.origin.where)
        )

    def _ways(self, pick: str, times: int) -> int:
        """In how many ways a target can be picked so many times, at the largest table."""
        return comb(self._size(self.zones[pick]), times)

    def _size(self, zones: Zones) -> int:
        return sum(self.sizes[zone] for zone in zones)

    def _too_crowded(self, targets: Sequence[Zones]) -> bool:
        """Hall's condition: no part of the table may be all there is for more targets than fit."""
        parts = {frozenset[str]()}
        for zones in set(targets):
            parts |= {part | zones for part in parts}
        return any(
            sum(zones <= part for zones in targets) > max(1, self._size(part)) for part in parts
        )
