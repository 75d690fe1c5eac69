"""Instructions in which chance chooses."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Audience, Chances, Rolled
from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.facts import Chose, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Lot, Move
from onuw_rules.engine.instructions.choices import Way
from onuw_rules.engine.instructions.control import Test
from onuw_rules.engine.instructions.onlookers import Unwitnessed
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.places import NOBODY
from onuw_rules.engine.reach import Reach


def _drawing(audience: Audience) -> Effects:
    return Effects(tells=(Rolled,), by_chance=True, proclaims=audience is Audience.EVERYONE)


class _Tell(Instruction):
    """Record what chance gave."""

    words: Words
    audience: Audience

    def effects(self) -> Effects:
        return _drawing(self.audience)

    def run(self, actor: Actor) -> Instructions:
        witnesses = {Audience.NOBODY: NOBODY, Audience.EVERYONE: actor.setup.everyone}
        rolled = Rolled(self.words, is_said_aloud=self.audience is Audience.EVERYONE)
        actor.record(rolled, witnesses.get(self.audience))
        return DONE


def secret_lot(outcomes: Iterable[tuple[Words, int, Instructions]]) -> Lot:
    """A draw of which nobody is told. Each outcome has its words, its weight and what follows."""
    moves, weights = [], []
    for words, weight, then in outcomes:
        moves.append(Move(Chose(words), (_Tell(words=words, audience=Audience.NOBODY), *then)))
        weights.append(weight)
    chances = Chances(tuple(move.chose.words for move in moves), tuple(weights))
    return Lot(tuple(moves), chances, is_secret=True)


class Roll(Instruction):
    """Go one of several ways, as chance has it."""

    ways: tuple[Way, ...]
    weights: tuple[int, ...]
    audience: Audience
    tests: tuple[tuple[str, Test], ...] = ()  # By label, what must hold for it to be drawn.

    def derive(self) -> None:
        moves = tuple(
            Move(Chose((label,)), (_Tell(words=(label,), audience=self.audience), instruction))
            for label, instruction, _ in self.ways
        )
        self.lot = Lot(moves, Chances(tuple(move.chose.words for move in moves), self.weights))

    def effects(self) -> Effects:
        own = _drawing(self.audience)._replace(rolls=tuple(way.label for way in self.ways))
        return combined((own, *(test.effects() for _, test in self.tests)))

    def inner(self) -> Instructions:
        return tuple(way.instruction for way in self.ways)

    def run(self, actor: Actor) -> Lot:
        barred = {label for label, test in self.tests if not test.holds(actor)}
        return _without(self, frozenset(barred)) if barred else self.lot


@lru_cache(maxsize=256)
def _without(roll: Roll, barred: frozenset[str]) -> Lot:
    """The lot with no weight on some labels, unless that would leave none at all."""
    pairs = zip(roll.ways, roll.weights, strict=True)
    weights = tuple(0 if way.label in barred else weight for way, weight in pairs)
    lot = roll.lot
    return Lot(lot.moves, lot.chances._replace(weights=weights)) if any(weights) else lot


class DrawnPoint(Point):
    """A `Point` whose picks are made by chance, evenly among those that a player could make."""

    audience: Audience

    @property
    def asked_picks(self) -> list[str]:
        return []

    def effects(self) -> Effects:
        return combined((_drawing(self.audience), super().effects()._replace(tells=())))

    def openings(self, reach: Reach, labels: Words, after: Instructions) -> Iterator[Move]:
        if _lot_of(self, reach).moves:
            yield Move(Chose(labels), (self, *after))

    def run(self, actor: Actor) -> Instructions | Lot:
        lot = _lot_of(self, actor.reach(self.names))
        return lot if lot.moves else DONE


@lru_cache(maxsize=256)
def _lot_of(point: DrawnPoint, reach: Reach) -> Lot:
    is_secret = point.audience is Audience.NOBODY and not point.there.hides_places
    moves = []
    for move in Point.openings(point, reach, (), ()):
        then = (Unwitnessed(instructions=move.then),) if is_secret else move.then
        tell = _Tell(words=move.chose.words, audience=point.audience)
        moves.append(move._replace(then=(tell, *then)))
    return Lot(tuple(moves), Chances.even(tuple(move.chose.words for move in moves)))
