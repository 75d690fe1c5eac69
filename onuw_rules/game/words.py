"""Cutting a line that somebody typed into the words of a table."""

import re
from collections.abc import Callable, Collection, Iterator

from onuw_rules.directory import run_together
from onuw_rules.engine.facts import Word, Words
from onuw_rules.errors import RulesError
from onuw_rules.game.seating import Seating
from onuw_rules.spelling import CENTRE, nearest
from onuw_rules.text import Message, all_of, any_of, commas, message, say

MAX_WORDS = 1000
_COMMAS = ",;\uff0c\uff1b\u3001"  # With the wide ones that go with Chinese.
_ATOM = re.compile(rf"[^\s{_COMMAS}]+|[{_COMMAS}]")
_ABOUT_THE_CENTRE = re.compile(rf"{CENTRE}(cards?|[0-9]+)?")


def cut(text: str, seating: Seating, labels: Collection[str]) -> Words:
    """The places and labels in a line. Translations are looked at only if it needs them."""
    try:
        return _cut(text, seating, labels, seating.word)
    except RulesError as error:
        if error.kind != "unknown-word":
            raise
    return _cut(text, seating, labels, seating.word_in_any_language)


def _cut(
    text: str, seating: Seating, labels: Collection[str], read: Callable[[str], Word]
) -> Words:
    """A name may hold spaces, so each way to cut the line is tried."""
    atoms = list(_ATOM.finditer(text))
    if len(atoms) > MAX_WORDS:
        raise too_many()
    # How many atoms a word may span. `centre 1` is two, and `centre - 1` three.
    spans = {1, 2, 3, *(len(_ATOM.findall(name)) for name in seating.players + seating.shown)}
    spans |= {size for label in labels for size in range(1, label.count("-") + 2)}

    def words_from(start: int) -> Iterator[tuple[int, Words]]:
        """Each known word that starts at an atom, after where it ends. A comma is no word."""
        if atoms[start][0] in _COMMAS:
            yield start + 1, ()
        for end in sorted(start + span for span in spans if start + span <= len(atoms)):
            word = read(text[atoms[start].start() : atoms[end - 1].end()])
            if isinstance(word, int) or word in labels:
                yield end, (word,)

    # By atom, the ways to read the text before it. Two are enough to show that it is ambiguous.
    readings: dict[int, list[Words]] = {0: [()]}
    for start in range(len(atoms)):
        if start not in readings:
            continue
        for end, word in words_from(start):
            longer = [*readings.get(end, ()), *(reading + word for reading in readings[start])]
            readings[end] = list(dict.fromkeys(longer))[:2]
    if len(atoms) not in readings:
        start = max(readings)
        # The stray may be a name of several words: it runs up to the next word that is known.
        end = next((n for n in range(start + 1, len(atoms)) if any(words_from(n))), len(atoms))
        raise _unknown(text[atoms[start].start() : atoms[end - 1].end()], seating, labels)
    first, *others = readings[len(atoms)]
    if others:
        one, other = (commas(seating.spelled(each)) for each in (first, others[0]))
        raise RulesError("ambiguous-words", message("typed.ambiguous", one=one, other=other))
    return first


def too_many() -> RulesError:
    return RulesError("too-many-words", message("typed.too-many-words", limit=MAX_WORDS))


def which_centre(word: str, seating: Seating) -> Message | None:
    """What to tell somebody who means a centre card, but has not given the number of one."""
    if not _ABOUT_THE_CENTRE.fullmatch(run_together(word)):
        return None
    if not seating.plan.centre:
        return message("typed.no-centre", word=word)
    places = any_of(map(seating.title, seating.plan.centre))
    if word[-1].isdigit():
        return message("typed.no-such-centre-card", word=word, places=places)
    return message("typed.which-centre-card", word=word, places=places)


def _unknown(stray: str, seating: Seating, labels: Collection[str]) -> RulesError:
    if namesakes := seating.shown_as(stray):
        problem = message("typed.namesakes", word=stray, players=any_of(seating.named(namesakes)))
        return RulesError("ambiguous-words", problem)
    first = stray.split()[0]
    known = [say(each) for each in (*seating.titles, *map(seating.title, sorted(labels)))]
    for word in (stray, first):
        if advice := which_centre(word, seating):
            return RulesError("unknown-word", advice, word=word, suggestion=None)
    # If its first word is much like a whole known one, that alone is the slip.
    if (near := nearest(first, known)) and " " not in near:
        stray = first
    else:
        near = nearest(stray, known)
    if near:
        advice = message("typed.did-you-mean", word=stray, near=near)
    else:
        advice = message("typed.unknown-word", word=stray, known=all_of(known[:50]))
    return RulesError("unknown-word", advice, word=stray, suggestion=near)
