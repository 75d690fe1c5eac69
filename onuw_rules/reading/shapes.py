"""Shapes that a node can have. Each reads a node and describes itself as JSON Schema.

Containers note a faulty part and carry on, so that one reading finds every fault.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from keyword import iskeyword
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from onuw_rules.errors import MAX_FAULTS, RulesError, Where, raise_all
from onuw_rules.reading.misfits import expected, missing_key, repeated_key, wrong_length
from onuw_rules.reading.nodes import Items, Node, Pairs, Text, is_empty
from onuw_rules.spelling import slug, unknown
from onuw_rules.text import Phrase, any_of, message
from onuw_rules.text.quoting import has_controls

T_co = TypeVar("T_co", covariant=True)
Schema = dict[str, Any]
_ID = re.compile(r"[^\W_]+(-[^\W_]+)*")


class Reference(NamedTuple):
    """An id that some other file must declare."""

    kind: str
    id: str
    where: Where


class Abandoned(Exception):
    """A value cannot be built, for a fault that has been noted already."""


class Overwhelmed(Exception):
    """So many faults have been noted that reading stops."""


class Reading:
    """What has been found so far in a set of files."""

    def __init__(self, renamed: Mapping[str, str] = {}) -> None:
        self.renamed = renamed  # What to read some ids as.
        self.faults: list[RulesError] = []
        self.references: list[Reference] = []

    def note(self, fault: RulesError) -> None:
        self.faults.append(fault)
        if len(self.faults) > MAX_FAULTS:
            raise Overwhelmed

    @contextmanager
    def until_overwhelmed(self) -> Iterator[None]:
        """Put this round a whole reading. If that stops early, its faults are raised."""
        try:
            yield
        except Overwhelmed:
            raise_all(self.faults)

    def attempt(self, shape: "ShapeOf[T_co]", node: Node) -> T_co | None:
        """The node's value, or None if it is faulty."""
        try:
            return shape.read(node, self)
        except RulesError as fault:
            self.note(fault)
        except Abandoned:
            pass
        return None


def read_strictly(shape: "ShapeOf[T_co]", node: Node) -> T_co:
    reading = Reading()
    with reading.until_overwhelmed():
        value = reading.attempt(shape, node)
    raise_all(reading.faults)
    return cast(T_co, value)  # With no fault, there is a value.


class ShapeOf(Protocol[T_co]):
    def read(self, node: Node, reading: Reading) -> T_co: ...

    def schema(self, definitions: Schema) -> Schema: ...


Shape = ShapeOf[object]


class Scalar(NamedTuple, Generic[T_co]):
    """One value. `convert` gives None for text that it cannot read."""

    wanted: Phrase
    convert: Callable[[str], T_co | None]
    description: Schema

    def read(self, node: Node, reading: Reading) -> T_co:
        value = self.convert(node.text) if isinstance(node, Text) and node.text else None
        if value is None:
            raise expected(self.wanted, node)
        return value

    def schema(self, definitions: Schema) -> Schema:
        return dict(self.description)


def as_id(text: str) -> str | None:
    return slug(text) if len(text) <= 60 and _ID.fullmatch(slug(text)) else None


def _as_prose(text: str) -> str | None:
    text = " ".join(text.split())
    return None if has_controls(text) else text


def whole_number(low: int, high: int) -> Scalar[int]:
    def convert(text: str) -> int | None:
        if re.fullmatch("-?[0-9]{1,6}", text) and low <= int(text) <= high:
            return int(text)
        return None

    description = {"type": "integer", "minimum": low, "maximum": high}
    return Scalar(message("reading.a-whole-number", low=low, high=high), convert, description)


_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# An editor's YAML parser takes a bare `yes` or `7` for a boolean or a number; ours keeps the text.
_ANY_TEXT = {"type": ["string", "number", "boolean"], "minLength": 1}
# No ASCII punctuation, but for a hyphen or an underscore between words.
_ID_PATTERN = r"^[^!-/:-@\[-`{-~]+([-_]+[^!-/:-@\[-`{-~]+)*$"
_ID_SCHEMA = {**_ANY_TEXT, "minimum": 0, "pattern": _ID_PATTERN}

PROSE = Scalar(message("reading.some-text"), _as_prose, _ANY_TEXT)
ID = Scalar(message("reading.an-id"), as_id, _ID_SCHEMA)
TRUTH = Scalar(
    message("reading.a-truth"), lambda text: _TRUTH.get(text.lower()), {"type": "boolean"}
)


class Choice(NamedTuple):
    """One of a few fixed words, each with its meaning."""

    what: str
    words: Mapping[str, str]

    def read(self, node: Node, reading: Reading) -> str:
        if not isinstance(node, Text) or not node.text:
            raise expected(any_of(self.words), node)
        if slug(node.text) not in self.words:
            raise unknown(self.what, node.text, self.words, node.where)
        return slug(node.text)

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": list(self.words)}


class Id(NamedTuple):
    """An id that is looked up once every file has been read, or one of some fixed words."""

    kind: str | None
    words: Mapping[str, str] = {}
    spelling: Scalar[str] = ID
    may_be_renamed: bool = True

    def read(self, node: Node, reading: Reading) -> str:
        word = self.spelling.read(node, reading)
        if self.may_be_renamed:
            word = reading.renamed.get(word, word)
        if self.kind and word not in self.words:
            reading.references.append(Reference(self.kind, word, node.where))
        return word

    def schema(self, definitions: Schema) -> Schema:
        known = [*self.words, *definitions.get("known", {}).get(self.kind, ())]
        return {**_ID_SCHEMA, "examples": known} if known else dict(_ID_SCHEMA)


class CardName:
    """A role in a list of cards, by any of its names. It is looked up as an `Id` is."""

    def read(self, node: Node, reading: Reading) -> str:
        name = PROSE.read(node, reading)
        name = reading.renamed.get(name, name)
        reading.references.append(Reference("card", name, node.where))
        return name

    def schema(self, definitions: Schema) -> Schema:
        return {**_ANY_TEXT, "examples": list(definitions.get("known", {}).get("role", ()))}


class Many(NamedTuple):
    """A list. With `single`, one item may stand without the brackets."""

    item: Shape
    single: bool = False
    least: int = 1
    most: int = 1000

    def read(self, node: Node, reading: Reading) -> tuple[object, ...]:
        if is_empty(node) and not self.least:
            return ()
        if not isinstance(node, Items) and not self.single:
            raise expected(message("reading.a-list"), node)
        items = node.items if isinstance(node, Items) else (node,)
        if not self.least <= len(items) <= self.most:
            raise wrong_length(len(items), self.least, self.most, node.where)
        values = [reading.attempt(self.item, item) for item in items]
        sound = tuple(value for value in values if value is not None)
        if len(sound) < self.least:
            raise Abandoned
        return sound

    def schema(self, definitions: Schema) -> Schema:
        item = self.item.schema(definitions)
        array = {"type": "array", "items": item, "minItems": self.least, "maxItems": self.most}
        others = [item] if self.single else []
        if not self.least:
            others.append({"type": "null"})
        return {"anyOf": [array, *others]} if others else array


def entries(
    node: Node, reading: Reading, spell: Callable[[str], str] = slug
) -> Iterator[tuple[str, Text, Node]]:
    """A mapping's keys in their canonical spelling, each once, with their nodes and values."""
    if not isinstance(node, Pairs):
        raise expected(message("reading.a-mapping"), node)
    lines: dict[str, int] = {}
    for key, value in node.pairs:
        word = spell(key.text)
        if word in lines:
            reading.note(repeated_key(key, lines[word]))
        else:
            lines[word] = key.where.line
            yield word, key, value


class ById(NamedTuple):
    """A mapping from ids of the author's choice."""

    value: Shape
    key: ShapeOf[str] = ID

    def read(self, node: Node, reading: Reading) -> dict[str, object]:
        if is_empty(node):
            return {}
        pairs = [
            (reading.attempt(self.key, key), reading.attempt(self.value, value))
            for _, key, value in entries(node, reading)
        ]
        return {key: value for key, value in pairs if key is not None and value is not None}

    def schema(self, definitions: Schema) -> Schema:
        return {
            "type": ["object", "null"],
            "propertyNames": self.key.schema(definitions),
            "additionalProperties": self.value.schema(definitions),
        }


class Key(NamedTuple):
    """A key of a record. `field` is what the syntax tree calls it, if that differs."""

    shape: Shape
    meaning: str
    required: bool = False
    field: str = ""

    def fills(self, word: str) -> str:
        """The name of the field that takes its value, when it is spelled `word`."""
        return self.field or (f"{word}_" if iskeyword(word) else word.replace("-", "_"))


class Record(NamedTuple):
    """A mapping with fixed keys. `build` is called with `where` and each key's value."""

    keys: Mapping[str, Key]
    build: Callable[..., Any] = dict

    def read(self, node: Node, reading: Reading) -> Any:
        return self.build(where=node.where, **self.fields(node, reading))

    def fields(self, node: Node, reading: Reading) -> dict[str, Any]:
        values: dict[str, Any] = {}
        missing = {word for word, key in self.keys.items() if key.required}
        broken = False
        for word, text, value in entries(node, reading):
            if key := self.keys.get(word):
                missing.discard(word)
                if (read := reading.attempt(key.shape, value)) is not None:
                    values[key.fills(word)] = read
                broken |= key.required and read is None
            else:
                reading.note(fault := unknown("key", text.text, self.keys, text.where))
                # A key that is misspelt is not also told to be missing.
                if (meant := fault.data["suggestion"]) in missing:
                    missing.remove(meant)
                    broken = True
        for word in sorted(missing):
            reading.note(missing_key(word, self.keys[word].meaning, node.where))
        if missing or broken:
            raise Abandoned
        return values

    def schema(self, definitions: Schema) -> Schema:
        return {
            "type": "object",
            "properties": {
                word: {**key.shape.schema(definitions), "description": key.meaning}
                for word, key in self.keys.items()
            },
            "required": [word for word, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }


class Either(NamedTuple):
    """`usual`, unless the node is of the type that calls for `other`."""

    usual: Shape
    when: type[Node]
    other: Shape

    def read(self, node: Node, reading: Reading) -> object:
        return (self.other if isinstance(node, self.when) else self.usual).read(node, reading)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.usual.schema(definitions), self.other.schema(definitions)]}


class Made(NamedTuple):
    """Another shape's value, passed through `build` with its line."""

    shape: Shape
    build: Callable[[Any, Where], object]

    def read(self, node: Node, reading: Reading) -> object:
        return self.build(self.shape.read(node, reading), node.where)

    def schema(self, definitions: Schema) -> Schema:
        return self.shape.schema(definitions)


class Nothing:
    """What follows a word that takes no value."""

    def read(self, node: Node, reading: Reading) -> bool:
        if is_empty(node) or (isinstance(node, Text) and _TRUTH.get(node.text.lower())):
            return True
        raise expected(message("reading.no-value"), node)

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": [None, True]}
