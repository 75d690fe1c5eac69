"""What one player may know. It is built from what they witnessed, never by hiding the rest."""

from typing import Any

from attrs import field, frozen

from onuw_rules import phrases
from onuw_rules.game.arguments import instance
from onuw_rules.game.events import Event
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating
from onuw_rules.spelling import PASS

_EFFECTS = {
    "gave",
    "learnt",
    "picked",
    "revealed",
    "rotated",
    "saw",
    "saw-token",
    "swapped",
    "tapped",
}


@frozen
class View:
    """Safe to send to `player`, whole. `outcome` is None until the game is over."""

    player: str
    players: tuple[str, ...]
    deck: tuple[str, ...]
    phase: str
    dealt: str
    prompt: Prompt | None
    events: tuple[Event, ...]
    outcome: Outcome | None
    _seating: Seating = field(eq=False, repr=False)

    @property
    def centre(self) -> tuple[str, ...]:
        """The places of the centre."""
        return self._seating.plan.centre

    @property
    def brought(self) -> dict[str, str]:
        """The cards that began the night outside the shuffle, by place."""
        return {place: role.id for place, role in self._seating.plan.brought_at().items()}

    @property
    def tokens(self) -> dict[str, list[str]]:
        """By family, the players who had a token in plain sight when this player last looked."""
        return dict(self._last_noticed("tokens"))

    @property
    def face_up(self) -> dict[str, str]:
        """The cards that lay face up when this player last looked, by place."""
        return dict(self._last_noticed("face-up"))

    @property
    def text(self) -> str:
        book = self._seating.plan.book
        role = book.roles[self.dealt]
        lines = [f"You were dealt {phrases.the(role)}. {phrases.rule_text(book, role)}"]
        # What a choice led to says more than the choice, unless it has led to nothing.
        for event, following in zip(self.events, (*self.events[1:], None), strict=False):
            if not says_little(event, following):
                lines.append(event.text)
        if self.prompt:
            lines.append(self.prompt.text)
        if self.outcome:
            lines.append(self.outcome.text)
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "players": list(self.players),
            "centre": list(self.centre),
            "deck": list(self.deck),
            "brought": self.brought,
            "phase": self.phase,
            "dealt": self.dealt,
            "prompt": self.prompt and self.prompt.to_dict(),
            "events": [event.to_dict() for event in self.events],
            "tokens": self.tokens,
            "face-up": self.face_up,
            "outcome": self.outcome and self.outcome.to_dict(),
            "text": self.text,
        }

    def _last_noticed(self, key: str) -> Any:
        return next((e.data[key] for e in reversed(self.events) if e.kind == "noticed"), {})


def given_view(view: object) -> View:
    """The `view` argument of a public function."""
    return instance(view, View, "view", "what game.view(player) gives")


def says_little(event: Event, following: Event | None) -> bool:
    """Whether the event is a choice whose effect the next event tells."""
    return (
        event.kind == "chose"
        and event.data["choice"] != [PASS]
        and following is not None
        and following.kind in _EFFECTS
        and (following.player, following.role) == (event.player, event.role)
    )
