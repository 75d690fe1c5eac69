"""Report every fault of some rule files. For sound ones, say what they mean and play them."""

import argparse
from pathlib import Path

from onuw_rules.author.checker import check
from onuw_rules.cli.common import add_rules_arguments


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, or a folder")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    for report in check(args.paths, args.roles, args.ruleset, dict(args.option)):
        print(report, flush=True)
