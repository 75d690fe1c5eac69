"""The pipe's methods that need no open game."""

from onuw_rules import __version__, judge, languages, script
from onuw_rules.adapters._pipe_desk import MethodGroup, Names, Options, Seed, Words
from onuw_rules.types import (
    FaultDict,
    OutcomeDict,
    RulesDict,
    ScriptLineDict,
)


class Lobby(MethodGroup):
    def version(self) -> str:
        """The version of the library."""
        return __version__

    def languages(self) -> dict[str, str]:
        """Each language's name for itself, by the code that any request may give as `lang`."""
        return languages()

    def rules(self, ruleset: str | None = None, options: Options = None) -> RulesDict:
        """All that a lobby shows."""
        return self._desk.rules.variant(ruleset, options).to_dict()

    def suggested_deck(
        self, players: int, name: str | None = None, ruleset: str | None = None
    ) -> list[str]:
        """The cards of a suggested deck."""
        return list(self._desk.rules.variant(ruleset).suggested_deck(players, name))

    def check_deck(
        self, deck: list[str], players: int, ruleset: str | None = None
    ) -> list[FaultDict]:
        """Every reason why a deck cannot be played."""
        faults = self._desk.rules.variant(ruleset).check_deck(deck, players)
        return [fault.to_dict() for fault in faults]

    def check_names(self, players: list[str]) -> list[FaultDict]:
        """Every reason why these cannot be the `players` of one game."""
        return [fault.to_dict() for fault in self._desk.rules.check_names(players)]

    def script(
        self,
        deck: list[str],
        seed: Seed = None,
        ruleset: str | None = None,
        options: Options = None,
    ) -> list[ScriptLineDict]:
        """The narrator's script for some cards."""
        rules = self._desk.rules.variant(ruleset, options)
        return [line.to_dict() for line in script(deck, rules, seed=seed)]

    def judge(
        self,
        final: dict[str, str],
        votes: dict[str, str],
        became: dict[str, str | list[str]] | None = None,
        tokens: dict[str, str | list[str]] | None = None,
        centre: list[str] | None = None,
        announced: Words = None,
        after: dict[str, str | list[str]] | None = None,
        chance: Words = None,
        seed: Seed = None,
        names: Names = None,
        ruleset: str | None = None,
        options: Options = None,
    ) -> OutcomeDict:
        """Who won, from the cards as they were turned up, the tokens and the votes."""
        return judge(
            final,
            votes,
            self._desk.rules.variant(ruleset, options),
            became=became,
            tokens=tokens,
            centre=centre or (),
            announced=announced,
            after=after,
            chance=chance,
            seed=seed,
            names=names,
        ).to_dict()
