"""What lies on the table, and what has happened there."""

from functools import lru_cache
from typing import Any, NamedTuple

from attrs import frozen

from onuw_rules.language.model import Role, Token, Waker
from onuw_rules.language.syntax import Term


@lru_cache(maxsize=4096)
def members(bits: int) -> tuple[int, ...]:
    return tuple(index for index in range(bits.bit_length()) if bits >> index & 1)


def bits_of(indices: tuple[int, ...]) -> int:
    return sum(1 << index for index in indices)


@frozen(cache_hash=True)
class Traces:
    """All that the night leaves behind, other than where the cards lie."""

    tokens: tuple[tuple[Token | None, ...], ...] = ()  # By family in play, then by seat.
    piles: tuple[tuple[Token, ...], ...] = ()  # What is left of each, top first.
    face_up: int = 0  # Cards.
    became: tuple[tuple[int, Role], ...] = ()  # Cards that are no longer what is printed on them.
    acting: tuple[tuple[int, Role], ...] = ()  # Seats that have taken up another role's night.
    asleep: int = 0
    names: tuple[tuple[int, str, int], ...] = ()  # By seat, the names that outlast their wake.
    deeds: tuple[tuple[Term, int], ...] = ()  # Who has done what, if some role will ask.


@frozen
class Table:
    dealt: tuple[Role, ...]  # What is printed on each card.
    layout: tuple[int, ...]  # The card at each place.
    traces: Traces

    def printed(self, place: int) -> Role:
        return self.dealt[self.layout[place]]


class Sight(NamedTuple):
    """What anyone sees on opening their eyes."""

    held: tuple[int, ...]  # By family in play, the seats where a token can be seen to lie.
    face_up: tuple[tuple[int, int], ...]  # Places, with their cards.
    piles: tuple[bool, ...]  # Whether each has a token left.


class Fact(NamedTuple):
    """Something that `seat` did as `owner`, and who witnessed it.

    It speaks of a card by number, so that recording a look never has to read the card.
    """

    kind: str
    call: int
    slot: int
    seat: int
    owner: Waker | None
    witnesses: int
    details: tuple[Any, ...]

    def flat(self) -> list[Any]:
        """The kind and then the details, to be matched."""
        return [self.kind, *self.details]


new_fact = tuple.__new__  # Twice as fast as `Fact(...)`, on the hottest lines of the night.
