"""The file from which a house role starts."""

from importlib.resources import files
from string import Template
from textwrap import indent

import yaml

from onuw_rules.game.rules import Rules
from onuw_rules.language.linking import PERSONAL
from onuw_rules.language.model import Role
from onuw_rules.language.wording.rules import rule_of
from onuw_rules.manual.files import source_of
from onuw_rules.reading.nodes import Pairs
from onuw_rules.spelling import slug
from onuw_rules.text import message
from onuw_rules.text.columns import wrapped

_LEFT_BEHIND = ("id", *(field.replace("_", "-") for field in PERSONAL))


def starter(rules: Rules, name: str, file: str, like: Role | None = None) -> str:
    template = files(__package__).joinpath("starter.yaml").read_text("utf-8")
    text = Template(template).substitute(name=as_yaml(name), file=file)
    if like is None:
        return text
    so_far = message("author.so-far", role=like.noun, rule=rule_of(rules._book, like))
    rule = wrapped(so_far, 78)
    heading = text.partition("\n\n")[0]
    return f"{heading}\n\n{indent(rule, '# ')}\n{lines_to_copy(rules, like)}"


def as_yaml(text: str) -> str:
    """The text, quoted if YAML needs that. Outside a list it would get an end-of-document mark."""
    return yaml.safe_dump([text], allow_unicode=True, width=1000).removeprefix("- ").strip()


def lines_to_copy(rules: Rules, role: Role) -> str:
    """The lines of a role's file that are not about that role alone."""
    source = source_of(rules, "role", role.id)
    assert isinstance(source.node, Pairs)
    keys = [key for key, _ in source.node.pairs]
    # Blank lines stand in for any declarations above it, so that its keys' line numbers hold.
    lines = [""] * (source.start.line - 1) + source.text.splitlines()
    starts = [key.where.line - 1 for key in keys]
    copied: list[str] = []
    for key, start, end in zip(keys, starts, [*starts[1:], len(lines)], strict=True):
        if not lines[start].startswith(key.text):
            return f"like: {role.id}\n"  # It is not written one key to a line.
        if slug(key.text) not in _LEFT_BEHIND:
            copied += lines[start:end]
    return "".join(f"{line}\n" for line in copied)
