"""The `onuw` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from onuw_rules import __version__
from onuw_rules.errors import RulesError
from onuw_rules.locales import in_language
from onuw_rules.text import message, say
from onuw_rules.text.catalogue import ENGLISH
from onuw_rules.text.quoting import printable

COMMANDS = {
    "play": "Play a game in the terminal, against bots or round one keyboard.",
    "resolve": "Play out a game file and tell what happened.",
    "deduce": "Work out the odds from what the players claim.",
    "simulate": "Measure a deck's win rates.",
    "balance": "Compare a deck with a role and with another in its place.",
    "roles": "List the roles, or look some up.",
    "script": "Print the narrator's script for a deck.",
    "cards": "Print cards and tokens to cut out.",
    "new": "Start a house role.",
    "check": "Check role and ruleset files.",
    "docs": "Write the rules pages.",
    "site": "Build the rules pages as a site.",
    "pipe": "Serve games as JSON-RPC on standard input and output.",
    "types": "Print the pipe's TypeScript types.",
    "serve": "Host rooms for phones.",
}
_WITHOUT_LANG = ("types",)
_ABOUT_LANG = "the language of what players read, such as de or zh (default: en)"
_REFUSED, _INTERRUPTED = 2, 130  # Exit statuses.


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if sys.stderr is None:  # It was closed. `print` would then send errors to standard output.
        sys.stderr = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name in any script must print, whatever the terminal's encoding.
            stream.reconfigure(errors="backslashreplace")
    parser = build_parser(words[:1])
    args = parser.parse_args(words)
    try:
        language = in_language(args.lang)
    except RulesError as error:
        return _refuse(error)
    with language:
        return _run(args)


def _run(args: argparse.Namespace) -> int:
    status = 0
    try:
        if sys.stdout is None:
            raise RulesError("closed-stream", message("commands.output-closed"))
        status = args.run(args) or 0
        sys.stdout.flush()
    except RulesError as error:
        return _refuse(error)
    except BrokenPipeError:  # The reader has gone. Python's own last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        file, cause = str(error.filename or "onuw"), str(error.strerror or error)
        problem = message("commands.system-error", file=file, cause=cause)
        print(printable(say(problem)), file=sys.stderr)
        return _REFUSED
    except KeyboardInterrupt:
        print("\n" + say(message("commands.stopped")), file=sys.stderr)
        return _INTERRUPTED
    return status


def _refuse(error: RulesError) -> int:
    print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
    return _REFUSED


def build_parser(wanted: Sequence[str]) -> argparse.ArgumentParser:
    """Only the wanted commands are imported, so that each starts quickly."""
    description = "The rules of One Night Ultimate Werewolf."
    parser = argparse.ArgumentParser(prog="onuw", description=description, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"onuw {__version__}")
    parser.set_defaults(lang=ENGLISH)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, allow_abbrev=False)
        if name in wanted:
            module = import_module(f"{__name__}.{name}")
            command.description = module.__doc__
            module.configure(command)
            if name not in _WITHOUT_LANG:
                command.add_argument("--lang", default=ENGLISH, metavar="CODE", help=_ABOUT_LANG)
            command.set_defaults(run=module.run)
    return parser
