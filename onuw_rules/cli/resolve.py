"""Play out a game file, or a file of many games, and tell what happened."""

import argparse
import json

from onuw_rules.cli.common import add_rules_arguments, rule_source
from onuw_rules.cli.streams import Unmet, opened, print_markup, warn
from onuw_rules.errors import RulesError
from onuw_rules.files.games import read_games
from onuw_rules.text import message


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game file, or - for standard input")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the report, one line a game")
    form.add_argument("--svg", action="store_true", help="print a picture of the night")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> int:
    unmet = Unmet()
    with opened(args.file) as (stream, name):
        for index, game in enumerate(read_games(stream, name, rule_source(args), warn, unmet.tell)):
            if args.json:
                print(json.dumps(game.report()))
            elif not args.svg:
                print(f"\n---\n\n{game.story()}" if index else game.story())
            elif index:
                raise RulesError("many-documents", message("commands.many-pictures", file=name))
            else:
                print_markup(game.to_svg(), end="\n")
    return unmet.status
