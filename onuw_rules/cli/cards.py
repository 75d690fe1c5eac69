"""Print a page of cards and tokens to cut out, with their backs, as HTML."""

import argparse
import re

from onuw_rules.cli.common import add_cards_argument, add_rules_arguments, cards_of, load_rules
from onuw_rules.cli.streams import print_markup
from onuw_rules.manual.cutouts import CARD, PAGE, SMALLEST, Size, cutouts
from onuw_rules.text import message, say


def configure(parser: argparse.ArgumentParser) -> None:
    add_cards_argument(parser)
    about = f"a card's width and height in millimetres (default: {_spelled(CARD)})"
    parser.add_argument("--size", type=_size, default=CARD, metavar="WxH", help=about)
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules = load_rules(args)
    print_markup(cutouts(rules._book, cards_of(args, rules), args.size))


def _size(text: str) -> Size:
    if match := re.fullmatch(r"([0-9]{1,3})\s*[xX\N{MULTIPLICATION SIGN}]\s*([0-9]{1,3})", text):
        size = Size(*map(int, match.groups()))
        if all(low <= side <= high for low, side, high in zip(SMALLEST, size, PAGE, strict=True)):
            return size
    problem = message("commands.bad-size", least=_spelled(SMALLEST), most=_spelled(PAGE))
    raise argparse.ArgumentTypeError(say(problem))


def _spelled(size: Size) -> str:
    return f"{size.width}x{size.height}"
