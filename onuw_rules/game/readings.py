"""Reading a claim against the steps of its role, to find what each choice was for.

It needs no table. Where the steps allow several readings, only what they all have is kept, so a
speaker is never made to say more than the claim does.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from onuw_rules.engine.instruction import Instruction, Instructions
from onuw_rules.engine.instructions.choices import Fork, Offer
from onuw_rules.engine.instructions.control import Block, Branch
from onuw_rules.engine.instructions.lots import Roll
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.instructions.seeking import Seek
from onuw_rules.engine.pieces import CARD, What
from onuw_rules.engine.targets import CROWDS, ONESELF, PICKED
from onuw_rules.game.statements import (
    CHOSE,
    DEALT,
    MET,
    SAW,
    SAW_TOKENS,
    Statement,
    is_of_the_centre,
)
from onuw_rules.language.model import DAWN, Rulebook, Waker
from onuw_rules.spelling import CENTRE, CENTRE_PLACE, PASS, YES

SELF = ONESELF[0].word
_MOST_READINGS = 64
_MOST_DEEDS = 20  # A claim may have one copier copy another, any number of times.


class Spot(NamedTuple):
    """Where the speaker pointed: a place, if the claim names it, and the target that it filled."""

    target: str
    place: str = ""


class Deed(NamedTuple):
    """Something that the speaker did, and the statements which say so."""

    step: Point | Seek | Offer  # An offer was passed.
    statements: frozenset[Statement]
    spots: tuple[Spot, ...] = ()
    seen: tuple[Statement, ...] = ()


class _Reading(NamedTuple):
    """One way to match statements to the steps so far."""

    left: tuple[Statement, ...]  # Those that no step has accounted for.
    speaker: str  # It is empty until a look at their own place gives it away.
    deeds: tuple[Deed, ...] = ()
    labels: frozenset[Statement] = frozenset()  # Those said on the way to the next deed.
    names: tuple[tuple[str, Spot], ...] = ()  # Those that steps have made with `as`.

    def under(self, key: str) -> list[Statement]:
        return [each for each in self.left if each.key == key]

    def without(self, statements: Iterable[Statement]) -> "_Reading":
        gone = set(statements)
        return self._replace(left=tuple(each for each in self.left if each not in gone))

    def after_saying(self, word: str) -> "list[_Reading]":
        """Itself, past a word that is the next of the choices. There is none if it is not."""
        said = [each for each in self.under(CHOSE)[:1] if each.word == word]
        return [self.without(said)._replace(labels=self.labels.union(said))] if said else []

    def after_doing(self, deed: Deed) -> "_Reading":
        whole = deed._replace(statements=deed.statements | self.labels)
        return self.without(deed.statements)._replace(
            deeds=(*self.deeds, whole), labels=frozenset()
        )


def deeds_in(
    statements: Sequence[Statement], book: Rulebook, speaker: str
) -> tuple[list[Deed], str]:
    """Those that the statements surely tell of, in order, and the speaker if that is known."""
    reader, readings = _Reader(book), [_Reading(tuple(statements), speaker)]
    for waker in _wakers(statements, book):
        readings = reader.through(_steps_of(book, waker), readings)
    fewest_left = len(readings[0].left)
    best, *rivals = (each for each in readings if len(each.left) == fewest_left)

    def is_sure(deed: Deed) -> bool:
        return all(any(_is_alike(deed, other) for other in each.deeds) for each in rivals)

    is_known = all(each.speaker == best.speaker for each in rivals)
    return list(filter(is_sure, best.deeds)), best.speaker if is_known else ""


def _wakers(statements: Sequence[Statement], book: Rulebook) -> list[Waker]:
    """Whose steps the speaker took, in wake order: their card's, and those of tokens they saw."""
    cards = [each.word for each in statements if each.key == DEALT]
    roles = [book.roles[cards[0]]] if len(cards) == 1 and cards[0] in book.roles else []
    seen = [each.thing for each in statements if each.key == SAW_TOKENS]
    tokens = [book.tokens[token] for token in seen if token in book.tokens]
    families = dict.fromkeys(book.families[token.family] for token in tokens)
    wakers: list[Waker] = [*roles, *families, *tokens[:1]]
    return sorted(wakers, key=lambda each: book.wake(each) or DAWN)


def _is_alike(one: Deed, other: Deed) -> bool:
    def gist(deed: Deed) -> object:
        places = [spot.place or spot.target == SELF for spot in deed.spots]
        does = (deed.step.there, deed.step.spread) if isinstance(deed.step, Point) else None
        return type(deed.step), deed.statements, places, does

    return gist(one) == gist(other)


def _steps_of(book: Rulebook, waker: Waker) -> Instructions:
    hosts = book.with_hosts(waker)
    routines = (routine for host in hosts for routine in (host.night_routine, host.joint_routine))
    return tuple(each for routine in routines for each in routine.instructions)


class _Reader:
    def __init__(self, book: Rulebook) -> None:
        self.book = book

    def through(self, instructions: Instructions, readings: list[_Reading]) -> list[_Reading]:
        """The readings that follow, with those that leave the least unexplained first."""
        for each in instructions:
            found = dict.fromkeys(
                after for reading in readings for after in self._ways(each, reading)
            )
            readings = sorted(found, key=lambda reading: len(reading.left))[:_MOST_READINGS]
        return readings

    def _ways(self, step: Instruction, reading: _Reading) -> Iterator[_Reading]:
        if isinstance(step, Point):
            yield from self._pointing(step, reading)
        elif isinstance(step, Seek):
            met = reading.under(MET)
            yield reading.after_doing(Deed(step, frozenset(met), seen=tuple(met)))
        elif isinstance(step, Offer):
            for passed in reading.after_saying(PASS):
                yield passed.after_doing(Deed(step, frozenset()))
            yield from self.through((step.offered,), [reading, *reading.after_saying(YES)])
            yield reading
        elif isinstance(step, Fork):
            for label, way, _ in step.ways:
                yield from self.through((way,), reading.after_saying(label) if label else [reading])
            yield reading
        elif isinstance(step, Roll):
            for _, way, _ in step.ways:
                yield from self.through((way,), [reading])
        elif isinstance(step, Branch):
            yield from self.through(step.then, [reading])
            yield from self.through(step.otherwise, [reading])
        elif isinstance(step, Block):
            yield from self.through(step.inner(), [reading])
        else:
            yield reading

    def _pointing(self, point: Point, reading: _Reading) -> list[_Reading]:
        picks = reading.under(CHOSE)[: len(point.asked_picks)]
        if len(picks) < len(point.asked_picks) or not all(map(_may_fill, point.asked_picks, picks)):
            return [reading]
        picked, names = iter(picks), dict(reading.names)
        spots = [
            Spot(target, next(picked).word) if picks and target in PICKED else _fixed(target, names)
            for target in point.targets
        ]
        seen: list[Statement] = []
        for what in point.there.looks_at:
            spots, seen, speaker = _looks(spots, what, reading)
            reading = reading._replace(speaker=speaker)
        if point.name and spots:
            named = next((spot for spot in spots if spot.target in PICKED), spots[0])
            reading = reading._replace(names=(*reading.names, (point.name, named)))
        deed = Deed(point, frozenset(picks + seen), tuple(spots), tuple(seen))
        reading = reading.after_doing(deed)
        copied = self.book.roles.get(seen[0].thing) if seen and point.there.acts_a_card else None
        if not copied or len(reading.deeds) > _MOST_DEEDS:
            return [reading]
        return self.through(_steps_of(self.book, copied), [reading])


def _may_fill(target: str, pick: Statement) -> bool:
    if pick.word in ("", PASS, YES):
        return False
    is_a_centre_card = bool(CENTRE_PLACE.fullmatch(pick.word))
    return is_a_centre_card == (target == CENTRE)


def _fixed(target: str, names: dict[str, Spot]) -> Spot:
    return names.get(target) or Spot(target, target if CENTRE_PLACE.fullmatch(target) else "")


def _looks(
    spots: list[Spot], what: What, reading: _Reading
) -> tuple[list[Spot], list[Statement], str]:
    """The spots with the places that were seen there, those sightings, and the speaker."""
    left = [each for each in reading.under(SAW if what == CARD else SAW_TOKENS) if each.word]
    speaker = reading.speaker
    filled: list[Spot] = []
    seen: list[Statement] = []
    for target, place in spots:
        wanted = speaker if target == SELF else place
        if wanted:
            fitting = [each for each in left if each.word == wanted]
        else:
            fitting = [each for each in left if each.word != speaker]
        if target == SELF:
            fitting = [each for each in fitting if not is_of_the_centre(each.word)]
            speaker = fitting[0].word if fitting else speaker
        found = fitting if target in CROWDS else fitting[:1]
        filled += [Spot(target, each.word) for each in found] or [Spot(target, place)]
        seen += found
        left = [each for each in left if each not in found]
    return filled, seen, speaker
