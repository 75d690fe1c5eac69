"""List the roles in wake order, or look some up."""

import argparse
from collections.abc import Iterable, Iterator, Sequence

from onuw_rules.cli.common import add_rules_arguments, load_rules
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.rules import goal_of, rule_of, token_rule
from onuw_rules.manual.cast import gifts
from onuw_rules.manual.instructions import instructions_of
from onuw_rules.manual.labels import box_name, copying, team_of, wakes
from onuw_rules.text import Phrase, message, say
from onuw_rules.text.catalogue import in_use
from onuw_rules.text.columns import aligned, padded, width_of, wrapped


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("wanted", nargs="*", metavar="ROLE", help="roles to tell in full")
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    rules = load_rules(args)
    wanted = [rules._role(word) for word in args.wanted]
    entries = ("\n".join(_entry(rules._book, role)) for role in wanted)
    print("\n\n".join(entries) or _listing(rules._book))


def _listing(book: Rulebook) -> str:
    roles = book.allowed()
    ids = [role.id for role in roles]
    columns: dict[str, Sequence[Phrase]] = {"pages.entry.role": ids}
    if in_use():  # In a translation, an id does not say which role it is.
        columns = {"pages.entry.role": [role.title for role in roles], "pages.role.id": ids}
    columns["pages.role.wake"] = [wakes(book, role) for role in roles]
    columns["pages.role.team"] = [team_of(book, role) for role in roles]
    columns["pages.role.box"] = [box_name(role.box) for role in roles]
    headings = [message(id_) for id_ in columns]
    return aligned([headings, *zip(*columns.values(), strict=True)])


def _entry(book: Rulebook, role: Role) -> Iterator[str]:
    yield f"{say(role.title)} ({role.id})"
    tokens = gifts(book, role)
    facts: dict[str, Iterable[Phrase]] = {
        "pages.entry.also": role.also_called,
        "pages.index.rule": [rule_of(book, role)],
        "pages.entry.instruction": [
            each.line() for host in book.hosts(role) for each in instructions_of(book, host)
        ],
        "pages.role.wake": [wakes(book, role)],
        "pages.role.team": [team_of(book, role)],
        "pages.who-wins.goal": [goal_of(book, role)],
        "pages.entry.token": [
            message("pages.entry.named", name=t.title, rule=token_rule(book, t)) for t in tokens
        ],
        "pages.entry.copied": copying(book, role, book.allowed()),
        "pages.rulings.ruling": [book.lexicon.text(ruling.text) for ruling in role.rulings],
        "pages.entry.note": map(book.lexicon.text, role.notes),
        "pages.entry.author": [role.author] if role.author else [],
    }
    labels = {id_: say(message(id_)) for id_ in facts}
    width = max(map(width_of, labels.values())) + 2
    for id_, texts in facts.items():
        for text in texts:
            yield wrapped(text, lead="  " + padded(labels[id_], width), indent=" " * (2 + width))
