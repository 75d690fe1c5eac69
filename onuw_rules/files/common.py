"""What game files and claims files share: their rules, their names, and errors with lines."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import define, field

from onuw_rules.directory import of_ids
from onuw_rules.engine.places import Seat
from onuw_rules.errors import RulesError, Where, raise_all
from onuw_rules.game.names import misleading
from onuw_rules.game.rules import DEFAULT_RULESET, Rules, is_path
from onuw_rules.game.seating import Seating
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.mix_ups import Sort, blame_commas, refuse_other_sorts
from onuw_rules.reading.nodes import Items, Node, Pairs, Text, is_empty
from onuw_rules.reading.shapes import TRUTH, Key, Reading, Record, Schema, entries, read_strictly
from onuw_rules.spelling import slug
from onuw_rules.text import Phrase, message

Warn = Callable[[RulesError], None]
Fields = Mapping[str, Any]  # The node under each key of a file, and `where` the file begins.

_MOST_RULESETS_KEPT = 16


def ignore(warning: RulesError) -> None:
    """For a caller that has nobody to warn."""


@contextmanager
def at(where: Where) -> Iterator[None]:
    """Errors from the library get the line of what it was given."""
    try:
        yield
    except RulesError as error:
        for fault in error.faults:
            fault._at(where)
        raise


@contextmanager
def reading_as(sort: Sort, document: Node) -> Iterator[None]:
    """Put this round the reading of a whole document, so that its errors name their causes."""
    refuse_other_sorts(document, sort)
    try:
        yield
    except RulesError as error:
        blame_commas(error.faults, document)
        raise


class _AsIs:
    """A node that is read later, once the table that it speaks of is known."""

    def read(self, node: Node, reading: Reading) -> Node | None:
        return None if is_empty(node) else node

    def schema(self, definitions: Schema) -> Schema:
        return {}


def with_keys(*keys: str) -> Record:
    """The shape of a mapping that may have these keys. It is read as `Fields`."""
    return Record({key: Key(_AsIs(), "", field=key) for key in keys})


def line_of(fields: Fields, key: str) -> Where:
    """Where a key stands or, without it, where the file begins."""
    where: Where = fields[key].where if key in fields else fields["where"]
    return where


def pairs(node: Node | None, spell: Callable[[str], str] = slug) -> list[tuple[Text, Node]]:
    """A mapping's entries. No two keys may be one in the canonical spelling."""
    if node is None:
        return []
    reading = Reading()
    with reading.until_overwhelmed():
        found = [(key, value) for _, key, value in entries(node, reading, spell)]
    raise_all(reading.faults)
    return found


def by_seat(node: Node | None, seating: Seating) -> Iterator[tuple[Seat, Text, Node]]:
    """The entries of a mapping from players, each with that player's seat."""
    for name, value in pairs(node, seating.canonical):
        with at(name.where):
            seat = seating.seat(name.text)
        yield seat, name, value


def word(node: Node, what: Phrase) -> Text:
    if not isinstance(node, Text) or not node.text:
        raise expected(what, node)
    return node


def words(node: Node | None, what: Phrase) -> list[Text]:
    """A list, or one line of its items between commas."""
    if node is None or is_empty(node):
        return []
    if isinstance(node, Pairs):
        raise expected(message("files.a-list-of", things=what), node)
    if isinstance(node, Items):
        return [word(item, message("files.one-of-the", things=what)) for item in node.items]
    return [node._replace(text=part.strip()) for part in node.text.split(",") if part.strip()]


@define
class RuleSource:
    """Loads the rules that files ask for, and remembers them for the games that follow.

    `ruleset` and `options` apply where a file is silent.
    """

    folder: Path = Path()
    roles: tuple[Path, ...] = ()
    ruleset: str = DEFAULT_RULESET
    options: Mapping[str, bool] = field(factory=dict)
    _loaded: dict[str, Rules] = field(factory=dict, init=False)

    def rules(self, fields: Fields) -> Rules:
        with at(fields["where"]):
            rules = self._load(self.ruleset)
        if "ruleset" in fields:
            name = word(fields["ruleset"], message("files.a-ruleset"))
            with at(name.where):
                if is_path(name.text):
                    near = self.folder / name.text
                    found = os.path.isfile(near)  # noqa: PTH113 - `Path.is_file` can raise.
                    rules = self._load(str(near) if found else name.text)
                elif slug(name.text) != rules.ruleset:
                    rules = rules.variant(name.text)
        options = {slug(name): on for name, on in self.options.items()}
        if "options" in fields:
            known = of_ids("option", rules.options)
            for key, value in pairs(fields["options"], lambda key: known.find(key) or key):
                options[known.require(key.text, key.where)] = read_strictly(TRUTH, value)
        return rules.variant(options=options) if options else rules

    def _load(self, ruleset: str) -> Rules:
        if ruleset not in self._loaded:
            if len(self._loaded) > _MOST_RULESETS_KEPT:
                self._loaded.clear()
            self._loaded[ruleset] = Rules.load(ruleset, self.roles)
        return self._loaded[ruleset]


@contextmanager
def naming(names: list[Text], where: Where) -> Iterator[None]:
    """A refused name gets its own line; any other error gets `where`."""
    try:
        with at(where):
            yield
    except RulesError as error:
        if error.kind == "bad-name":
            error.where = [name for name in names if name.text == error.data["name"]][-1].where
        raise


def warn_of_names(names: list[Text], warn: Warn) -> None:
    """Tell of names that are seated, but that people will mistake for each other."""
    lines = {name.text: name.where for name in names}
    for fault in misleading(list(lines)):
        warn(fault._at(lines[fault.data["name"]]))


def one_document(node: Node, what: Phrase) -> None:
    if isinstance(node, Items):
        raise RulesError("wrong-shape", message("files.list-of-documents", what=what), node.where)
