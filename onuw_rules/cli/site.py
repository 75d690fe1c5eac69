"""Build the rules pages as a site, house roles included. It needs no server and no network."""

import argparse
from pathlib import Path

from onuw_rules.cli.common import add_rules_arguments, load_rules, missing_extra
from onuw_rules.cli.streams import print_where_the_pages_are
from onuw_rules.errors import RulesError
from onuw_rules.text import message, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write")
    parser.add_argument("--title", help="the name at the top of each page")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    try:
        from onuw_rules.website.build import build_site
    except ModuleNotFoundError as error:
        raise missing_extra(error, "docs") from None
    for folder in args.roles:
        if args.out.resolve().is_relative_to(folder.resolve()):
            problem = message("commands.site-among-roles", out=str(args.out), roles=str(folder))
            raise RulesError("wrong-folder", problem, path=str(args.out))
    build_site(load_rules(args), args.title or say(message("pages.theme.title")), args.out)
    print_where_the_pages_are(args.out / "index.html")
