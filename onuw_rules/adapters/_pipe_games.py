"""The pipe's methods for opening a game, playing it and telling of it."""

from typing import TypedDict, cast

from onuw_rules import Game, Host, RulesError
from onuw_rules.adapters._jsonrpc import bad_param
from onuw_rules.adapters._pipe_desk import MethodGroup, Names, OpenedDict, Options, Seed, Words
from onuw_rules.event_data import NoData
from onuw_rules.game.fields import public_fields
from onuw_rules.text import message
from onuw_rules.types import (
    CallDict,
    EventDict,
    Phase,
    PromptDict,
    PublicViewDict,
    ReportDict,
    RoleDict,
    TableDict,
    TokenDict,
    ViewDict,
)


class SavedDict(TypedDict):
    """It is a string, since another language's JSON may not write an object back unchanged."""

    save: str


SetupDict = TypedDict(
    "SetupDict",
    {
        "players": list[str],
        "names": dict[str, str],
        "deck": list[str],
        "roles": list[RoleDict],
        "tokens": list[TokenDict],
        "situations": dict[str, str],
        "may-become": dict[str, list[str]],
        "piles": dict[str, list[str]],
        "words": list[str],
        "word-names": dict[str, str],
        "has-announcements": bool,
        "has-powers-by-day": bool,
    },
)
"""What anyone may know of a game before it starts."""


class BeliefDict(TypedDict):
    """What a player has reason to think. `role` is null if they took a card without looking."""

    role: str | None
    tokens: list[str]
    text: str
    wins: str


class NextWordsDict(TypedDict):
    """What may follow a prefix, and whether it is a whole choice."""

    words: list[str]
    complete: bool


class ActedDict(TypedDict):
    """How far a choice has taken the game."""

    phase: Phase


class Games(MethodGroup):
    # Opening and closing

    def deal(
        self,
        players: list[str],
        deck: list[str] | str | None = None,
        seed: Seed = None,
        ruleset: str | None = None,
        options: Options = None,
        piles: Words = None,
        chance: Words = None,
        announced: Words = None,
        names: Names = None,
    ) -> OpenedDict:
        """Shuffle and deal a new game."""
        rules = self._desk.rules.variant(ruleset, options)
        game = Game.deal(
            players, deck, seed, rules, piles=piles, chance=chance, announced=announced, names=names
        )
        return self._desk.open(game)

    def arrange(
        self,
        deal: dict[str, str],
        centre: list[str] | None = None,
        seed: Seed = None,
        ruleset: str | None = None,
        options: Options = None,
        piles: Words = None,
        chance: Words = None,
        announced: Words = None,
        names: Names = None,
    ) -> OpenedDict:
        """Open a game from a known deal, in seat order."""
        game = Game.arrange(
            deal,
            centre or (),
            self._desk.rules.variant(ruleset, options),
            piles=piles,
            chance=chance,
            seed=seed,
            announced=announced,
            names=names,
        )
        return self._desk.open(game)

    def save(self, game: int) -> SavedDict:
        """A save of the game, and of its host if it has one. It holds every secret."""
        return {"save": self._desk.find(game).to_json()}

    def load(self, save: str) -> OpenedDict:
        """Open a save, with its host if it had one."""
        try:
            return self._desk.open(Game.from_json(save))
        except RulesError as error:
            if error.kind != "wrong-file":
                raise
        return self._desk.open(Host.from_json(save))

    def undo(self, game: int, choices: int | None = None) -> OpenedDict:
        """Open the game as it was one choice ago, or so many, with a new number and no host."""
        history = self._desk.game(game).history
        back = 1 if choices is None else choices
        if not 1 <= back <= len(history):
            raise bad_param("choices", message("pipe.no-such-moment", made=len(history)))
        return self._desk.open(history[-back])

    def close(self, game: int) -> NoData:
        """Forget a game. It stays open until then, even when it is over."""
        self._desk.close(game)
        return {}

    # What anyone may see

    def setup(self, game: int) -> SetupDict:
        """What anyone may know of a game before it starts, such as its cards with their rules."""
        found = self._desk.game(game)
        return {
            "players": list(found.players),
            "names": found.names,
            "deck": list(found.deck),
            "roles": [public_fields(role) for role in found.roles.values()],
            "tokens": [public_fields(token) for token in found.tokens.values()],
            "situations": found.situations,
            "may-become": {card: list(roles) for card, roles in found.may_become.items()},
            "piles": {pile: list(tokens) for pile, tokens in found.piles.items()},
            "words": list(found.words),
            "word-names": {word: found.word_name(word) for word in found.words},
            "has-announcements": found.has_announcements,
            "has-powers-by-day": found.has_powers_by_day,
        }

    def calls(self, game: int) -> list[CallDict]:
        """The night's public schedule."""
        return [call.to_dict() for call in self._desk.game(game).calls]

    def public(self, game: int, call: int | None = None) -> PublicViewDict:
        """What everyone knows, held back to `call`, or else to the host's."""
        return self._desk.public(game, call).to_dict()

    # Play

    def prompts(self, game: int) -> list[PromptDict]:
        """The choices that are being waited for. With a host, those that it has come to."""
        return [prompt.to_dict() for prompt in self._desk.prompts(game)]

    def view(self, game: int, player: str, call: int | None = None) -> ViewDict:
        """All that a player may know, held back to `call`, or else to the host's."""
        return self._desk.view(game, player, call).to_dict()

    def belief(self, game: int, player: str, call: int | None = None) -> BeliefDict:
        """What a player is and how they win, by all that is in that view."""
        return cast(BeliefDict, public_fields(self._desk.view(game, player, call).belief))

    def next_words(
        self, game: int, player: str, prefix: list[str] | None = None, call: int | None = None
    ) -> NextWordsDict:
        """What may follow some words. There are none if that view has no prompt."""
        prompt, said = self._desk.view(game, player, call).prompt, prefix or []
        if prompt is None:
            return {"words": [], "complete": False}
        return {"words": list(prompt.next_words(said)), "complete": prompt.accepts(said)}

    def act(
        self, game: int, player: str, choice: list[str] | str, prompt_id: str | None = None
    ) -> ActedDict:
        """Make a player's choice, in a game that has no host."""
        after = self._desk.unhosted(game).act(player, choice, prompt_id)
        self._desk.opened[game] = after
        return {"phase": after.phase}

    # The end

    def report(self, game: int) -> ReportDict:
        """The referee's report."""
        return cast(ReportDict, self._desk.game(game).report())

    def dealt(self, game: int) -> dict[str, str]:
        """The card that began the night at each place."""
        return self._desk.game(game).dealt

    def events(self, game: int) -> list[EventDict]:
        """All that has happened, in wake order."""
        return [event.to_dict() for event in self._desk.game(game).events]

    def tables(self, game: int) -> list[TableDict]:
        """For each event, where the cards and the tokens lay just after it."""
        return list(self._desk.game(game).tables)

    def story(self, game: int) -> str:
        """The game told for people."""
        return self._desk.game(game).story()

    def picture(self, game: int) -> str:
        """The night as an SVG picture."""
        return self._desk.game(game).to_svg()

    def game_file(self, game: int) -> str:
        """A file that `onuw resolve` reads, once the night is over."""
        return self._desk.game(game).to_yaml()
