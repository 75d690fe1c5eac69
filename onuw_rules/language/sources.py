"""Finding rule files, and reading each on its own."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from attrs import frozen

from onuw_rules.directory import of_ids
from onuw_rules.errors import RulesError, Where, raise_all
from onuw_rules.language.kinds import FILES, KIND
from onuw_rules.reading.documents import open_file, split
from onuw_rules.reading.mix_ups import RULE_FILE, blame_commas, is_a_game, refuse_other_sorts
from onuw_rules.reading.nodes import Node, Pairs, Text, descendants, parse
from onuw_rules.reading.shapes import Reading, Reference, as_id
from onuw_rules.spelling import slug
from onuw_rules.text import message
from onuw_rules.text.catalogue import using
from onuw_rules.text.quoting import as_text, printable

SUFFIXES = (".yaml", ".yml", ".json")
MAX_DECLARATIONS = 200  # In one file.


@frozen(eq=False)
class Source:
    """One declaration: its text, and its keys as far as they could be read."""

    id: str
    kind: str
    box: str
    text: str
    start: Where  # The line on which the text begins.
    node: Node
    fields: dict[str, Any]
    references: tuple[Reference, ...]
    faults: tuple[RulesError, ...]


def ruleset_id(word: object, house: Iterable[Source]) -> str:
    """The id of the ruleset that a word stands for. If none does, linking says so."""
    ids = [source.id for source in (*official(), *house) if source.kind == "ruleset"]
    return of_ids("ruleset", ids).find(word) or slug(as_text(word))


def keys_given(sources: Iterable[Source]) -> dict[Where, list[str]]:
    """Each file's keys as they were typed, faulty ones too, by where the file begins."""
    files = (source.node for source in sources if isinstance(source.node, Pairs))
    return {file.where: [key.text for key, _ in file.pairs] for file in files}


@lru_cache(maxsize=32)  # Loading, checking and saving each come back to the same text.
def from_text(stem: str, text: str, start: Where) -> Source:
    """A house file."""
    return _source(stem, text, start, box="")


def from_file(path: Path, passing_over_games: bool = False) -> list[Source]:
    """A house file's declarations. One alone is known by the file's name, several by their own."""
    documents = _documents(path)
    first = next(documents, ("", Where(printable(str(path)), 1)))
    if passing_over_games and is_a_game(parse(*first)):
        return []
    if (second := next(documents, None)) is None:
        return [from_text(path.stem, *first)]
    refuse_other_sorts(parse(*first), RULE_FILE)
    found = _declarations(chain((first, second), documents))
    if not found:
        return [from_text(path.stem, *first)]
    if len(found) == 1:
        return [from_text(path.stem, found[0].text, found[0].start)]
    for each in found:
        if each.id is None:
            raise RulesError("missing-key", message("linking.needs-an-id"), each.start, key="id")
    return [from_text(each.id, each.text, each.start) for each in found]


class _Declaration(NamedTuple):
    id: str | None  # If it gives an `id` or a `name`.
    text: str
    start: Where


def _declarations(documents: Iterable[tuple[str, Where]]) -> list[_Declaration]:
    """Those of a file's documents that are neither empty nor games."""
    found = []
    for text, start in documents:
        if (node := parse(text, start)) is not None and not is_a_game(node):
            found.append(_Declaration(_own_id(node), text, start))
        if len(found) > MAX_DECLARATIONS:
            problem = message("linking.too-many-declarations", most=MAX_DECLARATIONS)
            raise RulesError("many-documents", problem, start)
    return found


def stem_for(text: str) -> str | None:
    """The name of a file that suits the text of a declaration: its `id`, or else its `name`."""
    return _own_id(parse(text, Where("", 1)))


def _own_id(node: Node | None) -> str | None:
    return _value_of(node, "id", as_id) or _value_of(node, "name", id_for)


def id_for(name: str) -> str | None:
    """`Wolf's Bane` gives `wolfs-bane`."""
    return as_id(re.sub(r"[^\w\s-]", "", name))


def _value_of(node: Node | None, key: str, convert: Callable[[str], str | None]) -> str | None:
    texts = (value.text for value in _values_at(node, key) if isinstance(value, Text))
    return next(map(convert, texts), None)


def _values_at(node: Node | None, key: str) -> list[Node]:
    """What a mapping gives for a key, however that is spelt. Any other node gives nothing."""
    if not isinstance(node, Pairs):
        return []
    return [value for typed, value in node.pairs if slug(typed.text) == key]


def names_in(node: Node) -> Iterator[str]:
    """All the names that follow an `as`, however deep."""
    for each in descendants(node):
        yield from (slug(name.text) for name in _values_at(each, "as") if isinstance(name, Text))


def reread(source: Source, renamed: Mapping[str, str]) -> Source:
    """An official file, with other ids in place of some."""
    return _source(source.id, source.text, source.start, source.box, renamed)


def _source(
    stem: str, text: str, start: Where, box: str, renamed: Mapping[str, str] = {}
) -> Source:
    node = parse(text, start)
    refuse_other_sorts(node, RULE_FILE)
    id_ = _value_of(node, "id", as_id) or as_id(stem)
    if id_ is None:
        raise RulesError("bad-file-name", message("linking.bad-file-name", stem=stem), start)
    if node is None:
        raise RulesError("empty-file", message("linking.empty-file"), start)
    reading = Reading(renamed)
    kinds = [KIND.read(value, reading) for value in _values_at(node, "kind")]
    kind = kinds[0] if kinds else "role"
    # Its faults are cached with it, so they must not be worded in the language now in use.
    with using(None), reading.until_overwhelmed():
        fields = FILES[kind].read(node, reading)
    blame_commas(reading.faults, node)
    fields.pop("kind", None)
    fields.pop("id", None)
    references, faults = tuple(reading.references), tuple(reading.faults)
    return Source(renamed.get(id_, id_), kind, box, text, start, node, fields, references, faults)


def _documents(path: Path) -> Iterator[tuple[str, Where]]:
    with open_file(path) as stream:
        yield from split(stream, printable(str(path)))


def from_paths(paths: Iterable[Path]) -> tuple[tuple[Source, ...], list[RulesError]]:
    """The files at or under these paths, each once, and the faults of those that cannot be read."""
    sources: list[Source] = []
    faults: list[RulesError] = []
    named = list(paths)
    by_real_path = {file.resolve(): file for path in named for file in files_at(path)}
    for path in by_real_path.values():
        try:
            sources += from_file(path, passing_over_games=path not in named)
        except RulesError as error:
            faults += error.faults
    return tuple(sources), faults


def files_at(path: Path) -> Iterator[Path]:
    """The file itself, or every rule file under a folder, but for hidden ones."""
    if not path.is_dir():
        yield path
        return
    depth = len(path.parts)
    for file in sorted(path.rglob("*")):
        hidden = any(part.startswith(".") for part in file.parts[depth:])
        if file.suffix.lower() in SUFFIXES and not hidden and file.is_file():
            yield file


@cache
def official_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    # A wheel holds the folder inside the package; a checkout has it beside.
    return package / "roles" if (package / "roles").is_dir() else package.parent / "roles"


@cache
def official() -> tuple[Source, ...]:
    """Every declaration of every box."""
    boxes = sorted(folder for folder in official_folder().iterdir() if folder.is_dir())
    sources = tuple(
        _source(file.stem, text, start, box.name)
        for box in boxes
        for file in files_at(box)
        for text, start in _documents(file)
    )
    raise_all(fault for source in sources for fault in source.faults)
    return sources
