"""What the host picks in the lobby."""

from contextlib import suppress
from typing import Any

from attrs import evolve, frozen

from onuw_rules import Rules, RulesError
from onuw_rules.text import message

LONGEST_DISCUSSION = 3600
LONGEST_CALL = 120
MOST_CARDS = 30


@frozen
class Settings:
    """`deck` is the cards, a suggested deck's name, or None for the usual one."""

    rules: Rules
    deck: tuple[str, ...] | str | None = None
    discussion: int = 300
    call: int = 20

    def cards(self, players: int) -> tuple[str, ...]:
        """A room that is still filling is shown the smallest suggested deck."""
        if isinstance(self.deck, tuple):
            return self.deck
        with suppress(RulesError):
            return self.rules.suggested_deck(max(players, self.rules.players.start), self.deck)
        return ()

    def with_ruleset(self, ruleset: str) -> "Settings":
        return evolve(self, rules=self.rules.variant(ruleset), deck=None)

    def with_options(self, options: dict[str, bool]) -> "Settings":
        return evolve(self, rules=self.rules.variant(options=options))

    def with_deck(self, deck: list[str] | str | None) -> "Settings":
        if not isinstance(deck, list):
            if deck is not None and deck not in self.rules.deck_names:
                raise RulesError("unknown-deck", message("rooms.unknown-deck"))
            return evolve(self, deck=deck)
        if len(deck) > MOST_CARDS:
            raise RulesError("too-many-cards", message("rooms.too-many-cards", limit=MOST_CARDS))
        if not self.rules.roles.keys() >= set(deck):
            raise RulesError("unknown-role", message("rooms.unknown-role"))
        return evolve(self, deck=tuple(deck))

    def with_times(self, discussion: int, call: int) -> "Settings":
        if not 1 <= discussion <= LONGEST_DISCUSSION:
            raise RulesError("bad-time", message("rooms.bad-discussion", limit=LONGEST_DISCUSSION))
        if not 1 <= call <= LONGEST_CALL:
            raise RulesError("bad-time", message("rooms.bad-call", limit=LONGEST_CALL))
        return evolve(self, discussion=discussion, call=call)

    def to_dict(self) -> dict[str, Any]:
        return {
            "ruleset": self.rules.ruleset,
            "options": self.rules.options,
            "deck": self.deck,
            "discussion": self.discussion,
            "call": self.call,
        }

    @staticmethod
    def from_dict(saved: dict[str, Any], rules: Rules) -> "Settings":
        """The server may have come back without some house files. What needs them is dropped."""
        settings = Settings(rules).with_times(saved["discussion"], saved["call"])
        with suppress(RulesError):
            settings = settings.with_ruleset(saved["ruleset"])
            settings = settings.with_options(saved["options"])
            settings = settings.with_deck(saved["deck"])
        return settings
