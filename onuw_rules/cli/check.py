"""Report every fault of some rule files. Say what sound ones mean, and play their games."""

import argparse
from pathlib import Path

from onuw_rules.author.checker import check
from onuw_rules.author.proofreading import SUFFIXES, proofread
from onuw_rules.cli.common import add_rules_arguments
from onuw_rules.cli.streams import Unmet
from onuw_rules.text.quoting import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a rule file, a folder of them, or a language's .mo catalogue",
    )
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> int:
    unmet = Unmet()
    catalogues = [path for path in args.paths if path.suffix in SUFFIXES]
    for path in catalogues:
        print(printable(proofread(path)))
    if paths := [path for path in args.paths if path not in catalogues]:
        for report in check(paths, args.roles, args.ruleset, dict(args.option), unmet.tell):
            print(report, flush=True)
    return unmet.status
