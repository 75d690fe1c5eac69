"""Print what a narrator reads aloud, for exactly these cards."""

import argparse

from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.manual.script import as_text, script
from onuw_rules.manual.sheet import sheet


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="ROLE", help="each card of the deck")
    parser.add_argument("--html", action="store_true", help="a sheet to print, with the rules too")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules = load_rules(args)
    words = [word for card in args.cards for word in card.split(",") if word.strip()]
    deck = [rules._role(word) for word in words or args.cards]
    if args.html:
        # Character references keep the page UTF-8 whatever the terminal's encoding.
        print(sheet(rules._book, deck).encode("ascii", "xmlcharrefreplace").decode(), end="")
    else:
        print(as_text(script(rules._book, deck)))
