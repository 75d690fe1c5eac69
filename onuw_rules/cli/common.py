"""The arguments that commands share."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from onuw_rules.errors import RulesError
from onuw_rules.files.common import RuleSource
from onuw_rules.game.rules import DEFAULT_RULESET, Rules
from onuw_rules.language.model import Role
from onuw_rules.reading.documents import open_file
from onuw_rules.reading.shapes import TRUTH
from onuw_rules.text import message, say
from onuw_rules.text.quoting import printable


def add_rules_arguments(parser: argparse.ArgumentParser, ruleset: str = DEFAULT_RULESET) -> None:
    add = parser.add_argument
    add(
        "--roles",
        action="append",
        default=[],
        type=Path,
        metavar="DIR",
        help="house files; may be repeated",
    )
    add("--ruleset", default=ruleset, help=f"a ruleset's id or file (default: {ruleset})")
    add(
        "--option",
        action="append",
        default=[],
        type=_option,
        metavar="NAME=VALUE",
        help="turn an option on or off; may be repeated",
    )


def load_rules(args: argparse.Namespace) -> Rules:
    return Rules.load(args.ruleset, args.roles, dict(args.option))


def rule_source(args: argparse.Namespace) -> RuleSource:
    """The rules for `args.file`, which has the last word."""
    return RuleSource(Path(args.file).parent, tuple(args.roles), args.ruleset, dict(args.option))


def missing_extra(error: ModuleNotFoundError, extra: str) -> RulesError:
    problem = message("commands.missing-extra", module=str(error.name), extra=extra)
    return RulesError("missing-extra", problem, extra=extra)


def warn(warning: RulesError) -> None:
    where = f"{warning.where}: " if warning.where else ""
    text = where + say(message("commands.warning", problem=warning._phrase))
    print(printable(text), file=sys.stderr)


class Unmet:
    """Tells of what game files expect in vain. The command goes on, and exits with `status`."""

    status = 0

    def tell(self, difference: RulesError) -> None:
        self.status = 1
        print(printable(str(difference)), file=sys.stderr)


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise RulesError("closed-stream", message("commands.input-closed"))
    return sys.stdin


@contextmanager
def opened(file: str) -> Iterator[tuple[BinaryIO, str]]:
    """A file, or standard input for `-`, with the name that errors call it by."""
    if file == "-":
        yield standard_input().buffer, "<stdin>"
    else:
        with open_file(Path(file)) as stream:
            yield stream, file


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            problem = message("commands.bad-number", text=text, least=least)
            raise argparse.ArgumentTypeError(say(problem))
        return int(text)

    return number


def _option(text: str) -> tuple[str, bool]:
    name, _, value = text.partition("=")
    on = TRUTH.convert(value.strip())
    if on is None:
        raise argparse.ArgumentTypeError(
            say(message("commands.bad-option", example=f"{name}=true"))
        )
    return name, on


def add_cards_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="ROLE", help="each card of the deck")


def cards_of(args: argparse.Namespace, rules: Rules) -> list[Role]:
    words = [word for card in args.cards for word in card.split(",") if word.strip()]
    return [rules._role(word) for word in words or args.cards]


def print_page(html: str) -> None:
    """Character references keep the page UTF-8 whatever the terminal's encoding."""
    print(html.encode("ascii", "xmlcharrefreplace").decode(), end="")


def add_deck_argument(parser: argparse.ArgumentParser) -> None:
    def deck(text: str) -> list[str] | str:
        return [card for card in text.split(",") if card.strip()] if "," in text else text

    about = "the cards, or the name of a suggested deck"
    parser.add_argument("--deck", type=deck, metavar="ROLE,ROLE,...", help=about)


def players_for(deck: list[str] | str | None, rules: Rules) -> int:
    """As many as the cards seat. Otherwise five, or the nearest that the ruleset allows."""
    if isinstance(deck, list):
        return len(deck) - rules._book.ruleset.centre
    return min(rules.players, key=lambda players: abs(players - 5))
