"""The pipe's methods for a game that has a `Host`."""

from typing import TypedDict

from onuw_rules import Host
from onuw_rules.adapters._pipe_desk import MethodGroup, OpenedDict, given
from onuw_rules.types import Note, Stage

Seconds = int | float


class HostedDict(OpenedDict):
    """How far a host has come, and the notes that are now to be sent."""

    stage: Stage
    ends: float | None
    news: list[Note]


class TapsDict(TypedDict):
    """The words that a player has tapped so far."""

    tapped: list[str]


class Hosts(MethodGroup):
    def host(
        self,
        game: int,
        now: Seconds,
        dusk: Seconds | None = None,
        turn: Seconds | None = None,
        day: Seconds | None = None,
        after: Seconds | None = None,
    ) -> HostedDict:
        """Give a game a host, with the seconds for each stage."""
        found = self._desk.unhosted(game)
        pace = given(dusk=dusk, turn=turn, day=day, after=after)
        return self._moved(game, Host.begin(found, now, **pace), since=None)

    def resume(self, save: str) -> HostedDict:
        """Open the save of a hosted game. The news is all that there has been."""
        host = Host.from_json(save)
        return self._moved(self._desk.open(host)["game"], host, since=None)

    def tick(self, game: int, now: Seconds) -> HostedDict:
        """Pass the time."""
        host = self._desk.host(game)
        return self._moved(game, host.tick(now), host)

    def advance(self, game: int, now: Seconds) -> HostedDict:
        """End this turn or stage now."""
        host = self._desk.host(game)
        return self._moved(game, host.advance(now), host)

    def set_timer(self, game: int, now: Seconds, length: Seconds) -> HostedDict:
        """Give this turn or stage so long from now."""
        host = self._desk.host(game)
        return self._moved(game, host.with_timer(now, length), host)

    def answer(
        self, game: int, player: str, choice: list[str] | str, prompt_id: str | None = None
    ) -> HostedDict:
        """Take a player's whole choice. By day it can be changed until the time is up."""
        host = self._desk.host(game)
        return self._moved(game, host.answer(player, choice, prompt_id), host)

    def tap(self, game: int, player: str, word: str, prompt_id: str | None = None) -> TapsDict:
        """Add a word to a player's choice, take it back, or start afresh from it."""
        host = self._desk.host(game).tap(player, word, prompt_id)
        self._desk.opened[game] = host
        return {"tapped": list(host.tapped(player))}

    def _moved(self, game: int, host: Host, since: Host | None) -> HostedDict:
        self._desk.opened[game] = host
        return {"game": game, "stage": host.stage, "ends": host.ends, "news": [*host.news(since)]}
