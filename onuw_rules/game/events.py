"""Events: the engine's facts, with names for numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, cast

from attrs import field, frozen

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Entry, Fact, Voted
from onuw_rules.engine.places import Seat
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.powers import Answer
from onuw_rules.game.seating import Seating
from onuw_rules.text import say
from onuw_rules.text.catalogue import cache_by_language

if TYPE_CHECKING:
    from onuw_rules.types import EventDict, EventKind

Kind = TypeVar("Kind", bound="EventKind")
Data = TypeVar("Data")
KnownVotes = tuple[tuple[Seat, Seat | None], ...]  # Voters, and whom each voted for.


class _News(NamedTuple):
    """The arguments of `sentence`."""

    seating: Seating
    fact: Fact
    doer: Seat | None
    listener: Seat | None


@frozen(repr=False)
class Event(Generic[Kind, Data]):
    """Something that happened. Events compare by their data, and never by their wording.

    To a type checker `onuw_rules.Event` is a union, so that a test of its `kind` settles the type
    of its `data`.
    """

    kind: Kind
    """What sort of thing it was. It is stable, and says which keys `data` has."""
    player: str | None
    """Who did it. What the narrator shows or tells has no player."""
    role: str | None
    """The role or token that they were acting as. A view gives it for its own player alone."""
    call: int | None
    """The index in `Game.calls` of the call in which it happened. Only the night has them."""
    data: Data = field(hash=False)
    """The details, as plain JSON data."""
    _news: _News = field(eq=False)

    @property
    def text(self) -> str:
        """Put the event into words. Returns one sentence."""
        return sentence(*self._news)

    def to_dict(self) -> EventDict:
        """Describe the event for JSON. Returns a dict of its attributes, and its `text`."""
        return {
            "kind": self.kind,
            "player": self.player,
            "role": self.role,
            "call": self.call,
            "data": cast("dict[str, Any]", self.data),
            "text": self.text,
        }

    def __repr__(self) -> str:
        return f"Event({', '.join(f'{key}={value!r}' for key, value in self.to_dict().items())})"


@cache_by_language(maxsize=4096)  # A front-end asks for the same view again at every change.
def sentence(seating: Seating, fact: Fact, doer: Seat | None, listener: Seat | None) -> str:
    return say(fact.describe(seating.viewpoint(doer, listener)))


def night_event(seating: Seating, entry: Entry, listener: Seat | None) -> Event[Any, Any]:
    occasion, fact = entry
    doer = occasion.seat
    player = None if doer is None else seating.players[doer]
    role = occasion.owner.id if occasion.owner else None
    news = _News(seating, fact, doer, listener)
    return Event(fact.kind, player, role, occasion.call, fact.data(seating.places), news)


def day_events(
    seating: Seating, votes: KnownVotes, answers: Iterable[Answer], listener: Seat | None
) -> Iterator[Event[Any, Any]]:
    """The votes, and then what was chosen and drawn after them."""
    deeds: list[tuple[Seat, str | None, Fact]] = [(seat, None, Voted(to)) for seat, to in votes]
    deeds += [(answer.seat, answer.source.id, answer.fact) for answer in answers]
    for seat, role, fact in deeds:
        news = _News(seating, fact, seat, listener)
        yield Event(fact.kind, seating.players[seat], role, None, fact.data(seating.places), news)


def kinds_in(plan: Plan) -> set[str]:
    """The kinds of event that the steps of a deck may lead to."""
    kinds = {fact.kind for fact in plan.effects.tells}
    return kinds | {Rolled.kind} if plan.by_chance else kinds
