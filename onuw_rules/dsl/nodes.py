"""YAML as text, lists and mappings that remember their lines.

PyYAML's own loader would turn a player called `No` into a boolean, drop a repeated key and
expand aliases without end, so nodes are built from its event stream instead.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

import yaml

from onuw_rules.dsl.documents import split
from onuw_rules.errors import RulesError, Where
from onuw_rules.spelling import as_text, printable, quoted, slug

MAX_DEPTH = 32
MAX_ALIASED = 10_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# JSON writes an emoji as two escapes, which YAML does not allow.
_ESCAPES = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_INDENT = re.compile(r"^[ \xa0]+", re.MULTILINE)


class Text(NamedTuple):
    text: str
    where: Where
    bare: bool = False


class Items(NamedTuple):
    items: tuple["Node", ...]
    where: Where


class Pairs(NamedTuple):
    pairs: tuple[tuple[Text, "Node"], ...]
    where: Where


Node = Text | Items | Pairs


def is_empty(node: Node) -> bool:
    return isinstance(node, Text) and node.bare and node.text.lower() in ("", "~", "null")


def read(stream: BinaryIO, file: str) -> Iterator[Node]:
    """The documents of a stream that are not blank."""
    for text, start in split(stream, printable(file)):
        if (node := parse(text, start)) is not None:
            yield node


def parse(text: str, start: Where) -> Node | None:
    if text.lstrip().startswith("{"):
        text = _ESCAPES.sub(lambda m: m[0] if len(m[0]) == 2 else json.loads(f'"{m[0]}"'), text)
    if "\xa0" in text:  # As pasted from a web page.
        text = _INDENT.sub(lambda match: " " * len(match[0]), text).replace(":\xa0", ": ")
    try:
        node = _Composer(text, start).document()
    except (yaml.YAMLError, UnicodeError) as error:
        raise _syntax_error(error, text, start) from None
    return None if node is None or is_empty(node) else node


def plain(node: Node) -> Any:
    """The node's content, without its lines."""
    if isinstance(node, Text):
        return node.text
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in node.pairs}


def from_data(data: object, where: Where, depth: int = 0) -> Node:
    """Nodes for Python data, so that one reader serves files and function calls."""
    _check_depth(depth, where)
    if isinstance(data, dict):
        pairs = ((Text(as_text(k), where), from_data(v, where, depth + 1)) for k, v in data.items())
        return Pairs(tuple(pairs), where)
    if isinstance(data, list | tuple):
        return Items(tuple(from_data(item, where, depth + 1) for item in data), where)
    return Text("", where, bare=True) if data is None else Text(as_text(data), where)


def _check_depth(depth: int, where: Where) -> None:
    if depth > MAX_DEPTH:
        message = f"This is nested past the depth limit of {MAX_DEPTH}. Flatten it."
        raise RulesError("too-deep", message, where)


class _Composer:
    def __init__(self, text: str, start: Where) -> None:
        self.next_event = _LOADER(text).get_event
        self.start = start
        self.anchors: dict[str, Node] = {}
        self.aliased = 0

    def document(self) -> Node | None:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return None
        node = self.node(self.next_event(), 1)
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            message = "A second document starts here. Put a line of '---' before it."
            raise RulesError("bad-yaml", message, self.where(event))
        return node

    def where(self, event: Any) -> Where:
        return Where(self.start.file, self.start.line + event.start_mark.line)

    def node(self, event: Any, depth: int) -> Node:
        where = self.where(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"No anchor is called {quoted(event.anchor)}. Put the text in quotes."
                raise RulesError("bad-yaml", message, where)
            self.expand(self.anchors[event.anchor], depth, where)
            return self.anchors[event.anchor]
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            message = f"The YAML tag {quoted(event.tag)} means nothing here. Remove or quote it."
            raise RulesError("bad-yaml", message, where)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value.strip(), where, not event.style)
        else:
            _check_depth(depth, where)
            children = []
            while not isinstance(child := self.next_event(), yaml.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(tuple(children), where) if is_list else _mapping(children, where)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def expand(self, node: Node, depth: int, where: Where) -> None:
        """Charge an alias for all that it stands for."""
        self.aliased += 1 + (len(node.text) // 100 if isinstance(node, Text) else 0)
        if self.aliased > MAX_ALIASED:
            message = f"Aliases may expand to {MAX_ALIASED:,} values at most. Use fewer."
            raise RulesError("too-many-aliases", message, where)
        if not isinstance(node, Text):
            _check_depth(depth, where)
            for child in node.items if isinstance(node, Items) else (v for _, v in node.pairs):
                self.expand(child, depth + 1, where)


def _mapping(children: list[Node], where: Where) -> Pairs:
    pairs: list[tuple[Text, Node]] = []
    merged: list[Node] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise RulesError("bad-yaml", "A key must be text. Put it in quotes.", key.where)
        if key.text == "<<" and key.bare:
            merged += value.items if isinstance(value, Items) else [value]
        else:
            pairs.append((key, value))
    given = {slug(key.text) for key, _ in pairs} if merged else set()
    for source in merged:
        if not isinstance(source, Pairs):
            raise RulesError("bad-yaml", "'<<' merges mappings only. Remove it.", source.where)
        pairs += [pair for pair in source.pairs if slug(pair[0].text) not in given]
        given.update(slug(key.text) for key, _ in source.pairs)
    return Pairs(tuple(pairs), where)


def _syntax_error(error: Exception, text: str, start: Where) -> RulesError:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        index = next((i for i, line in enumerate(lines) if printable(line) != line), 0)
        message = "There is a control character here. Remove it, and save the file as UTF-8 text."
        return RulesError("bad-yaml", message, Where(start.file, start.line + index))
    context = error.context or ""
    opened = any(word in context for word in ("flow sequence", "flow mapping", "quoted", "key"))
    spot = error.context_mark if opened and error.context_mark else error.problem_mark
    index = min(spot.line, len(lines) - 1)
    if "nesting depth" in (error.problem or ""):  # The scanner reads ahead, and may trip first.
        _check_depth(MAX_DEPTH + 1, Where(start.file, start.line + index))
    if "\t" in lines[index]:
        fix = "Use spaces, not tabs."
    elif lines[index].startswith("```"):
        fix = "Remove the lines of backticks: they are Markdown's."
    elif opened and "key" not in context:
        fix = "Close each bracket and quote, and put commas between the items."
    else:
        fix = "Check the indentation, and that each key has a colon and a space after it."
    message = f"This is not valid YAML ({printable(error.problem or context)}). {fix}"
    return RulesError("bad-yaml", message, Where(start.file, start.line + index))
