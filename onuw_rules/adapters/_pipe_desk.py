"""The games that are open on a pipe, and the types that its methods share."""

from collections.abc import Sequence
from itertools import count
from typing import Any, TypedDict

from onuw_rules import Game, Host, Prompt, PublicView, Rules, View
from onuw_rules.adapters._jsonrpc import INVALID_PARAMS, SERVER_ERROR, Fault
from onuw_rules.text import message

MAX_GAMES = 10_000

Options = dict[str, bool] | None
Seed = int | str | None
Words = dict[str, list[str]] | None
Names = dict[str, str] | None


class OpenedDict(TypedDict):
    """The number by which requests speak of a game."""

    game: int


class Desk:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.opened: dict[int, Game | Host] = {}
        self.hosts_before: dict[int, Host] = {}  # As each was before its latest request.
        self._numbers = count(1)

    def open(self, game: Game | Host) -> OpenedDict:
        self.make_room(1)
        # A number is never used again, so a late message cannot reach another game.
        number = next(self._numbers)
        self.opened[number] = game
        return {"game": number}

    def make_room(self, games: int) -> None:
        if len(self.opened) + games > MAX_GAMES:
            problem = message("pipe.too-many-games", limit=MAX_GAMES)
            raise Fault(SERVER_ERROR, "too-many-games", problem, {"limit": MAX_GAMES})

    def close(self, number: int) -> None:
        self.hosts_before.pop(number, None)
        if self.opened.pop(number, None) is None:
            raise _refusal("unknown-game", number)

    def find(self, number: int) -> Game | Host:
        if number not in self.opened:
            raise _refusal("unknown-game", number)
        return self.opened[number]

    def game(self, number: int) -> Game:
        """The game, whether or not it has a host."""
        found = self.find(number)
        return found.game if isinstance(found, Host) else found

    def unhosted(self, number: int) -> Game:
        found = self.find(number)
        if isinstance(found, Host):
            raise _refusal("hosted", number)
        return found

    def host(self, number: int) -> Host:
        found = self.find(number)
        if not isinstance(found, Host):
            raise _refusal("not-hosted", number)
        return found

    def prompts(self, number: int) -> Sequence[Prompt]:
        found = self.find(number)
        if isinstance(found, Game):
            return found.prompts
        return [view.prompt for view in map(found.view, found.game.players) if view.prompt]

    def view(self, number: int, player: str, call: int | None = None) -> View:
        """With no `call`, a host holds it back to its own."""
        if call is None:
            return self.find(number).view(player)
        return self.game(number).view(player, call)

    def public(self, number: int, call: int | None) -> PublicView:
        """As for `view`."""
        return self.find(number).public() if call is None else self.game(number).public(call)


def _refusal(kind: str, number: int) -> Fault:
    return Fault(INVALID_PARAMS, kind, message(f"pipe.{kind}", game=number), {"game": number})


class MethodGroup:
    """Each method of a subclass that has no underscore is a method of the pipe.

    Its annotations say what it takes and gives, and its docstring what it does.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk


def given(**params: object) -> dict[str, Any]:
    """Those that are not null, so that the others keep the library's defaults."""
    return {name: value for name, value in params.items() if value is not None}
