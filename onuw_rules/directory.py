"""Finding an id from whatever people call it."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from onuw_rules.errors import RulesError, Where
from onuw_rules.locales import every_spelling
from onuw_rules.spelling import CENTRE, nearest, slug, straightened, unknown
from onuw_rules.text import Phrase, any_of, message, say
from onuw_rules.text.catalogue import in_use
from onuw_rules.text.quoting import as_text

_LONGEST_NAME = 200
_OPTIONAL = re.compile(r"[-.'\"()]")


def run_together(text: str) -> str:
    """What `P.I.` has in common with `pi`, and `Alpha Wolf` with `alphawolf`."""
    return _OPTIONAL.sub("", straightened(slug(text))).replace("center", CENTRE)


class Directory:
    """Some ids, each with any other names that it has, and a `title` that other languages have.

    An id prevails over another's name, and any name over a translation.
    """

    def __init__(
        self, what: str, names: Mapping[str, Iterable[str]], titles: Mapping[str, Phrase] = {}
    ) -> None:
        self.what, self.ids, self.titles = what, names, titles

    def meanings(self, word: object) -> list[str]:
        text = as_text(word)[:_LONGEST_NAME]
        if slug(text) in self.ids:
            return [slug(text)]
        spelling = run_together(text)
        return _spellings(self).get(spelling) or _translations(self).get(spelling, [])

    def find(self, word: object) -> str | None:
        found = self.meanings(word)
        return found[0] if len(found) == 1 else None

    def require(self, word: object, where: Where | None = None) -> str:
        if id_ := self.find(word):
            return id_
        raise self.refusal(word, where)

    def refusal(self, word: object, where: Where | None = None) -> RulesError:
        error = unknown(self.what, word, self.ids, where, self._nearest_title(word))
        if several := self.meanings(word):
            error._reword(message("spelling.ambiguous", word=as_text(word), ids=any_of(several)))
        return error

    def _nearest_title(self, word: object) -> str | None:
        """The id whose name in the language in use is much like a word, unless that is English."""
        if not in_use():
            return None
        ids_by_name = {say(title): id_ for id_, title in self.titles.items()}
        name = nearest(as_text(word), ids_by_name)
        return ids_by_name[name] if name else None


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


@lru_cache(maxsize=256)
def _translations(directory: Directory) -> Mapping[str, list[str]]:
    """The same for every language. No catalogue is opened until a word is not understood."""
    found: dict[str, list[str]] = {}
    for id_, title in directory.titles.items():
        for spelling in set(map(run_together, every_spelling(title))):
            found.setdefault(spelling, []).append(id_)
    return found


def of_ids(what: str, ids: Collection[str]) -> Directory:
    return Directory(what, dict.fromkeys(ids, ()))


def one_of(what: str, word: object, ids: Collection[str], where: Where | None = None) -> str:
    """The id that a word stands for, among some that have no other names."""
    id_ = slug(as_text(word))
    return id_ if id_ in ids else of_ids(what, ids).require(word, where)
