"""A language's gettext catalogue, and which one is in use."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache, wraps
from typing import ParamSpec, TypeVar

from onuw_rules.text.originals import source_text
from onuw_rules.text.phrases import Text
from onuw_rules.text.templates import (
    TERM,
    Template,
    Variant,
    forms_in,
    labelled,
    parsed,
    template_of,
)

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"
TERMS = "grammar.terms"


class Catalogue:
    """An entry that is missing or malformed is None, so that the English stands in for it."""

    def __init__(
        self, code: str, look_up: Callable[[str, str], str], plural: Callable[[int], int]
    ) -> None:
        self.code = code
        self.look_up = look_up  # From a context and an English text. It gives "" for none.
        self._plural = plural
        self.message = lru_cache(maxsize=None)(self._message)
        self._entries = lru_cache(maxsize=1024)(self._entry)

    @cached_property
    def terms(self) -> Mapping[str, Template]:
        """The words that its messages share. Each may use those above it, so none can loop."""
        found: dict[str, Template] = {}
        try:
            for name, term in terms_in(self.look_up(TERMS, source_text(TERMS))).items():
                if all(gap.name in found for gap in term.gaps() if gap.name.startswith(TERM)):
                    found[name] = term
        except ValueError:
            return {}
        return found

    def plural_form(self, number: int) -> str:
        """Which of the language's plural forms a number takes, from `plural0`."""
        try:
            return f"plural{self._plural(abs(number))}"
        except ZeroDivisionError:
            return "plural0"

    def entry_for(self, text: Text) -> Template | None:
        """A house file's own translation prevails."""
        own = dict(text.translations).get(self.code)
        return own or self._entries(text.context, text.listed_as or text.english)

    def other_spellings(self, name: Text) -> list[str]:
        """Those on the `[also]` lines of its entry."""
        entry = self.entry_for(name)
        variants = entry.variants if entry else ()
        return [str(words) for labels, line in variants if "also" in labels for words in line]

    def _message(self, id_: str) -> Template | None:
        return self._entry(id_, source_text(id_))

    def _entry(self, context: str, english: str) -> Template | None:
        try:
            text = self.look_up(context, english)
            return parsed(text) if text else None
        except ValueError:
            return None


def terms_in(text: str) -> dict[str, Template]:
    """Each line is `[name labels] text`. Raises `ValueError` if one is not."""
    lines: dict[str, list[Variant]] = {}
    for line in text.splitlines():
        variants = labelled(line)
        if not variants[0].labels:
            raise ValueError(f"no name in {line!r}")
        name = line.removeprefix("[").replace("]", " ").split()[0]
        own = (Variant(labels - forms_in(name), words) for labels, words in variants)
        lines.setdefault(TERM + name, []).extend(own)
    return {name: template_of((), variants) for name, variants in lines.items()}


_IN_USE: ContextVar[Catalogue | None] = ContextVar("catalogue", default=None)


def in_use() -> Catalogue | None:
    """None stands for English."""
    return _IN_USE.get()


def language_code() -> str:
    return catalogue.code if (catalogue := in_use()) else ENGLISH


@contextmanager
def using(catalogue: Catalogue | None) -> Iterator[None]:
    earlier = _IN_USE.set(catalogue)
    try:
        yield
    finally:
        _IN_USE.reset(earlier)


def cache_by_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result holds sentences."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def remembered(_: Catalogue | None, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> T:
            return remembered(_IN_USE.get(), *args, **kwargs)  # type: ignore[arg-type]

        return call

    return decorate
