"""Write a commented file from which to start a house role."""

import argparse
from pathlib import Path
from string import capwords

from onuw_rules.author.starter import starter
from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.errors import RulesError
from onuw_rules.language.sources import SUFFIXES
from onuw_rules.reading.shapes import as_id
from onuw_rules.text import message, say
from onuw_rules.text.quoting import has_controls


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the role's name, after a folder if you like")
    parser.add_argument("--like", metavar="ROLE", help="start from this role's rules")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules, given = load_rules(args), Path(args.name)
    name = (given.stem if given.suffix.lower() in SUFFIXES else given.name).strip()
    id_ = as_id(name.replace("'", "").replace("\u2019", ""))
    if id_ is None or has_controls(args.name):
        raise RulesError("bad-file-name", message("commands.bad-file-name", name=args.name))
    path = given.with_name(f"{id_}.yaml")
    if path.exists():
        raise RulesError("file-exists", message("commands.file-exists", path=str(path)))
    if id_ in rules._book.roles:
        raise RulesError("repeated-id", message("commands.role-exists", id=id_))
    if name.islower():
        name = capwords(name.replace("-", " ").replace("_", " "))
    text = starter(rules, name, str(path), rules._role(args.like) if args.like else None)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    print(say(message("commands.wrote-role", path=str(path))))
