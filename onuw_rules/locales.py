"""Choosing the language of all that is put into words."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from onuw_rules.errors import RulesError
from onuw_rules.text import Phrase, Text, any_of, message, say
from onuw_rules.text.catalogue import ENGLISH, Catalogue, using
from onuw_rules.text.quoting import as_text

SHIPPED = Path(__file__).parent / "text" / "catalogues"
OWN_FOLDER = "ONUW_CATALOGUES"  # The environment variable that names a folder with more of them.
_LONGEST_CODE = 35


def in_language(code: str) -> AbstractContextManager[None]:
    """Choose one of `languages()`, as `with in_language("de"):`. Returns a context manager.

    Any sentence or name that is asked for inside the block is in that language. Other threads and
    tasks are not affected. A code such as `de-AT` finds `de`.
    """
    return using(catalogue_for(required(code)))


def languages() -> dict[str, str]:
    """List the languages. Returns each one's own name for itself, by its code."""
    return {code: _said_in(code, message("grammar.language")) for code in codes()}


def every_spelling(name: Phrase) -> Iterator[str]:
    """All that people may type for a name in the other languages."""
    for code in codes()[1:]:
        yield _said_in(code, name)
        if isinstance(name, Text) and (catalogue := catalogue_for(code)):
            yield from catalogue.other_spellings(name)
    if isinstance(name, Text):  # A house file may know a language that no catalogue does.
        yield from (str(template.usual[0]) for _, template in name.translations)


def _said_in(code: str, phrase: Phrase) -> str:
    with in_language(code):
        return say(phrase)


def codes() -> list[str]:
    return [ENGLISH, *sorted(_files().keys() - {ENGLISH})]


def nearest_code(code: object) -> str | None:
    """That of the language which best fits a code, if any does."""
    parts = canonical(as_text(code)[:_LONGEST_CODE]).split("-")
    if parts == [ENGLISH]:  # It needs no file, so no folder is listed for it.
        return ENGLISH
    shorter = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((each for each in shorter if each in codes()), None)


def required(code: object) -> str:
    if found := nearest_code(code):
        return found
    problem = message("spelling.unknown-language", word=as_text(code), known=any_of(codes()))
    raise RulesError("unknown-language", problem, word=as_text(code), known=codes())


def canonical(code: str) -> str:
    return code.strip().lower().replace("_", "-")


def catalogue_for(code: str) -> Catalogue | None:
    return None if code == ENGLISH else catalogue_at(_files()[code])


@cache
def catalogue_at(path: Path) -> Catalogue:
    import gettext  # English has no need of it.
    import struct

    class Nothing(gettext.NullTranslations):
        """Without it, gettext answers a missing entry with what it was asked for."""

        def pgettext(self, context: str, message: str) -> str:
            return ""

    try:
        with path.open("rb") as file:
            translations = gettext.GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error):
        problem = message("reading.not-a-catalogue", path=str(path))
        raise RulesError("unreadable-file", problem, path=str(path)) from None
    translations.add_fallback(Nothing())
    return Catalogue(canonical(path.stem), translations.pgettext, vars(translations)["plural"])


def _files() -> dict[str, Path]:
    return _files_in(os.environ.get(OWN_FOLDER, ""))


@cache
def _files_in(own_folder: str) -> dict[str, Path]:
    folders = [SHIPPED, Path(own_folder)] if own_folder else [SHIPPED]
    return {canonical(file.stem): file for folder in folders for file in folder.glob("*.mo")}
