"""The reference is made from docstrings, so all that is public has one."""

import ast
import inspect
import textwrap
from itertools import pairwise

import pytest

import onuw_rules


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
