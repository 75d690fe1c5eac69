"""The catalogues hold just what the code asks for, and the code holds no sentences."""

import ast
import builtins
import re

import pytest
from tabletop import ROOT

from onuw_rules.text import Noun, all_of, message, prose, say
from onuw_rules.text.originals import FOLDER, original, section

SECTIONS = [path.stem for path in FOLDER.iterdir()]
IDS = {id_ for name in SECTIONS for id_ in section(name)}
PACKAGE = ROOT / "onuw_rules"
MODULES = set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}  # Its strings name modules.
TREES = {path: ast.parse(path.read_text("utf-8")) for path in MODULES}
NODES = [node for tree in TREES.values() for node in ast.walk(tree)]
AN_ID = re.compile(rf"({'|'.join(SECTIONS)})\.(?!(ya?ml|md|json|html|js|db)$)[a-z0-9.-]+")
SCRIPTS = "".join(path.read_text("utf-8") for path in PACKAGE.glob("rooms/static/**/*.js"))
IN_SCRIPTS = {f"phone.{id_}" for id_ in re.findall(r'\bt\(\s*"([a-z.-]+)"', SCRIPTS)}
ENDINGS = set(re.findall("title: (.*)", (PACKAGE / "manual/pages/endings.yaml").read_text("utf-8")))


def texts(nodes):
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def built_ids():
    """A pattern for each id that an f-string makes."""
    for node in NODES:
        if isinstance(node, ast.JoinedStr):
            parts = [p.value if isinstance(p, ast.Constant) else None for p in node.values]
            if parts and parts[0] and parts[0].partition(".")[0] in SECTIONS:
                yield "".join(re.escape(part) if part else ".+" for part in parts)


def test_each_id_is_in_the_file_that_it_begins_with():
    assert [k for name in SECTIONS for k in section(name) if not k.startswith(f"{name}.")] == []


def test_every_id_in_the_code_has_a_template():
    in_f_strings = {text for n in NODES if isinstance(n, ast.JoinedStr) for text in texts(n.values)}
    asked = {text for text in texts(NODES) if AN_ID.fullmatch(text)} - in_f_strings
    assert len(asked) > 500
    assert (asked | IN_SCRIPTS | ENDINGS) - IDS == set()


def test_every_template_is_asked_for():
    built = re.compile("|".join(built_ids()))
    unasked = IDS - set(texts(NODES)) - IN_SCRIPTS - ENDINGS
    assert [id_ for id_ in unasked if not built.fullmatch(id_)] == []


def test_a_message_that_is_made_with_arguments_has_all_that_its_template_needs():
    added_later = {
        keyword.arg
        for node in NODES
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "with_"
        for keyword in node.keywords
    }
    lacking = []
    for node in NODES:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "message":
            given = {keyword.arg for keyword in node.keywords}
            for id_ in texts(node.args) if None not in given else ():
                needed = {gap.name for gap in original(id_).gaps()} if id_ in IDS else set()
                lacking += [(id_, name) for name in needed - given - added_later]
    assert lacking == []


def test_every_verb_has_its_third_person():
    assert [id_ for id_, forms in section("verbs").items() if "does" not in forms] == ["verbs.none"]


def for_programmers(tree):
    """Docstrings, and the text of a failed assertion or of a built-in error."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant()) | ast.Assert():
                yield from ast.walk(node)
            case ast.Raise(ast.Call(ast.Name(error))) if hasattr(builtins, error):
                yield from ast.walk(node)


@pytest.mark.parametrize(
    "folder", ["engine", "compiler", "game", "deduction", "analysis", "language/wording"]
)
def test_no_sentence_stands_in_the_code(folder):
    found = []
    for path, tree in TREES.items():
        if path.is_relative_to(PACKAGE / folder):
            allowed = set(for_programmers(tree))
            shown = texts(node for node in ast.walk(tree) if node not in allowed)
            found += [text for text in shown if re.search(r"\b[a-z]+ [a-z]+ [a-z]+\b", text)]
    assert found == []


def test_a_missing_message_says_where_to_add_it():
    with pytest.raises(LookupError, match=r"text/en/events\.yaml"):
        say(message("events.no-such-thing"))


def test_a_name_is_never_taken_for_a_template():
    told = message("events.gave", player="{gift}", gift=all_of([Noun("{0}"), "%s"]))
    assert say(prose([told])) == "Gave {gift} {0} and %s."
