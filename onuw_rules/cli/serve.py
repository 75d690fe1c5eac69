"""Host rooms: each player joins on their own phone, and the app runs the night."""

import argparse
from pathlib import Path

from onuw_rules.cli.common import add_rules_arguments, at_least, load_rules, missing_extra


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)")
    add(
        "--port",
        default=8000,
        type=at_least(0),
        metavar="N",
        help="0 takes any free port (default: %(default)s)",
    )
    add(
        "--data",
        default="rooms.db",
        type=Path,
        metavar="FILE",
        help="the SQLite file that keeps the rooms (default: %(default)s)",
    )
    add_rules_arguments(parser, ruleset="table-party")


def run(args: argparse.Namespace) -> None:
    try:
        from onuw_rules.rooms.server import serve
    except ModuleNotFoundError as error:
        raise missing_extra(error, "rooms") from None
    serve(load_rules(args), args.data, args.host, args.port)
