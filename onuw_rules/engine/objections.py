"""Why some words are no move of a menu. It reads the menu alone, so it can leak nothing."""

from typing import NamedTuple

from onuw_rules.engine.facts import Words
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.choices import Fork, Offer
from onuw_rules.engine.instructions.control import Block
from onuw_rules.engine.instructions.pointing import Barrier, Point
from onuw_rules.engine.pieces import FamilyId
from onuw_rules.engine.places import NOBODY, Place, has, only
from onuw_rules.engine.reach import Reach
from onuw_rules.engine.targets import PICKED


class Objection(NamedTuple):
    """`kind` is the kind of the refusal. `family` is that of a token in the way."""

    kind: str
    place: Place
    point: Point
    family: FamilyId | None = None


# These say only that the words were not meant for this way, and so tell the least.
WRONG_SORT = ("not-a-player", "not-in-the-centre", "not-a-neighbour")


def objection(
    instruction: Instruction, reach: Reach, words: Words, is_whole: bool = True
) -> Objection | None:
    """The most telling reason why some words do not start the instruction.

    Unless the answer `is_whole`, more words may follow.
    """
    match instruction:
        case Offer():
            return objection(instruction.offered, reach, words, is_whole)
        case Block():
            return objection(instruction.instructions[0], reach, words, is_whole)
        case Fork():
            found = (
                objection(way.instruction, reach, words[1:] if way.label else words, is_whole)
                for way in instruction.ways
                if not way.label or words[:1] == (way.label,)
            )
            return min(filter(None, found), key=lambda each: each.kind in WRONG_SORT, default=None)
        case Point():
            missing = len(instruction.asked_picks) - len(words)
            if missing == 0 or (missing > 0 and not is_whole):
                return _to_picks(instruction, reach, words)
    return None


def _to_picks(point: Point, reach: Reach, words: Words) -> Objection | None:
    places = [word for word in words if isinstance(word, int)]
    if not words or len(places) != len(words):
        return None
    barriers = [Barrier("excepted", point.excepted(reach)), *point.barriers(reach)]
    taken = NOBODY
    for target in point.targets:
        if target not in PICKED:
            taken |= reach.places(target) or NOBODY
    for (target, limit), place in zip(point.picked_aims, places, strict=False):
        if not has(reach.places(target) or NOBODY, place):
            return Objection(_out_of_range(reach, target, place), place, point)
        for barrier in (Barrier("excepted", ~limit.allowed(reach)), *barriers):
            if has(barrier.places, place):
                return Objection(barrier.kind, place, point, barrier.family)
        if has(taken, place):
            return Objection("repeated", place, point)
        taken |= only(place)
    return None


def _out_of_range(reach: Reach, target: str, place: Place) -> str:
    if place >= reach.setup.seats:
        return "not-a-player"
    if not (reach.places(target) or NOBODY) & reach.setup.everyone:
        return "not-in-the-centre"
    return "own-place" if place == reach.seat else "not-a-neighbour"
