"""The methods of `onuw pipe`: the lobby, open games and saves, over JSON-RPC."""

from collections.abc import Callable
from functools import wraps
from io import TextIOBase
from itertools import count
from typing import Any, BinaryIO

from onuw_rules import Game, Rules, RulesError
from onuw_rules.adapters import _jsonrpc
from onuw_rules.adapters._arguments import require
from onuw_rules.adapters._jsonrpc import INVALID_PARAMS, SERVER_ERROR, Fault
from onuw_rules.text import message

__all__ = ["serve"]

MAX_GAMES = 10_000

Json = dict[str, Any]
Options = dict[str, bool] | None


def serve(rules: Rules, requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer requests until they end. They may name any ruleset that `rules` has loaded."""
    require("rules", isinstance(rules, Rules), message("pipe.loaded-rules"))
    require("requests", _is_binary(requests, "readline"), message("pipe.a-binary-stream"))
    require("replies", _is_binary(replies, "write"), message("pipe.a-binary-stream"))
    host = _Host(rules)
    names = (name for name in vars(_Host) if not name.startswith("_"))
    _jsonrpc.serve({name: _refusing(getattr(host, name)) for name in names}, requests, replies)


def _is_binary(stream: object, method: str) -> bool:
    return hasattr(stream, method) and not isinstance(stream, TextIOBase)


def _refusing(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def call(**params: object) -> object:
        try:
            return method(**params)
        except RulesError as error:
            raise Fault(INVALID_PARAMS, error.kind, str(error), error.data) from None

    return call


class _Host:
    """The open games. Each method without an underscore is a method of the pipe."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._games: dict[int, Game] = {}
        self._numbers = count(1)

    # The lobby

    def rules(self, ruleset: str | None = None, options: Options = None) -> Json:
        return self._rules.variant(ruleset, options).to_dict()

    def suggested_deck(
        self, players: int, name: str | None = None, ruleset: str | None = None
    ) -> list[str]:
        return list(self._rules.variant(ruleset).suggested_deck(players, name))

    def check_deck(self, deck: list[str], players: int, ruleset: str | None = None) -> list[Json]:
        return [fault.to_dict() for fault in self._rules.variant(ruleset).check_deck(deck, players)]

    # Opening and closing

    def deal(
        self,
        players: list[str],
        deck: list[str] | str | None = None,
        seed: int | str | None = None,
        ruleset: str | None = None,
        options: Options = None,
    ) -> Json:
        return self._open(Game.deal(players, deck, seed, self._rules.variant(ruleset, options)))

    def save(self, game: int) -> Json:
        # As a string, because another language's JSON may not write an object back unchanged.
        return {"save": self._game(game).to_json()}

    def load(self, save: str) -> Json:
        return self._open(Game.from_json(save))

    def close(self, game: int) -> Json:
        self._game(game)
        del self._games[game]
        return {}

    # Play

    def calls(self, game: int) -> list[Json]:
        return [call.to_dict() for call in self._game(game).calls]

    def prompts(self, game: int) -> list[Json]:
        return [prompt.to_dict() for prompt in self._game(game).prompts]

    def view(self, game: int, player: str, call: int | None = None) -> Json:
        return self._game(game).view(player, call).to_dict()

    def next_words(
        self, game: int, player: str, prefix: list[str] | None = None, call: int | None = None
    ) -> Json:
        prompt, said = self._game(game).view(player, call).prompt, prefix or []
        if prompt is None:
            return {"words": [], "complete": False}
        return {"words": list(prompt.next_words(said)), "complete": prompt.accepts(said)}

    def act(
        self, game: int, player: str, choice: list[str] | str, prompt_id: str | None = None
    ) -> Json:
        self._games[game] = after = self._game(game).act(player, choice, prompt_id)
        return {"phase": after.phase}

    # The end

    def report(self, game: int) -> Json:
        return self._game(game).report()

    def events(self, game: int) -> list[Json]:
        return [event.to_dict() for event in self._game(game).events]

    def story(self, game: int) -> str:
        return self._game(game).story()

    def game_file(self, game: int) -> str:
        return self._game(game).to_yaml()

    def _game(self, number: int) -> Game:
        if number not in self._games:
            problem = message("pipe.unknown-game", game=number)
            raise Fault(INVALID_PARAMS, "unknown-game", problem, {"game": number})
        return self._games[number]

    def _open(self, game: Game) -> Json:
        if len(self._games) >= MAX_GAMES:
            problem = message("pipe.too-many-games", limit=MAX_GAMES)
            raise Fault(SERVER_ERROR, "too-many-games", problem, {"limit": MAX_GAMES})
        # A number is never used again, so a late message cannot reach another game.
        number = next(self._numbers)
        self._games[number] = game
        return {"game": number}
