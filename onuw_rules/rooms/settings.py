"""What the host picks in the lobby. No later pick, and no restart, throws an earlier one away."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from attrs import evolve, field, frozen

from onuw_rules import Rules, RulesError
from onuw_rules.text import message

LONGEST_DISCUSSION = 3600
LONGEST_CALL = 120
MOST_CARDS = 40


@frozen
class Settings:
    """`deck` is the cards, a suggested deck's name, or None for the usual one."""

    rules: Rules
    deck: tuple[str, ...] | str | None = None
    discussion: int = 300  # Seconds.
    call: int = 20  # Seconds, for each step of a call.
    own_deck: tuple[str, ...] = ()  # It is kept while a suggested deck is in use.
    picked_options: Mapping[str, bool] = field(factory=dict)  # Of this edition or of any other.
    lost_ruleset: str | None = None  # The server came back without its file.

    @property
    def deck_in_use(self) -> tuple[str, ...] | str | None:
        """The usual deck stands in for one that this edition does not suggest."""
        is_lacking = isinstance(self.deck, str) and self.deck not in self.rules.deck_names
        return None if is_lacking else self.deck

    @property
    def own_players(self) -> int | None:
        """How many the host's own deck is for, if that is in use."""
        return players_for(self.rules, self.deck) if isinstance(self.deck, tuple) else None

    def cards(self, players: int) -> tuple[str, ...]:
        """A room that is still filling is shown the smallest suggested deck."""
        deck = self.deck_in_use
        if isinstance(deck, tuple):
            return deck
        with suppress(RulesError):
            return self.rules.suggested_deck(max(players, self.rules.players.start), deck)
        return ()

    @property
    def lost_roles(self) -> list[str]:
        """Those of the deck that no edition has, since the server came back without their files."""
        editions = self.rules.rulesets
        return [
            role
            for role in self._lacking
            if all(role not in self.rules.variant(each).roles for each in editions)
        ]

    @property
    def _lacking(self) -> list[str]:
        """The roles of the deck that this edition does not have."""
        cards = self.deck if isinstance(self.deck, tuple) else ()
        return [role for role in dict.fromkeys(cards) if role not in self.rules.roles]

    def check_cards(self) -> None:
        if lacking := self._lacking:
            raise RulesError("unknown-role", message("rooms.lacking-roles", number=len(lacking)))

    def with_ruleset(self, ruleset: str) -> "Settings":
        """Another edition. Options that were picked, or that the server began with, carry over."""
        rules = self.rules.variant(ruleset)
        old_defaults = rules.variant(self.rules.ruleset).options
        unusual = {name: on for name, on in self.rules.options.items() if on != old_defaults[name]}
        changed = evolve(self, rules=rules, lost_ruleset=None)
        return _with_picks(changed, {**self.picked_options, **unusual})

    def with_options(self, options: Mapping[str, bool]) -> "Settings":
        picked = {**self.picked_options, **options}
        return evolve(self, rules=self.rules.variant(options=options), picked_options=picked)

    def with_deck(self, deck: Sequence[str] | str | None) -> "Settings":
        if deck is None or isinstance(deck, str):
            if deck is not None and deck not in self.rules.deck_names:
                raise RulesError("unknown-deck", message("rooms.unknown-deck"))
            return evolve(self, deck=deck)
        if len(deck) > MOST_CARDS:
            raise RulesError("too-many-cards", message("rooms.too-many-cards", limit=MOST_CARDS))
        if not {*self.rules.roles, *self.own_deck} >= set(deck):
            raise RulesError("unknown-role", message("rooms.unknown-role"))
        return evolve(self, deck=tuple(deck), own_deck=tuple(deck))

    def with_times(self, discussion: int, call: int) -> "Settings":
        if not 1 <= discussion <= LONGEST_DISCUSSION:
            raise RulesError("bad-time", message("rooms.bad-discussion", limit=LONGEST_DISCUSSION))
        if not 1 <= call <= LONGEST_CALL:
            raise RulesError("bad-time", message("rooms.bad-call", limit=LONGEST_CALL))
        return evolve(self, discussion=discussion, call=call)

    def to_dict(self) -> dict[str, Any]:
        return {
            "ruleset": self.lost_ruleset or self.rules.ruleset,
            "options": self.rules.options,
            "deck": self.deck,
            "discussion": self.discussion,
            "call": self.call,
            "own-deck": self.own_deck,
            "picked-options": self.picked_options,
        }

    @staticmethod
    def from_dict(saved: dict[str, Any], rules: Rules) -> "Settings":
        ruleset, deck = saved["ruleset"], saved["deck"]
        is_there = ruleset in rules.rulesets
        settings = Settings(
            rules=rules.variant(ruleset) if is_there else rules,
            deck=tuple(deck) if isinstance(deck, list) else deck,
            own_deck=tuple(saved["own-deck"]),
            lost_ruleset=None if is_there else ruleset,
        )
        settings = _with_picks(settings, saved["options"])
        settings = _with_picks(settings, saved["picked-options"])
        return settings.with_times(saved["discussion"], saved["call"])


def _with_picks(settings: Settings, picked: Mapping[str, bool]) -> Settings:
    """Remember some options, and apply those of them that the edition has."""
    known = {name: on for name, on in picked.items() if name in settings.rules.options}
    return evolve(settings, rules=settings.rules.variant(options=known), picked_options=picked)


def players_for(rules: Rules, cards: Sequence[str]) -> int | None:
    """How many can play with some cards, if any number can."""
    for players in rules.players:
        if all(fault.kind != "wrong-deck-size" for fault in rules.check_deck(cards, players)):
            return players
    return None
