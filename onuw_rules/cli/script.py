"""Print what a narrator reads aloud, for exactly these cards."""

import argparse
import json

from onuw_rules.cli.common import add_cards_argument, add_rules_arguments, cards_of, load_rules
from onuw_rules.cli.streams import print_markup
from onuw_rules.manual.lines import script, seed_or_any
from onuw_rules.manual.passages import as_text
from onuw_rules.manual.script import passages
from onuw_rules.manual.sheet import sheet


def configure(parser: argparse.ArgumentParser) -> None:
    add_cards_argument(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--html", action="store_true", help="a sheet to print, with the rules too")
    form.add_argument("--json", action="store_true", help="a list of lines, for an app to speak")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed draws the same instructions"
    )
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules = load_rules(args)
    deck, seed = cards_of(args, rules), seed_or_any(args.seed)
    if args.json:
        lines = script([card.id for card in deck], rules, seed=seed)
        print(json.dumps([line.to_dict() for line in lines]))
    elif args.html:
        print_markup(sheet(rules._book, deck, seed))
    else:
        print(as_text(passages(rules._book, deck, seed)))
