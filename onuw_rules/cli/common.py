"""The arguments that commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from onuw_rules.errors import RulesError
from onuw_rules.files.common import RuleSource
from onuw_rules.game.rules import DEFAULT_RULESET, Rules
from onuw_rules.language.model import Role
from onuw_rules.reading.shapes import TRUTH
from onuw_rules.text import message, say

USUAL_PLAYERS = 5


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


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            problem = message("commands.bad-number", text=text, least=least)
            raise argparse.ArgumentTypeError(say(problem))
        return int(text)

    return number


def add_cards_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="ROLE", help="each card of the deck")


def cards_of(args: argparse.Namespace, rules: Rules) -> list[Role]:
    words = [word for card in args.cards for word in _split_at_commas(card)]
    # If there are only commas, they are refused as they were typed.
    return [rules._role(word) for word in words or args.cards]


def add_deck_argument(parser: argparse.ArgumentParser) -> None:
    def deck(text: str) -> list[str] | str:
        return _split_at_commas(text) if "," in text else text

    about = "the cards, or the name of a suggested deck"
    parser.add_argument("--deck", type=deck, metavar="ROLE,ROLE,...", help=about)


def players_for(deck: list[str] | str | None, rules: Rules) -> int:
    """As many as the cards seat. Otherwise the nearest to the usual that the ruleset allows."""
    if isinstance(deck, list):
        return len(deck) - rules._book.ruleset.centre
    return min(rules.players, key=lambda players: abs(players - USUAL_PLAYERS))


def _option(text: str) -> tuple[str, bool]:
    name, _, value = text.partition("=")
    on = TRUTH.convert(value.strip())
    if on is None:
        problem = message("commands.bad-option", example=f"{name}=true")
        raise argparse.ArgumentTypeError(say(problem))
    return name, on


def _split_at_commas(text: str) -> list[str]:
    return [word for word in text.split(",") if word.strip()]
