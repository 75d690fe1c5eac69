"""Write the rules pages as Markdown, house roles included, and schema.json for editors."""

import argparse
from pathlib import Path

from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.manual.pages import write_pages
from onuw_rules.text import message, say
from onuw_rules.text.quoting import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    write_pages(load_rules(args), args.out)
    print(printable(say(message("commands.wrote-pages", index=str(args.out / "index.md")))))
