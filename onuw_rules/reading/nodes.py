"""YAML as text, lists and mappings that remember their lines.

PyYAML's own loader would turn a player called `No` into a boolean, drop a repeated key and
expand aliases without end, so nodes are built from its event stream instead.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, BinaryIO, NamedTuple

import yaml

from onuw_rules.errors import RulesError, Where
from onuw_rules.reading import loader
from onuw_rules.reading.documents import split
from onuw_rules.reading.tidying import tidied, with_straight_quotes
from onuw_rules.spelling import fold, slug, unquoted
from onuw_rules.text import message
from onuw_rules.text.quoting import as_text, printable

MAX_DEPTH = 32
MAX_ALIASED = 10_000
_CHARACTERS_PER_VALUE = 100  # A long text counts as several values towards that.


class Text(NamedTuple):
    text: str
    where: Where
    bare: bool = False  # Whether it was written without quotes.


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
    """Curly quotes are read as straight ones, unless the text makes sense only as it stands."""
    text = tidied(text)
    straight = with_straight_quotes(text)
    if straight != text and not _needs_its_curly_quotes(text, start):
        with suppress(RulesError):
            return _composed(straight, start)
    return _composed(text, start)


def _needs_its_curly_quotes(text: str, start: Where) -> bool:
    """Whether they are all that tells two keys or items apart, such as two players' names."""
    try:
        root = _composed(text, start)
    except RulesError:
        return False
    for node in descendants(root) if root else ():
        siblings = [key for key, _ in node.pairs] if isinstance(node, Pairs) else children(node)
        words = {fold(each.text) for each in siblings if isinstance(each, Text)}
        if len(set(map(unquoted, words))) < len(words):
            return True
    return False


def _composed(text: str, start: Where) -> Node | None:
    try:
        node = _Composer(text, start).document()
    except RulesError:
        raise
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise _syntax_error(error, text, start) from None
    return None if node is None or is_empty(node) else node


def children(node: Node) -> Sequence[Node]:
    """A list's items, or a mapping's values."""
    if isinstance(node, Pairs):
        return [value for _, value in node.pairs]
    return node.items if isinstance(node, Items) else ()


def descendants(node: Node) -> Iterator[Node]:
    """The node and all the values in it."""
    yield node
    for child in children(node):
        yield from descendants(child)


def plain(node: Node) -> object:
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
        pairs = (
            (Text(as_text(key), where), from_data(value, where, depth + 1))
            for key, value in data.items()
        )
        return Pairs(tuple(pairs), where)
    if isinstance(data, list | tuple):
        return Items(tuple(from_data(item, where, depth + 1) for item in data), where)
    return Text("", where, bare=True) if data is None else Text(as_text(data), where)


def _check_depth(depth: int, where: Where) -> None:
    if depth > MAX_DEPTH:
        raise RulesError("too-deep", message("reading.too-deep", limit=MAX_DEPTH), where)


class _Composer:
    """Builds the nodes of one document from the parser's events."""

    def __init__(self, text: str, start: Where) -> None:
        self.next_event = loader.Loader(text).get_event
        self.start = start
        self.anchors: dict[str, Node] = {}
        self.aliased = 0  # How much the aliases so far stand for.

    def document(self) -> Node | None:
        self.next_event()  # The start of the stream.
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return None
        node = self.node(self.next_event(), depth=1)
        self.next_event()  # The end of the document.
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            raise RulesError("bad-yaml", message("reading.undivided-document"), self.where(event))
        return node

    def where(self, event: Any) -> Where:
        return Where(self.start.file, self.start.line + event.start_mark.line)

    def node(self, event: Any, depth: int) -> Node:
        where = self.where(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                problem = message("reading.unknown-anchor", anchor=str(event.anchor))
                raise RulesError("bad-yaml", problem, where)
            self.expand(self.anchors[event.anchor], depth, where)
            return self.anchors[event.anchor]
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise RulesError("bad-yaml", message("reading.tag", tag=event.tag), where)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value.strip(), where, bare=not event.style)
        else:
            _check_depth(depth, where)
            inner = []
            while not isinstance(child := self.next_event(), yaml.CollectionEndEvent):
                inner.append(self.node(child, depth + 1))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Items(tuple(inner), where) if is_list else _mapping(inner, where)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def expand(self, node: Node, depth: int, where: Where) -> None:
        """Charge an alias for all that it stands for."""
        self.aliased += 1 + _own_characters(node) // _CHARACTERS_PER_VALUE
        if self.aliased > MAX_ALIASED:
            problem = message("reading.too-many-aliases", limit=MAX_ALIASED)
            raise RulesError("too-many-aliases", problem, where)
        if not isinstance(node, Text):
            _check_depth(depth, where)
            for child in children(node):
                self.expand(child, depth + 1, where)


def _own_characters(node: Node) -> int:
    """The length of a text, or of all of a mapping's keys."""
    if isinstance(node, Pairs):
        return sum(len(key.text) for key, _ in node.pairs)
    return len(node.text) if isinstance(node, Text) else 0


def _mapping(inner: list[Node], where: Where) -> Pairs:
    """Pair off keys and values, and merge in what `<<` gives for the keys that are left out."""
    pairs: list[tuple[Text, Node]] = []
    merged: list[Node] = []
    for key, value in zip(inner[::2], inner[1::2], strict=True):
        if not isinstance(key, Text):
            raise RulesError("bad-yaml", message("reading.key-not-text"), key.where)
        if key.text == "<<" and key.bare:
            merged += value.items if isinstance(value, Items) else [value]
        else:
            pairs.append((key, value))
    given = {slug(key.text) for key, _ in pairs} if merged else set()
    for source in merged:
        if not isinstance(source, Pairs):
            raise RulesError("bad-yaml", message("reading.bad-merge"), source.where)
        pairs += [pair for pair in source.pairs if slug(pair[0].text) not in given]
        given.update(slug(key.text) for key, _ in source.pairs)
    return Pairs(tuple(pairs), where)


def _syntax_error(error: Exception, text: str, start: Where) -> RulesError:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        index = next((i for i, line in enumerate(lines) if printable(line) != line), 0)
        where = Where(start.file, start.line + index)
        return RulesError("bad-yaml", message("reading.control-character"), where)
    context = error.context or ""
    # What was never closed is noticed far below, so it is told where it was opened.
    unclosed = any(word in context for word in ("flow sequence", "flow mapping", "quoted", "key"))
    spot = error.context_mark if unclosed and error.context_mark else error.problem_mark
    index = min(spot.line, len(lines) - 1)
    where = Where(start.file, start.line + index)
    if "nesting depth" in (error.problem or ""):  # The scanner reads ahead, and may trip first.
        _check_depth(MAX_DEPTH + 1, where)
    if "\t" in lines[index]:
        fix = message("reading.fix-tabs")
    elif lines[index].startswith("```"):
        fix = message("reading.fix-backticks")
    elif unclosed and "key" not in context:
        fix = message("reading.fix-brackets")
    else:
        fix = message("reading.fix-indentation")
    cause = printable(error.problem or context)
    return RulesError("bad-yaml", message("reading.invalid-yaml", cause=cause, fix=fix), where)
