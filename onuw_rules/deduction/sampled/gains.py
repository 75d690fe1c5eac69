"""What a move would do for the hunches: how many it would bear out, less those it would spoil."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from onuw_rules.deduction.sampled.hunches import Expected, Wanted
from onuw_rules.deduction.witnesses.hints import ANY_TOKEN
from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import combined
from onuw_rules.engine.instruction import Instructions, Move, effects_of, walk
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.pieces import CARD, What
from onuw_rules.engine.places import Place
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.setup import Setup

_A_START = 0.5  # What it is worth to point at a place that a later step of the turn may mend.

Faces = Sequence[str | None]  # By place, the face of the card or the token of one family.


class _Deed(NamedTuple):
    """What a move does to one kind of thing: the cards, or the tokens of one family."""

    moves: bool  # Whether those at its places move at once.
    gives: str | None
    may_move_later: bool


def gains(actor: Actor, wanted: Wanted, moves: Sequence[Move]) -> list[float]:
    found = [0.0] * len(moves)
    for what, expected in wanted.items():
        faces = _faces(actor, what)
        for index, move in enumerate(moves):
            moved, given, may_move_later = _deed(actor.setup, move.then, what)
            if moved or given is not None:
                for nth, place in enumerate(move.places):
                    if place in expected:
                        hoped_for = expected[place]
                        # A token from a pile is taken to be the one that is hoped for.
                        arrives = faces[move.places[nth - 1]] if moved else given or hoped_for
                        found[index] += _is(arrives, hoped_for) - _is(faces[place], hoped_for)
            elif may_move_later:
                found[index] += sum(_promise(place, faces, expected) for place in move.places)
    return found


def is_a_card_amiss(actor: Actor, wanted: Wanted) -> bool:
    """Whether some place lacks the card that ought to lie there."""
    roles, dealt, layout = actor.setup.roles, actor.dealt, actor.layout
    return any(roles[dealt[layout[at]]].face != face for at, face in wanted.get(CARD, {}).items())


@lru_cache(maxsize=32)
def moving_labels(plan: Plan) -> set[tuple[str, str]]:
    """Each label under which cards may move, after the id of the role that it is announced for."""
    return {
        (heed.owner or slot.owner.id, heed.word)
        for slot in plan.slots
        for each in walk(slot.instructions)
        if isinstance(each, Branch) and CARD in effects_of(each.then).moves
        for heed in each.test.effects().heeds
    }


def _promise(place: Place, faces: Faces, expected: Expected) -> float:
    """It is good to pick a place that is wrong, or whose thing is wanted elsewhere."""
    if place in expected:
        return -_A_START if _is(faces[place], expected[place]) else _A_START
    is_wanted_elsewhere = any(faces[place] == thing != faces[at] for at, thing in expected.items())
    return _A_START if is_wanted_elsewhere else 0.0


def _is(thing: str | None, wanted: str) -> bool:
    return thing == wanted or (thing is not None and wanted == ANY_TOKEN)


def _faces(actor: Actor, what: What) -> Faces:
    if what != CARD:
        return actor.tokens(what)
    return [actor.setup.roles[actor.dealt[card]].face for card in actor.layout]


@lru_cache(maxsize=2048)
def _deed(setup: Setup, then: Instructions, what: What) -> _Deed:
    at_once = combined(each.effects() for each in then)
    given = [token for token in at_once.gives if setup.tokens[token].family == what]
    given += [ANY_TOKEN for pile in at_once.draws if setup.pile_families[pile] == what]
    return _Deed(what in at_once.moves, given[0] if given else None, what in effects_of(then).moves)
