"""All that a catalogue has to translate: the messages, and what the official files bring."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import groupby, takewhile
from pathlib import Path
from typing import NamedTuple

import yaml

from onuw_rules.game.rules import default_rules
from onuw_rules.language.model import DAWN, DUSK, Role, Rulebook, Token, Waker
from onuw_rules.language.wording.glossary import labels_of, tags_of
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.rules import (
    family_rule,
    goal_of,
    rule_of,
    situation_rule,
    token_rule,
)
from onuw_rules.manual.instructions import instructions_of
from onuw_rules.spelling import DIRECTIONS, NO, YES
from onuw_rules.text import Message, Noun, Phrase, Prose, Series, Text
from onuw_rules.text.originals import FOLDER, source_text
from onuw_rules.text.phrases import BOX

_ENGLISH_ONLY = "# English only."  # What follows it in a file of messages is not for players.


class Translatable(NamedTuple):
    """An entry of a catalogue. A message's context is its id."""

    context: str
    english: str
    note: str = ""

    @property
    def is_a_message(self) -> bool:
        return "." in self.context


def translatables() -> list[Translatable]:
    rules = default_rules()
    books = [rules.variant(ruleset)._book for ruleset in rules.rulesets]
    brought = {
        Translatable(text.context, text.listed_as or text.english)
        for book in books
        for text in _texts_in(_brought_by(book))
    }
    return [*_messages(), *sorted(brought)]


def _messages() -> Iterator[Translatable]:
    """The grammar comes first, since the other messages build on it."""
    for file in sorted(FOLDER.iterdir(), key=lambda file: (file.stem != "grammar", file.stem)):
        for line, note in _lines_with_notes(file):
            key = line.partition(":")[0]
            is_a_variant = "/" in key
            if key.startswith(f"{file.stem}.") and not is_a_variant:
                yield Translatable(key, source_text(key), note)


def _lines_with_notes(file: Path) -> Iterator[tuple[str, str]]:
    """Each line that is for players, with the comment that stands above it in its paragraph."""
    lines = takewhile(lambda line: line != _ENGLISH_ONLY, file.read_text("utf-8").splitlines())
    note = ""
    for is_a_comment, run in groupby(lines, lambda line: line.startswith("#")):
        if is_a_comment:
            note = " ".join(line.removeprefix("#").strip() for line in run)
            continue
        for line in run:
            if line:
                yield line, note
            else:
                note = ""


def _brought_by(book: Rulebook) -> Iterator[Phrase]:
    """Phrases that between them hold every name, word and sentence of a book's files."""
    lexicon = book.lexicon
    for declared in (*book.declarations(), book.ruleset):
        yield declared.title
        yield from map(lexicon.text, declared.notes)
        yield from (lexicon.text(ruling.text) for ruling in declared.rulings)
        if isinstance(declared, Waker):
            yield from _told_of(book, declared)
    yield from (situation_rule(book, situation) for situation in book.situations.values())
    yield from (lexicon.text(setting.text) for setting in book.ruleset.options.values())
    boxes = (*book.ruleset.decks, *(role.box for role in book.roles.values()))
    yield from (Text(box, BOX) for box in boxes)
    yield from map(lexicon.word, _words_of(book))


def _words_of(book: Rulebook) -> Iterator[str]:
    """The ids that have no name, and so are translated as they stand."""
    yield from labels_of(book)
    yield from tags_of(book)
    for family in book.families.values():
        yield from family.piles
    yield from (*DIRECTIONS, YES, NO, str(DUSK), str(DAWN))
    for usual in yaml.safe_load(files(__package__).joinpath("usual-words.yaml").read_bytes()):
        yield from usual


def _told_of(book: Rulebook, waker: Waker) -> Iterator[Phrase]:
    yield book.lexicon.text(waker.narration)
    yield from map(book.lexicon.word, waker.night_effects.says)
    yield from (each.rule for each in instructions_of(book, waker))
    if isinstance(waker, Role):
        yield from (rule_of(book, waker), goal_of(book, waker))
    elif isinstance(waker, Token):
        yield token_rule(book, waker)
    else:
        family = book.families[waker.id]
        yield family_rule(book, family)
        if family.when:
            yield family.when.describe(NightWording(book, family), True)


def _texts_in(phrases: Iterable[Phrase]) -> Iterator[Text]:
    for phrase in phrases:
        match phrase:
            case Text():
                yield phrase
            case Noun():
                yield phrase.as_written()
            case Message(_, arguments):
                yield from _texts_in(value for _, value in arguments)
            case Series(items=parts) | Prose(sentences=parts):
                yield from _texts_in(parts)
