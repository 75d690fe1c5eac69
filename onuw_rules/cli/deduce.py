"""Work out the odds of each player's team and card from a file of claims."""

import argparse
import json
from random import Random

from onuw_rules.cli.common import add_rules_arguments, at_least, rule_source
from onuw_rules.cli.progress import progress
from onuw_rules.cli.streams import opened, warn
from onuw_rules.deduction.answers import answer
from onuw_rules.deduction.budget import DEFAULT_BUDGET, Effort
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.files.questions import read_question
from onuw_rules.game.arguments import amount
from onuw_rules.text import message, say


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a claims file, or - for standard input")
    add("--json", action="store_true", help="print the answer as JSON")
    add("--example", action="store_true", help="also show one night that fits")
    add(
        "--budget",
        type=at_least(1),
        default=DEFAULT_BUDGET,
        metavar="STEPS",
        help=f"the most steps to take; more give a smaller error (default: {DEFAULT_BUDGET})",
    )
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    budget = amount(args.budget, "budget")
    with opened(args.file) as (stream, name):
        question = read_question(stream, name, rule_source(args), warn)
    with progress(lambda done: message("commands.steps-done", done=done)) as advance:
        found = answer(Inquiry(question, None, Effort.within(budget), Random(0), advance))
        game = found.example(seed=0) if args.example else None
    if args.json:
        print(json.dumps(found.to_dict() | ({"example": game.to_yaml()} if game else {})))
    else:
        print(found.text)
        if game:
            print()
            print(say(message("commands.example-night")), game.story(), sep="\n\n")
