"""The reference is made from docstrings, so all that is public has one."""

import ast
import inspect
import re
import textwrap
from itertools import pairwise
from typing import get_args, get_type_hints

import pytest

import onuw_rules
from onuw_rules import Game, types
from onuw_rules.game.event_kinds import AnyEvent


def undocumented(definition):
    if not ast.get_docstring(definition):
        yield definition.name
    members = definition.body if isinstance(definition, ast.ClassDef) else []
    for member, following in pairwise([*members, None]):
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            yield from undocumented(member)
        is_public = isinstance(member, ast.AnnAssign) and not member.target.id.startswith("_")
        if is_public and not isinstance(following, ast.Expr):
            yield member.target.id


@pytest.mark.parametrize("name", onuw_rules.__all__)
def test_a_public_name_and_its_members_have_docstrings(name):
    source = textwrap.dedent(inspect.getsource(getattr(onuw_rules, name)))
    assert [*undocumented(ast.parse(source).body[0])] == []


def docstrings(definition):
    """Those of the assignments in a module or a class, which Python does not keep."""
    found = {}
    for member, following in pairwise(definition.body):
        if isinstance(member, ast.Assign | ast.AnnAssign) and isinstance(following, ast.Expr):
            target = member.targets[0] if isinstance(member, ast.Assign) else member.target
            found[target.id] = following.value.value
    return found


OF_TYPES = docstrings(ast.parse(inspect.getsource(types)))


@pytest.mark.parametrize("name", types.__all__)
def test_a_type_of_plain_data_has_a_docstring(name):
    assert name in OF_TYPES or vars(getattr(types, name)).get("__doc__")


def test_each_kind_of_event_is_told_with_the_keys_of_its_data():
    told = dict(re.findall(r"^- `(\S+)` (.*(?:\n  .*)*)", OF_TYPES["EventKind"], re.MULTILINE))
    assert sorted(told) == sorted(get_args(types.EventKind))
    for kinds, data in map(get_args, get_args(AnyEvent)):
        for kind in get_args(kinds):
            assert [key for key in get_type_hints(data) if f"`{key}`" not in told[kind]] == []


def test_what_differs_with_the_deal_is_marked_as_for_the_host():
    told = docstrings(ast.parse(inspect.getsource(Game)).body[0])
    told |= {name: each.__doc__ for name, each in vars(Game).items() if isinstance(each, property)}
    cards = ["werewolf", "seer", "robber", "villager", "villager", "villager"]
    one, other = (
        Game.arrange(dict(zip("ABC", deck[:3], strict=True)), deck[3:])
        for deck in (cards, cards[::-1])
    )
    differing = {name for name in told if getattr(one, name) != getattr(other, name)}
    assert differing and [name for name in differing if "Host only" not in told[name]] == []
