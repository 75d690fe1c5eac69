"""Checking a catalogue: that it has every entry, and each message all of its arguments."""

from collections.abc import Iterator
from pathlib import Path

from onuw_rules.author.translatables import Translatable, translatables
from onuw_rules.errors import RulesError, enough, raise_all
from onuw_rules.locales import catalogue_at
from onuw_rules.text import Message, all_of, message, say
from onuw_rules.text.catalogue import TERMS, Catalogue, terms_in
from onuw_rules.text.originals import original
from onuw_rules.text.templates import (
    CLOSING_COMMA,
    NO_FORMS,
    TERM,
    Forms,
    Line,
    Template,
    gaps_in,
    parsed,
)

SUFFIXES = (".mo", ".po")
_PRONOUNS = {"you", "they"}  # A language may do without them.


def proofread(path: Path) -> str:
    """A report on a sound catalogue. Raises the faults of any other."""
    if path.suffix == ".po":
        problem = message("author.not-compiled", path=str(path), mo=str(path.with_suffix(".mo")))
        raise RulesError("unreadable-file", problem, path=str(path))
    catalogue, wanted = catalogue_at(path), translatables()
    raise_all(enough(_error(path, *each) for each in faults_of(catalogue, wanted)))
    return say(message("author.catalogue-is-whole", file=str(path), number=len(wanted)))


def _error(path: Path, entry: Translatable, fault: Message) -> RulesError:
    named = entry.context if entry.is_a_message else entry.english
    return RulesError(
        "bad-translation", message("author.in-entry", file=str(path), entry=named, fault=fault)
    )


def faults_of(
    catalogue: Catalogue, wanted: list[Translatable]
) -> Iterator[tuple[Translatable, Message]]:
    for entry in wanted:
        try:
            yield from ((entry, fault) for fault in _faults(catalogue, entry))
        except ValueError as error:
            yield entry, message("author.malformed-entry", cause=str(error))


def _faults(catalogue: Catalogue, entry: Translatable) -> Iterator[Message]:
    text = catalogue.look_up(entry.context, entry.english)
    if not text:
        yield message("author.untranslated")
    elif entry.context == TERMS:
        if unusable := sorted(terms_in(text).keys() - catalogue.terms.keys()):
            yield message("author.terms-out-of-order", terms=all_of(unusable))
    else:
        english = original(entry.context) if entry.is_a_message else Template(())
        yield from _gap_faults(catalogue, parsed(text), english)


def _gap_faults(catalogue: Catalogue, translated: Template, english: Template) -> Iterator[Message]:
    known = {CLOSING_COMMA, *catalogue.terms, *(gap.name for gap in english.gaps())}
    in_traits = {gap.name for _, line in translated.traits for gap in gaps_in(line)}
    for name in sorted({gap.name for gap in translated.gaps()} - known - in_traits):
        unknown = "author.unknown-term" if name.startswith(TERM) else "author.unknown-gap"
        yield message(unknown, gap=name)
    lacking: set[str] = set()
    for labels in (NO_FORMS, *(each.labels for each in translated.variants + english.variants)):
        needed = _arguments(english.line(labels)) - _PRONOUNS - _spelt_out(labels)
        lacking |= needed - _arguments(translated.line(labels))
    for name in sorted(lacking):
        yield message("author.lacks-a-gap", gap=name)


def _arguments(line: Line) -> set[str]:
    return {gap.name for gap in gaps_in(line)}


def _spelt_out(labels: Forms) -> set[str]:
    """A line that is for one number alone need not have a gap for it."""
    asked = (label.partition("=") for label in labels)
    spelt = {name for name, _, trait in asked if trait.isdigit()}
    return spelt | {"number"} if "one" in labels else spelt
