"""Which choices are legal. Prompts list the answer, `act` checks it, and refusals explain it.

A menu is made from the step, the player's own names and what lies in plain sight. It is given
nothing secret, so it can give nothing away.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.plan import Plan
from onuw_rules.engine.table import Sight, bits_of, members
from onuw_rules.language import syntax
from onuw_rules.language.model import Family
from onuw_rules.language.syntax import CARD, PICKED, Action, Step, Steps
from onuw_rules.spelling import DIRECTIONS, PASS, YES

Words = tuple[int | str, ...]  # Places and labels.
Names = tuple[tuple[str, int], ...]


class Move(NamedTuple):
    """One option: what the player says, what it does where, and the steps that then follow."""

    words: Words
    action: Action | None = None
    places: tuple[int, ...] = ()
    named: int = 0  # The places that the action's `as` names.
    then: Steps = ()
    alike: tuple[tuple[int, ...], ...] = ()  # Words, counted from the end, whose order is free.

    def is_spelled(self, said: Words) -> bool:
        return len(said) == len(self.words) and self.begins(said)

    def begins(self, said: Words) -> bool:
        places = [word for word in said if isinstance(word, int)]
        return len(set(places)) == len(places) and all(
            word in self.candidates(position) for position, word in enumerate(said)
        )

    def following(self, said: Words) -> list[int | str]:
        if len(said) >= len(self.words) or not self.begins(said):
            return []
        return [w for w in self.candidates(len(said)) if isinstance(w, str) or w not in said]

    def candidates(self, position: int) -> list[int | str]:
        """The words that may stand at a position, given that like targets come in any order."""
        from_end = position - len(self.words)
        spots = next((spots for spots in self.alike if from_end in spots), (from_end,))
        return [self.words[spot] for spot in spots]


class Obstacle(NamedTuple):
    """Why a place cannot be picked."""

    kind: str
    place: int
    family: Family | None = None
    step: Action | None = None


@frozen(eq=False)
class Menu:
    step: Step
    reach: "Reach"
    moves: tuple[Move, ...]
    asks: bool


def menu_for(plan: Plan, step: Step, seat: int, names: Names, sight: Sight | None) -> Menu:
    key = (step, seat, names, sight)
    menu: Menu | None = plan.menus.get(key)
    if menu is None:
        if sight:  # A card's number tells where it was dealt, which the player cannot see.
            sight = sight._replace(face_up=tuple((place, -1) for place, _ in sight.face_up))
        reach = Reach(plan, seat, dict(names), sight)
        moves = tuple(reach.offer(step))
        if len(plan.menus) > 2000:
            plan.menus.clear()
        menu = plan.menus[key] = Menu(step, reach, moves, bool(moves and moves[0].words))
    return menu


def fixed_places(plan: Plan, word: str, seat: int) -> int | None:
    """The places that a word of the language stands for, from a seat."""
    match word:
        case "self":
            return 1 << seat
        case "left-neighbour":
            return 1 << (seat + 1) % plan.seats
        case "right-neighbour":
            return 1 << (seat - 1) % plan.seats
        case "neighbours" | "neighbour":
            return 1 << (seat + 1) % plan.seats | 1 << (seat - 1) % plan.seats
        case "others" | "other-player":
            return plan.everyone ^ 1 << seat
        case "players" | "any-player":
            return plan.everyone
        case "centre-cards" | "centre":
            return (1 << len(plan.layout)) - 1 ^ plan.everyone
    return 1 << plan.seats + plan.centre.index(word) if word in plan.centre else None


@frozen(eq=False)
class Reach:
    """What one player can point at, just now."""

    plan: Plan
    seat: int
    names: dict[str, int]
    sight: Sight | None

    def places(self, word: str) -> int | None:
        """None for a name that a skipped step would have bound."""
        if word in self.names:
            return self.names[word]
        if word == "face-up":
            return bits_of(tuple(place for place, _ in self.sight.face_up)) if self.sight else 0
        return fixed_places(self.plan, word, self.seat)

    def offer(self, step: Step) -> Iterator[Move]:
        if not isinstance(step, syntax.May):
            yield from self.openings(step)
        elif moves := list(self.first_of(step.steps)):
            yield from (move if move.words else move._replace(words=(YES,)) for move in moves)
            yield Move((PASS,))

    def first_of(self, steps: Steps) -> Iterator[Move]:
        return (move._replace(then=move.then + steps[1:]) for move in self.openings(steps[0]))

    def openings(self, step: Step) -> Iterator[Move]:
        """The ways to start a step."""
        if isinstance(step, Action):
            yield from self.pointings(step)
        elif isinstance(step, syntax.Do):
            yield from self.first_of(step.steps)
        elif isinstance(step, syntax.OneOf):
            for branch in step.steps:
                label = (branch.label,) if branch.label else ()
                yield from (m._replace(words=label + m.words) for m in self.openings(branch))
        elif not isinstance(step, syntax.If) or self.can_ask(step.condition):
            yield Move((), then=(step,))

    def can_ask(self, condition: syntax.Condition) -> bool:
        return all(self.places(word) is not None for word in subjects(condition))

    def pointings(self, step: Action) -> Iterator[Move]:
        if isinstance(step, syntax.Give) and step.pile:
            assert self.sight is not None
            if not self.sight.piles[list(self.plan.piles).index(step.pile)]:
                return
        fixed = {t: self.usable(step, t) for t in step.targets if t not in PICKED}
        if isinstance(step, syntax.Rotate):
            ring = tuple(dict.fromkeys(place for places in fixed.values() for place in places))
            for direction, places in zip(DIRECTIONS, (ring, ring[::-1]), strict=True):
                if len(ring) > 1:
                    yield Move((direction,), step, places)
            return
        if not all(fixed.values()):
            return
        picks = [target for target in step.targets if target in PICKED]
        kinds = list(dict.fromkeys(picks))
        spots = [[i - len(picks) for i, pick in enumerate(picks) if pick == kind] for kind in kinds]
        alike = tuple(tuple(spot) for spot in spots if len(spot) > 1)
        sets = (combinations(self.usable(step, kind), picks.count(kind)) for kind in kinds)
        for chosen in product(*sets):
            left = dict(zip(kinds, map(iter, chosen), strict=True))
            each = [fixed.get(target) or (next(left[target]),) for target in step.targets]
            places = tuple(place for some in each for place in some)
            single = isinstance(step, syntax.Swap | syntax.Copy)
            if len(set(places)) == len(places) and (not single or len(places) == len(each)):
                words = tuple(p[0] for p, t in zip(each, step.targets, strict=True) if t in PICKED)
                if isinstance(step, syntax.Give) and step.pile:  # Dealt round from the giver.
                    places = tuple(
                        sorted(places, key=lambda at: (at - self.seat) % self.plan.seats)
                    )
                yield Move(words, step, places, bits_of(words or places), alike=alike)

    def usable(self, step: Action, target: str) -> tuple[int, ...]:
        places = members(self.places(target) or 0)
        return tuple(place for place in places if not self.obstacle(step, target, place))

    def obstacle(self, step: Action, target: str, place: int) -> Obstacle | None:
        plan = self.plan
        in_centre = place >= plan.seats
        if not (self.places(target) or 0) >> place & 1:
            if in_centre or target == "centre":
                return Obstacle("not-a-player" if in_centre else "not-in-the-centre", place)
            return Obstacle("own-place" if place == self.seat else "not-a-neighbour", place)
        if target in PICKED and any((self.places(w) or 0) >> place & 1 for w in step.except_):
            return Obstacle("excepted", place)
        what = _family_given(plan, step).id if isinstance(step, syntax.Give) else step.what
        if in_centre and what != CARD and not isinstance(step, syntax.Pick):
            return Obstacle("not-a-player", place)
        for family, held in zip(plan.families, self.sight.held if self.sight else (), strict=False):
            here = held >> place & 1
            if here and what in family.locks:
                return Obstacle("locked", place, family)
            if what == family.id and not family.starts_as:
                if here and isinstance(step, syntax.Give):
                    return Obstacle("taken", place, family)
                if not here and isinstance(step, syntax.View):
                    return Obstacle("nothing-there", place, family)
        return None

    def objection(self, step: Step, words: Words) -> Obstacle | None:
        """The most telling reason why the words are no way to start the step."""
        if step.label:
            if words[:1] != (step.label,):
                return None
            words = words[1:]
        if isinstance(step, syntax.Block):
            inner = step.steps if isinstance(step, syntax.OneOf) else step.steps[:1]
            found = filter(None, (self.objection(each, words) for each in inner))
            return min(found, key=lambda obstacle: obstacle.kind.startswith("not-"), default=None)
        places = [word for word in words if isinstance(word, int)]
        picks = [t for t in step.targets if t in PICKED] if isinstance(step, Action) else []
        if not isinstance(step, Action) or not len(picks) == len(places) == len(words):
            return None
        taken = [p for t in step.targets if t not in PICKED for p in self.usable(step, t)]
        for target, place in zip(picks, places, strict=True):
            if obstacle := self.obstacle(step, target, place):
                return obstacle._replace(step=step)
            if place in taken:
                return Obstacle("repeated", place)
            taken.append(place)
        return None


def _family_given(plan: Plan, step: syntax.Give) -> Family:
    book = plan.book
    return (
        book.families[book.tokens[step.token].family]
        if step.token
        else book.family_of_pile(step.pile)
    )


def subjects(condition: syntax.Condition) -> Iterator[str]:
    """The targets and names that a night's condition is about."""
    for test in syntax.tests(condition):
        if isinstance(test, syntax.CardIs):
            yield test.target
        elif isinstance(test, syntax.Headcount):
            yield from (term.word for term in test.group)
