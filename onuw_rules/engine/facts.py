"""What has happened, and who witnessed it.

These are the facts that the loop and the vote record. Each other kind stands beside the
instruction that records it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple, TypedDict

from attrs import frozen

from onuw_rules.engine.pieces import FamilyId, Owner, RoleId, TeamId, TokenId
from onuw_rules.engine.places import Place, Seat, Seats, members
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.spelling import NO, PASS, YES
from onuw_rules.text import Message, all_of, message

Word = Place | str  # A place, or a label.
Words = tuple[Word, ...]
PlaceNames = Sequence[str]

# Every key that an event's data may have. The adapters' tensor gives each of them a meaning.
Data = TypedDict(
    "Data",
    {
        "about": str,
        "answer": int,
        "choice": list[str],
        "face-up": dict[str, RoleId],
        "family": FamilyId,
        "for": str | None,
        "group": list[object],
        "is": list[str],
        "label": str,
        "place": str,
        "percent": int,
        "places": list[str],
        "players": list[str],
        "question": str,
        "role": RoleId,
        "roles": list[RoleId],
        "seconds": int,
        "side": str | None,
        "source": str,
        "team": TeamId,
        "to": str,
        "token": TokenId | None,
        "tokens": dict[FamilyId, list[str]],
        "what": str,
        "words": list[str],
    },
    total=False,
)


class Reported(NamedTuple):
    """An item of one player's list, under some key of the referee's report."""

    key: str
    item: object


class Clue(StrEnum):
    """The parts of a claim that are lists of words. Each is a key of a claims file."""

    LEARNT = auto()
    TAPPED = auto()
    TOLD = auto()


def yes_or_no(answer: object) -> Words:
    return (YES if answer else NO,)


class Fact(ABC):
    """Something that happened. It holds no more than its witnesses may know."""

    __slots__ = ()

    # Whether it says all that the choice before it does, which then need not be told.
    tells_the_choice: ClassVar[bool] = False

    is_anonymous: ClassVar[bool] = False  # Other witnesses are not told whose deed it was.
    kind: ClassVar[str]  # As `Event.kind` gives it.
    clue: ClassVar[Clue | None] = None  # The part of a claim that has its `claimed` words.

    def __init_subclass__(cls) -> None:
        if "describe" in vars(cls) and "kind" not in vars(cls):
            raise TypeError(f"The fact {cls.__name__} needs a 'kind'.")

    @abstractmethod
    def data(self, names: PlaceNames) -> Data:
        """The fact as `Event.data` gives it."""

    @abstractmethod
    def describe(self, viewpoint: Viewpoint) -> Message:
        """The fact as a sentence."""

    @property
    def is_said_aloud(self) -> bool:
        """Whether everyone hears it, though it happens in some player's turn."""
        return False

    def own_role(self, seat: Seat) -> RoleId | None:
        """The role that it tells the witness at a seat that they now hold, if any."""
        return None

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported | None:
        """What the report lists it as, among the things that one of its witnesses learnt."""
        return None

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        """The words in which one of its witnesses would pass it on, if it is a clue to them."""
        return ()

    def cards_touched(self) -> tuple[Place, ...]:
        """The places whose cards were seen, read or moved. `onuw check` holds locks to these."""
        return ()


class Occasion(NamedTuple):
    """When something happens, who does it as what, and who is there to witness it.

    What happens at dawn has no seat and no owner.
    """

    slot: int
    seat: Seat | None
    owner: Owner | None
    call: int
    witnesses: Seats


class Entry(NamedTuple):
    """A line of the night's log."""

    occasion: Occasion
    fact: Fact


def spelled(words: Words, names: PlaceNames) -> list[str]:
    return [names[word] if isinstance(word, int) else word for word in words]


@frozen(weakref_slot=False)
class Chose(Fact):
    """What a player said, in answer to a prompt."""

    kind = "chose"

    words: Words
    # The words that may be said in any order, by index from the end: `((-2, -1),)` for two picks.
    alike: tuple[tuple[int, ...], ...] = ()

    def data(self, names: PlaceNames) -> Data:
        return {"choice": spelled(self.words, names)}

    def describe(self, viewpoint: Viewpoint) -> Message:
        if self.words == (PASS,):
            return viewpoint.did(message("events.passed"))
        words = map(viewpoint.word, self.words)
        return viewpoint.did(message("events.chose", words=all_of(words)))

    def is_spelled(self, said: Words) -> bool:
        """Whether some words make this choice, in any order that it allows."""
        return said == self.words or (len(said) == len(self.words) and self._begins(said))

    def following(self, said: Words) -> list[Word]:
        """The words that may come next, on the way to this choice."""
        if len(said) >= len(self.words) or not self._begins(said):
            return []
        candidates = self._candidates(len(said))
        return [word for word in candidates if isinstance(word, str) or word not in said]

    def _begins(self, said: Words) -> bool:
        places = [word for word in said if isinstance(word, int)]
        if len(set(places)) < len(places):
            return False
        return all(word in self._candidates(position) for position, word in enumerate(said))

    def _candidates(self, position: int) -> list[Word]:
        """The words that may be said at a position."""
        from_end = position - len(self.words)
        spots = next((spots for spots in self.alike if from_end in spots), (from_end,))
        return [self.words[spot] for spot in spots]


@frozen(weakref_slot=False)
class Noticed(Fact):
    """What anyone sees on opening their eyes."""

    kind = "noticed"

    tokens: tuple[tuple[FamilyId, Seats], ...]
    face_up: tuple[tuple[Place, RoleId], ...]

    def data(self, names: PlaceNames) -> Data:
        return {
            "tokens": {family: spelled(members(seats), names) for family, seats in self.tokens},
            "face-up": {names[place]: role for place, role in self.face_up},
        }

    def describe(self, viewpoint: Viewpoint) -> Message:
        glossary, card_at = viewpoint.glossary, viewpoint.holding
        sights = [
            message("events.token-on", family=glossary.families[family], card=card_at(seat))
            for family, seats in self.tokens
            for seat in members(seats)
        ]
        sights += [
            message("events.face-up", card=card_at(place), role=glossary.roles[role].as_written())
            for place, role in self.face_up
        ]
        if viewpoint.doer is None:
            return message("events.noticed-at-dawn", sights=all_of(sights))
        return viewpoint.did(message("events.noticed", sights=all_of(sights)))


@frozen(weakref_slot=False)
class Shown(Fact):
    """A token that its holder cannot hide by day."""

    kind = "shown"

    seat: Seat
    token: TokenId

    def data(self, names: PlaceNames) -> Data:
        return {"place": names[self.seat], "token": self.token}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return message(
            "events.shown-yours" if self.seat == viewpoint.listener else "events.shown",
            player=viewpoint.places[self.seat],
            token=viewpoint.glossary.tokens[self.token],
            manners=viewpoint.glossary.manners[self.token],
        )


@frozen(weakref_slot=False)
class Roused(Fact):
    """A player was woken to take the steps of a role or token that is not theirs."""

    kind = "roused"

    source: Owner

    def data(self, names: PlaceNames) -> Data:
        return {"source": self.source.id}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("events.roused", source=viewpoint.glossary.owner(self.source)))


@frozen(weakref_slot=False)
class Voted(Fact):
    kind = "voted"

    target: Seat | None

    def data(self, names: PlaceNames) -> Data:
        return {"for": None if self.target is None else names[self.target]}

    def describe(self, viewpoint: Viewpoint) -> Message:
        if self.target is None:
            return viewpoint.did(message("events.abstained"))
        return viewpoint.did(message("events.voted", player=viewpoint.name(self.target)))
