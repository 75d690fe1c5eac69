"""Finding an id from whatever people call it."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from onuw_rules.errors import RulesError, Where
from onuw_rules.spelling import CENTRE, slug, straightened, unknown
from onuw_rules.text import any_of, message
from onuw_rules.text.quoting import as_text

_LONGEST_NAME = 200
_OPTIONAL = re.compile(r"[-.'\"()]")


def run_together(text: str) -> str:
    """What `P.I.` has in common with `pi`, and `Alpha Wolf` with `alphawolf`."""
    return _OPTIONAL.sub("", straightened(slug(text))).replace("center", CENTRE)


class Directory:
    """Some ids, each with any other names that it has. An id prevails over another's name."""

    def __init__(self, what: str, names: Mapping[str, Iterable[str]]) -> None:
        self.what, self.ids = what, names

    def meanings(self, word: object) -> list[str]:
        text = as_text(word)[:_LONGEST_NAME]
        if slug(text) in self.ids:
            return [slug(text)]
        return _spellings(self).get(run_together(text), [])

    def find(self, word: object) -> str | None:
        found = self.meanings(word)
        return found[0] if len(found) == 1 else None

    def require(self, word: object, where: Where | None = None) -> str:
        if id_ := self.find(word):
            return id_
        raise self.refusal(word, where)

    def refusal(self, word: object, where: Where | None = None) -> RulesError:
        error = unknown(self.what, word, self.ids, where)
        if several := self.meanings(word):
            error._reword(message("spelling.ambiguous", word=as_text(word), ids=any_of(several)))
        return error


@lru_cache(maxsize=256)
def _spellings(directory: Directory) -> Mapping[str, list[str]]:
    """The ids that each run-together name may stand for."""
    by_id: dict[str, list[str]] = {}
    by_name: dict[str, list[str]] = {}
    for id_, others in directory.ids.items():
        by_id.setdefault(run_together(id_), []).append(id_)
        for spelling in set(map(run_together, others)) - {""}:
            by_name.setdefault(spelling, []).append(id_)
    return by_name | by_id


def of_ids(what: str, ids: Collection[str]) -> Directory:
    return Directory(what, dict.fromkeys(ids, ()))


def one_of(what: str, word: object, ids: Collection[str], where: Where | None = None) -> str:
    """The id that a word stands for, among some that have no other names."""
    id_ = slug(as_text(word))
    return id_ if id_ in ids else of_ids(what, ids).require(word, where)
