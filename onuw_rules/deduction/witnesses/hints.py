"""What a witness suggests about the night. Hints guide the guesses, and never change the odds."""

from typing import NamedTuple

from onuw_rules.engine.facts import Fact, Noticed
from onuw_rules.engine.instructions.things import Revealed, SawToken
from onuw_rules.engine.places import Seat, members

ANY_TOKEN = ""  # Stands for a token whose face is not known.


class Hint(NamedTuple):
    """A fact that probably happened in a slot, as the player at a seat tells it."""

    slot: int
    seat: Seat
    fact: Fact
    is_sure: bool = False  # It was announced, or is from a view.


def one_by_one(fact: Fact) -> list[Fact]:
    """Turn a look round the table into a look at each thing in sight. Other facts stay whole."""
    if not isinstance(fact, Noticed):
        return [fact]
    looks: list[Fact] = []
    for family, holders in fact.tokens:
        looks += [SawToken(seat, family, ANY_TOKEN) for seat in members(holders)]
    return looks + [Revealed(place, role) for place, role in fact.face_up]
