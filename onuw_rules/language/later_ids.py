"""Letting house files keep the ids that official files took only after the first release.

Somebody's files, and the saves that carry them, were sound when they were written. So where a house
file uses such an id, the official files are read again with another id in its place.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from onuw_rules.directory import run_together
from onuw_rules.language import sources
from onuw_rules.language.model import centre_number
from onuw_rules.language.sources import Source
from onuw_rules.text import message, say

_PREFIX = "official-"


class Release(NamedTuple):
    """The ids of some release."""

    roles: frozenset[str]
    tokens: frozenset[str]
    others: frozenset[str]


@cache
def first_release() -> Release:
    import tomllib  # Only house files and the adapters need it.

    text = (sources.official_folder() / "first-release.toml").read_text("utf-8")
    return Release(**{kind: frozenset(ids) for kind, ids in tomllib.loads(text).items()})


def with_official(house: Sequence[Source]) -> tuple[Source, ...]:
    """The official files, as they stand beside some house files, and then those."""
    taken = frozenset(id_ for source in house for id_ in taken_by(source, house))
    return (*_official_without(taken), *house)


def taken_by(source: Source, house: Sequence[Source]) -> list[str]:
    """The later official ids that one of some house files uses for something of its own."""
    later = _later_ids()
    words = [*_declared(source), *sources.names_in(source.node)]
    if "tags" in source.fields and not _relied_on([source], house):
        words += source.fields["tags"]
    taken = dict.fromkeys(later[word] for word in map(run_together, words) if word in later)
    return [id_ for id_ in taken if id_ not in _relied_on(house, house)]


def official_id(taken: str) -> str:
    """What the official holder of an id goes by, once a house file has taken it."""
    return _PREFIX + taken


def _with_its_tokens(source: Source) -> list[tuple[str, dict[str, Any]]]:
    """The id and the keys of a declaration, and then those of any tokens in it."""
    return [(source.id, source.fields), *source.fields.get("tokens", {}).items()]


def _declared(source: Source) -> Iterator[str]:
    """The ids that a file declares, and the names that people may type for them."""
    declared = _with_its_tokens(source)
    yield from (id_ for id_, _ in declared)
    if source.kind in ("role", "tokens"):
        for _, fields in declared:
            yield fields.get("name", "")
            yield from fields.get("also_called", ())


def _relied_on(some: Iterable[Source], house: Iterable[Source]) -> set[str]:
    """The later official roles and teams that some files build on, and so were written for."""
    wanted = {source.fields.get(key) for source in some for key in ("team", "like", "wakes_with")}
    return {id_ for id_ in _later_ids().values() if id_ in wanted} - {each.id for each in house}


@cache
def _later_ids() -> dict[str, str]:
    """The ids that came after the first release, by each way to spell them or their names."""
    released = frozenset().union(*first_release())
    later: dict[str, str] = {}
    for source in sources.official():
        for id_, names in _ids_and_names(source):
            if id_ not in released:
                for name in (id_, *names):
                    later.setdefault(run_together(name), id_)
    # An id stands for itself, even if it is also the name of something else.
    return later | {run_together(id_): id_ for id_ in later.values()}


def _ids_and_names(source: Source) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Every id that an official file brings in, with its names. A tag or a place has none."""
    for id_, fields in _with_its_tokens(source):
        yield id_, (fields.get("name", id_), *fields.get("also_called", ()))
    for tag in source.fields.get("tags", ()):
        yield tag, ()
    for place in source.fields.get("brings", ()):
        if not centre_number(place):
            yield place, ()


@lru_cache(maxsize=8)
def _official_without(taken: frozenset[str]) -> tuple[Source, ...]:
    if not taken:
        return sources.official()
    renamed = {id_: official_id(id_) for id_ in taken}
    again = tuple(sources.reread(source, renamed) for source in sources.official())
    for source in again:
        for id_, fields in _with_its_tokens(source):
            if id_ in renamed.values() and "name" in fields:
                fields["name"] = say(message("linking.official-name", name=fields["name"]))
                fields.pop("also_called", None)
    return again
