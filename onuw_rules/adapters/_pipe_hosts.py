"""The pipe's methods for a game that has a `Host`."""

from onuw_rules import Host
from onuw_rules.adapters._pipe_desk import MethodGroup, OpenedDict, given
from onuw_rules.types import CallDict, Note, Stage

Seconds = int | float


class HostedDict(OpenedDict):
    """How far a host has come, and the notes that are now to be sent.

    `tapped` and `held` go by player, and are that player's secret.
    """

    stage: Stage
    call: CallDict | None
    turn: int
    ends: float | None
    length: float
    tapped: dict[str, list[str]]
    held: dict[str, list[str]]
    news: list[Note]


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
        self._desk.opened[game] = Host.begin(found, now, **pace)
        return self.news(game)

    def news(self, game: int, afresh: bool | None = None) -> HostedDict:
        """The host's latest answer again, as for another `lang`. `afresh`, it has all the notes."""
        host = self._desk.host(game)
        since = None if afresh else self._desk.hosts_before.get(game)
        tapped = {player: host.tapped(player) for player in host.game.players}
        return {
            "game": game,
            "stage": host.stage,
            "call": host.call.to_dict() if host.call else None,
            "turn": host.turn,
            "ends": host.ends,
            "length": host.length,
            "tapped": {player: list(words) for player, words in tapped.items() if words},
            "held": {player: list(words) for player, words in host.held.items()},
            "news": list(host.news(since)),
        }

    def tick(self, game: int, now: Seconds) -> HostedDict:
        """Pass the time."""
        return self._move_on(game, self._desk.host(game).tick(now))

    def advance(self, game: int, now: Seconds) -> HostedDict:
        """End this turn or stage now."""
        return self._move_on(game, self._desk.host(game).advance(now))

    def set_timer(self, game: int, now: Seconds, length: Seconds) -> HostedDict:
        """Give this turn or stage so long from now."""
        return self._move_on(game, self._desk.host(game).with_timer(now, length))

    def answer(
        self, game: int, player: str, choice: list[str] | str, prompt_id: str | None = None
    ) -> HostedDict:
        """Take a player's whole choice. A vote can be changed until the time is up."""
        return self._move_on(game, self._desk.host(game).answer(player, choice, prompt_id))

    def tap(self, game: int, player: str, word: str, prompt_id: str | None = None) -> HostedDict:
        """Add a word to a player's choice, take it back, or start afresh from it."""
        return self._move_on(game, self._desk.host(game).tap(player, word, prompt_id))

    def _move_on(self, game: int, later: Host) -> HostedDict:
        self._desk.hosts_before[game] = self._desk.host(game)
        self._desk.opened[game] = later
        return self.news(game)
