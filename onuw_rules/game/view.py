"""What one player may know, and what all do. Neither is ever made by hiding the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from onuw_rules.engine.facts import Data, Entry, Noticed
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.powers import Answer
from onuw_rules.engine.witnessing import worth_telling
from onuw_rules.game.announcements import heard_in
from onuw_rules.game.arguments import instance
from onuw_rules.game.belief import Belief, belief
from onuw_rules.game.events import KnownVotes, day_events, night_event, sentence
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.rules import rule_of
from onuw_rules.text import message, say
from onuw_rules.text.catalogue import cache_by_language

if TYPE_CHECKING:
    from onuw_rules.game.event_kinds import AnyEvent
    from onuw_rules.types import Phase, PublicViewDict, ViewDict


@frozen(eq=False, repr=False)
class _Known:
    """What the two views share. Neither is the other, so a type checker keeps them apart."""

    phase: Phase
    """One of "night", "day" and "over"."""
    outcome: Outcome | None
    """How the game ended. None until it has."""
    _seating: Seating
    _night: tuple[Entry, ...]  # As they were witnessed.
    _votes: KnownVotes
    _answers: tuple[Answer, ...]  # What has been chosen and drawn after the votes.

    _COMPARED: ClassVar[tuple[str, ...]] = ("players", "deck", "phase", "events", "outcome")

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone at the table, in seat order."""
        return self._seating.players

    @property
    def names(self) -> dict[str, str]:
        """What sentences call each player."""
        return self._seating.names

    @property
    def deck(self) -> tuple[str, ...]:
        """The cards that were shuffled, in alphabetical order."""
        return self._seating.plan.deck

    @property
    def centre(self) -> tuple[str, ...]:
        """The places of the centre."""
        return self._seating.plan.centre

    @property
    def brought(self) -> dict[str, str]:
        """The cards that began the night outside the shuffle, by place."""
        return self._seating.plan.brought_at()

    @property
    def announced(self) -> dict[str, list[str]]:
        """By role, the words that have been heard: its instruction, then any reply."""
        return heard_in(self._seating, self._night)

    @property
    def events(self) -> tuple[AnyEvent, ...]:
        """What has been done and witnessed, in order. Others' votes appear when all are cast."""
        seating, listener = self._seating, self._listener
        night = [night_event(seating, entry, listener) for entry in self._night]
        return (*night, *self._day())

    @property
    def tokens(self) -> dict[str, list[str]]:
        """By family, the players who had a token in plain sight when the table was last seen."""
        return self._last_sight()["tokens"]

    @property
    def face_up(self) -> dict[str, str]:
        """The cards that lay face up when the table was last seen, by place."""
        return self._last_sight()["face-up"]

    @property
    def text(self) -> str:
        """Put the view into words. Returns a line for each event, and any outcome."""
        return "\n".join(self._lines())

    def to_dict(self) -> PublicViewDict:
        """Describe the view for JSON. Returns a dict of its attributes, `face_up` as `face-up`."""
        plan, sight = self._seating.plan, self._last_sight()
        return {
            "players": list(self.players),
            "names": self.names,
            "centre": list(plan.centre),
            "deck": list(plan.deck),
            "brought": plan.brought_at(),
            "phase": self.phase,
            "events": [event.to_dict() for event in self.events],
            "announced": self.announced,
            "tokens": sight["tokens"],
            "face-up": sight["face-up"],
            "outcome": self.outcome.to_dict() if self.outcome else None,
            "text": self.text,
        }

    @property
    def _listener(self) -> Seat | None:
        return None

    def _day(self) -> list[AnyEvent]:
        if not self._votes:
            return []
        return [*day_events(self._seating, self._votes, self._answers, self._listener)]

    def _lines(self) -> list[str]:
        seating, listener = self._seating, self._listener
        night = worth_telling(self._night)
        told = [sentence(seating, fact, occasion.seat, listener) for occasion, fact in night]
        told += [event.text for event in self._day()]
        return [*told, self.outcome.text] if self.outcome else told

    def _last_sight(self) -> Data:
        for _, fact in reversed(self._night):
            if type(fact) is Noticed:
                return fact.data(self._seating.places)
        return {"tokens": {}, "face-up": {}}

    def _parts(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._COMPARED}

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, _Known) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._parts().values()))

    def __repr__(self) -> str:
        parts = ", ".join(f"{name}={value!r}" for name, value in self._parts().items())
        return f"{type(self).__name__}({parts})"


class PublicView(_Known):
    """What everyone at the table knows at one moment. It is safe to send to anyone.

    It has all that a `View` has but `player`, `dealt`, `belief` and `prompt`.
    """

    __slots__ = ()


@frozen(eq=False, repr=False)
class View(_Known):
    """All that one player may know at one moment. It is safe to send to them, whole.

    It is built from what they witnessed. Send its `to_dict()` or its `text`.
    """

    dealt: str
    """The card that the player was dealt or, if a house role is `dealt-as` another, that one."""
    prompt: Prompt | None
    """The choice that they have to make now, if any."""
    _seat: Seat

    _COMPARED = ("player", "players", "deck", "phase", "dealt", "prompt", "events", "outcome")

    @property
    def player(self) -> str:
        """Whose view it is."""
        return self._seating.players[self._seat]

    @property
    def belief(self) -> Belief:
        """What the player is and how they win, by all that they have witnessed."""
        return belief(self._seating, self.player, self.dealt, self.events, self.announced)

    @property
    def text(self) -> str:
        """Put the view into words. Returns a line for the card, each event and the prompt."""
        asked = [self.prompt.text] if self.prompt else []
        return "\n".join([self._introduction, *self._lines(), *asked])

    def to_dict(self) -> ViewDict:
        """Describe the view for JSON. Returns a dict of its attributes.

        `face_up` is `face-up` there, and `belief` is left out.
        """
        prompt = self.prompt.to_dict() if self.prompt else None
        return {"player": self.player, "dealt": self.dealt, "prompt": prompt, **super().to_dict()}

    @property
    def _listener(self) -> Seat:
        return self._seat

    @property
    def _introduction(self) -> str:
        return _introduction(self._seating.book, self._seating.printed, self.dealt)


@cache_by_language(maxsize=1024)
def _introduction(book: Rulebook, deck: tuple[Role, ...], dealt: RoleId) -> str:
    role = book.roles[dealt]
    return say(message("events.dealt", role=role.noun, rule=rule_of(book, role, deck)))


def given_view(view: object) -> View:
    """The `view` argument of a public function."""
    return instance(view, View, "view", message("game.a-view"))
