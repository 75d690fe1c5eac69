"""A claim as a list of single statements, and each as plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import Names
from onuw_rules.language.wording.glossary import glossary_of, labels_of
from onuw_rules.spelling import CENTRE, CENTRE_PLACE, NO, PASS, YES
from onuw_rules.text import Message, Noun, Phrase, all_of, any_of, message

# The keys of a claim that can be put into words, in the order in which they are.
DEALT, MET, CHOSE, SAW, SAW_TOKENS = "dealt", "met", "chose", "saw", "saw-tokens"
LEARNT, TAPPED, TOLD, FACE_UP, TOKENS = "learnt", "tapped", "told", "face-up", "tokens"
SPOKEN = (DEALT, MET, CHOSE, SAW, SAW_TOKENS, LEARNT, TAPPED, TOLD, FACE_UP, TOKENS)
SIGHTINGS = (SAW, SAW_TOKENS, FACE_UP)  # Each of their items is a place, and what lay there.


class Statement(NamedTuple):
    """One item under a key of a claim. With no `word`, it says that there is none."""

    key: str
    position: int
    word: str = ""  # A card, a player, a place or a label.
    thing: str = ""  # What lay at the place.


def is_of_the_centre(place: str) -> bool:
    """Whether a claim's word is a place of the centre, or stands for any of them."""
    return place == CENTRE or bool(CENTRE_PLACE.fullmatch(place))


class Voice(NamedTuple):
    """What the words of a claim are called."""

    rules: Rules
    shown: Names

    def card(self, word: str) -> Noun:
        return (self.rules._book.roles.get(word) or self.rules._role(word)).noun

    def token(self, word: str) -> Phrase:
        tokens = self.rules._book.tokens
        return tokens[word].noun if word in tokens else word

    def name(self, word: str) -> Phrase:
        """That of a player or a place. With no table, any word but a centre's may be a player."""
        if word == CENTRE:
            return message("claims.some-centre-card")
        if word not in self.shown and CENTRE_PLACE.fullmatch(word):
            return glossary_of(self.rules._book).word(word)
        return self.shown.get(word, word)

    def chosen(self, word: str) -> Phrase:
        """A word of a choice, which may be a label."""
        book = self.rules._book
        is_a_label = word not in self.shown and word in labels_of(book)
        return book.lexicon.label(word) if is_a_label else self.name(word)

    def answer(self, word: str) -> Phrase:
        if word in self.rules._book.roles and word not in self.shown:
            return self.card(word)
        return message(f"claims.{word}") if word in (YES, NO) else self.name(word)

    def sighting(self, statement: Statement) -> Message:
        key, _, place, thing = statement
        if key == SAW_TOKENS:
            seen = message("claims.token", token=self.token(thing))
        else:
            seen = message("claims.card", role=self.card(thing))
        if place == CENTRE:
            return message("claims.in-the-centre", seen=seen)
        where = "claims.at" if CENTRE_PLACE.fullmatch(place) else "claims.in-front-of"
        return message(where, seen=seen, place=self.name(place))


def clauses(statements: Sequence[Statement], voice: Voice) -> Iterator[Message]:
    """What the speaker did, key by key, in the past tense."""
    for key in SPOKEN:
        if own := [each for each in statements if each.key == key]:
            yield _clause(key, own, voice)


def _clause(key: str, own: Sequence[Statement], voice: Voice) -> Message:
    words = [each.word for each in own]
    if not words[0]:
        return message(f"claims.{key}").in_form("none")
    if key == CHOSE and words == [PASS]:
        return message("claims.passed")
    if key == DEALT:
        what = any_of(map(voice.card, words))
    elif key == CHOSE:
        what = all_of(map(voice.chosen, words))
    elif key in SIGHTINGS:
        what = all_of(map(voice.sighting, own))
    elif key == LEARNT:
        what = all_of(map(voice.answer, words))
    elif key == TOLD:
        what = all_of(map(glossary_of(voice.rules._book).quoted, words))
    else:
        what = all_of(map(voice.name, words))
    return message(f"claims.{key}", what=what, number=len(words))
