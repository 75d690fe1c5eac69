"""What the host picks in the lobby."""

from contextlib import suppress
from typing import Any

from attrs import evolve, frozen

from onuw_rules import Rules, RulesError

LONGEST = {"discussion": 3600, "call": 120}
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
                raise RulesError("unknown-deck", "This edition suggests no such deck.")
            return evolve(self, deck=deck)
        if len(deck) > MOST_CARDS:
            raise RulesError("too-many-cards", f"A deck holds at most {MOST_CARDS} cards.")
        if not self.rules.roles.keys() >= set(deck):
            raise RulesError("unknown-role", "This edition has no such role.")
        return evolve(self, deck=tuple(deck))

    def with_times(self, discussion: int, call: int) -> "Settings":
        for what, seconds in (("discussion", discussion), ("call", call)):
            if not 1 <= seconds <= LONGEST[what]:
                raise RulesError("bad-time", f"A {what} lasts 1 to {LONGEST[what]} seconds.")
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
