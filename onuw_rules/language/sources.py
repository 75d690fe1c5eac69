"""Finding rule files, and reading each on its own."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from attrs import frozen

from onuw_rules.directory import of_ids
from onuw_rules.errors import RulesError, Where, raise_all
from onuw_rules.language.kinds import FILES, KIND
from onuw_rules.reading.documents import open_file, split
from onuw_rules.reading.mix_ups import RULE_FILE, blame_commas, refuse_other_sorts
from onuw_rules.reading.nodes import Node, Pairs, parse
from onuw_rules.reading.shapes import Reading, Reference, as_id
from onuw_rules.spelling import slug
from onuw_rules.text import message
from onuw_rules.text.quoting import as_text, printable

SUFFIXES = (".yaml", ".yml", ".json")


@frozen(eq=False)
class Source:
    """One file: its text, and its keys as far as they could be read."""

    id: str
    kind: str
    box: str
    text: str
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


def from_file(path: Path) -> Source:
    """A house file."""
    return from_text(path.stem, *_only_document(path))


def _source(stem: str, text: str, start: Where, box: str) -> Source:
    node = parse(text, start)
    refuse_other_sorts(node, RULE_FILE)
    id_ = as_id(stem)
    if id_ is None:
        raise RulesError("bad-file-name", message("linking.bad-file-name", stem=stem), start)
    if node is None:
        raise RulesError("empty-file", message("linking.empty-file"), start)
    reading = Reading()
    pairs = node.pairs if isinstance(node, Pairs) else ()
    said = [KIND.read(value, reading) for key, value in pairs if slug(key.text) == "kind"]
    kind = said[0] if said else "role"
    with reading.until_overwhelmed():
        fields = FILES[kind].read(node, reading)
    blame_commas(reading.faults, node)
    fields.pop("kind", None)
    return Source(id_, kind, box, text, node, fields, (*reading.references,), (*reading.faults,))


def _only_document(path: Path) -> tuple[str, Where]:
    file = printable(str(path))
    with open_file(path) as stream:
        documents = split(stream, file)
        text, start = next(documents, ("", Where(file, 1)))
        for more, where in documents:
            if parse(more, where) is not None:
                refuse_other_sorts(parse(text, start), RULE_FILE)
                raise RulesError("many-documents", message("linking.second-document"), where)
    return text, start


def from_paths(paths: Iterable[Path]) -> tuple[tuple[Source, ...], list[RulesError]]:
    """The files at or under these paths, each once, and the faults of those that cannot be read."""
    sources: list[Source] = []
    faults: list[RulesError] = []
    for path in {file.absolute().resolve(): file for p in paths for file in files_at(p)}.values():
        try:
            sources.append(from_file(path))
        except RulesError as error:
            faults += error.faults
    return tuple(sources), faults


def files_at(path: Path) -> Iterator[Path]:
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
    boxes = sorted(folder for folder in official_folder().iterdir() if folder.is_dir())
    sources = tuple(
        _source(file.stem, *_only_document(file), box.name)
        for box in boxes
        for file in files_at(box)
    )
    raise_all(fault for source in sources for fault in source.faults)
    return sources
