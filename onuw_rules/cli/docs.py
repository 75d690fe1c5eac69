"""Write the rules pages as Markdown, house roles included, and schema.json for editors."""

import argparse
from pathlib import Path

from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.cli.streams import print_where_the_pages_are
from onuw_rules.manual.pages import write_pages


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    write_pages(load_rules(args), args.out)
    print_where_the_pages_are(args.out / "index.md")
