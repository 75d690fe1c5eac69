"""List the roles in wake order, or look some up."""

import argparse
from collections.abc import Iterator
from textwrap import fill

from onuw_rules import phrases
from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.manual.cast import allowed, gifts
from onuw_rules.manual.role_pages import box_of, copying, team_of, wakes
from onuw_rules.text.columns import aligned


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("wanted", nargs="*", metavar="ROLE", help="roles to tell in full")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules = load_rules(args)
    wanted = [rules._role(word) for word in args.wanted]
    entries = ("\n".join(_entry(rules._book, role)) for role in wanted)
    print("\n\n".join(entries) or _listing(rules._book))


def _listing(book: Rulebook) -> str:
    rows = [("Role", "Wake", "Team", "Box")]
    rows += [(r.id, wakes(book, r), team_of(book, r), box_of(r)) for r in allowed(book)]
    return aligned(rows)


def _entry(book: Rulebook, role: Role) -> Iterator[str]:
    yield f"{role.name} ({role.id})"
    facts = [
        *(("Also", name) for name in role.also_called),
        ("Rule", phrases.rule_text(book, role)),
        ("Wake", wakes(book, role)),
        ("Team", team_of(book, role)),
        ("Goal", phrases.wins_text(book, role)),
        *(("Token", f"{t.name}: {phrases.token_text(book, t)}") for t in gifts(book, role)),
        *(("Copied", text) for text in copying(book, role)),
        *(("Ruling", ruling.text) for ruling in role.rulings),
        *(("Note", note) for note in role.notes),
    ]
    for label, text in facts:
        yield fill(text, 80, initial_indent=f"  {label:<8}", subsequent_indent=" " * 10)
