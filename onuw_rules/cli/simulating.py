"""What the commands that play many games share: their arguments, their bots and their workers."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial

from onuw_rules.analysis.bots import RandomBot, TalkingBot
from onuw_rules.analysis.simulation import BotMaker
from onuw_rules.cli.common import add_deck_argument, add_rules_arguments, at_least
from onuw_rules.cli.progress import progress
from onuw_rules.game.rules import Rules
from onuw_rules.spelling import slug, unknown
from onuw_rules.text import Message, message

BOTS: dict[str, BotMaker] = {"random": RandomBot, "talking": TalkingBot}
_MOST_ON_WINDOWS = 61  # A process pool refuses more.


def add_arguments(parser: argparse.ArgumentParser, games: str) -> None:
    add = parser.add_argument
    add("--players", type=at_least(1), metavar="N", help="default: what the deck seats, or 5")
    add("--games", type=at_least(1), metavar="N", help=games)
    add("--seed", type=int, metavar="N", help="the same seed gives the same figures")
    add_deck_argument(parser)
    add(
        "--bots",
        default="random",
        metavar="KIND",
        help="random or talking; or TEAM=KIND,... by the card dealt, the rest random",
    )
    add("--workers", type=at_least(1), metavar="N", help="the default and the most: one a core")
    add("--json", action="store_true", help="print the figures as JSON")
    add_rules_arguments(parser)


def bots_of(args: argparse.Namespace, rules: Rules) -> dict[str, BotMaker]:
    """By team. A kind of bot that names no team is for them all."""
    bots: dict[str, BotMaker] = {}
    for part in args.bots.split(","):
        team, _, kind = part.rpartition("=")
        bots |= dict.fromkeys([team] if team else rules.teams, _bot(kind))
    return bots


@contextmanager
def workers(
    args: argparse.Namespace, games: int
) -> Iterator[tuple[Executor | None, Callable[[int], None]]]:
    """Gives an executor, and a function to tell of games played."""
    pool = nullcontext() if args.workers == 1 else _pool(args.workers)
    with pool as executor, progress(partial(_tally, games), games) as advance:
        yield executor, advance


def _pool(wanted: int | None) -> Executor:
    # Ctrl-C is for the parent alone, which then lets the workers finish their batches.
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    return ProcessPoolExecutor(_workers(wanted), initializer=ignore_ctrl_c)


def _tally(total: int, done: int) -> Message:
    return message("commands.games-done", done=done, total=total)


def _workers(wanted: int | None) -> int:
    """More than one for each core would gain nothing."""
    cores = os.cpu_count() or 1
    most = min(cores, _MOST_ON_WINDOWS) if sys.platform == "win32" else cores
    return min(wanted or most, most)


def _bot(kind: str) -> BotMaker:
    if slug(kind) not in BOTS:
        raise unknown("kind of bot", kind, BOTS)
    return BOTS[slug(kind)]
