"""The bots in a room's empty seats. Each is given its own view and the table talk, no more.

By day they think in a worker process, which holds up no phone and can be stopped.
"""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import anyio
from anyio.to_process import run_sync

from onuw_rules import Claim, Game, TalkingBot, View
from onuw_rules.rooms.room import Room
from onuw_rules.rooms.round import DAY, VOTE, Choice, Round

log = logging.getLogger(__name__)


def have_yet_to_speak(room: Room) -> bool:
    return bool(
        room.round and room.bots and room.stage in (DAY, VOTE) and not room.round.bots_spoke
    )


def night_choice(room: Room, view: View) -> Choice | None:
    return TalkingBot().choose(view, {}) if view.player in room.bots else None


async def claims(round_: Round, bots: Iterable[str], seconds: float) -> dict[str, Claim]:
    said: dict[str, Claim] = {}
    with _patience(seconds):
        for bot in bots:
            heard = {**round_.claims, **said}
            if claim := await run_sync(_claim, round_.game, bot, heard, cancellable=True):
                said[bot] = claim
    return said


async def votes(round_: Round, bots: Iterable[str], seconds: float) -> dict[str, Choice]:
    cast = {}
    with _patience(seconds):
        for bot in bots:
            cast[bot] = await run_sync(_vote, round_.game, bot, round_.claims, cancellable=True)
    return cast


@contextmanager
def _patience(seconds: float) -> Iterator[None]:
    """The people can finish their game with the slower bots silent."""
    try:
        with anyio.move_on_after(seconds):
            yield
    except Exception:
        log.exception("A bot could not make up its mind.")


def _claim(game: Game, bot: str, heard: Mapping[str, Claim]) -> Claim | None:
    return TalkingBot().claim(game.view(bot), heard)


def _vote(game: Game, bot: str, heard: Mapping[str, Claim]) -> Choice:
    return TalkingBot().choose(game.view(bot), heard)
