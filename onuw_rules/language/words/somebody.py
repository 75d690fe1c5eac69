"""`somebody` and `nobody` at night: whether some names stand for anyone."""

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, Known, Premise, mentions
from onuw_rules.engine.places import members
from onuw_rules.engine.targets import FACE_UP, Term
from onuw_rules.language.conditions import NightCondition, Settled
from onuw_rules.language.grammar import IS, KNOWN
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import NIGHT_CONDITION
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Key, Many
from onuw_rules.text import Message, Phrase, message


class Somebody(NightCondition):
    """`wanted` is False for `nobody`. With `kinds`, only cards of those kinds are counted."""

    wanted: bool
    words: tuple[str, ...]
    kinds: tuple[str, ...] = ()

    def holds(self, actor: Actor, /) -> bool:
        found = actor.all_places(self.words)
        if not self.kinds:
            return bool(found) == self.wanted
        return any(actor.looks_like(place, self.kinds) for place in members(found)) == self.wanted

    def effects(self) -> Effects:
        kinds = frozenset(self.kinds)
        known = (Known(word, group=True, among=kinds) for word in self.words if kinds)
        return Effects(
            mentions=mentions(map(Term, self.words), self.where),
            premises=tuple(Premise(each, self.where) for each in known),
        )

    def vouches_for(self, holds: bool) -> tuple[str, ...]:
        return self.words if holds == self.wanted and len(self.words) == 1 else ()

    def describe(self, wording: NightWording, holds: bool, /) -> Phrase:
        found, last = holds == self.wanted, wording.last_did()
        just_now = self.words == last.binds
        if self.kinds:
            return self._of_cards(wording, found, just_now)
        if just_now and last.seeks:
            finds = "words.somebody.you-find" if found else "words.somebody.you-find-nobody"
            return message(finds).in_form(wording.doer_form)
        return wording.join([_presence(wording, word, found) for word in self.words], either=found)

    def simplified(self, pruner: Pruner) -> NightCondition:
        kinds = tuple(kind for kind in self.kinds if kind not in pruner.absent)
        if not self.kinds and not pruner.found.isdisjoint(self.words):
            return Settled(where=self.where, answer=self.wanted)
        if self.kinds and not kinds:
            return Settled(where=self.where, answer=not self.wanted)
        return self.but(kinds=kinds)

    def _of_cards(self, wording: NightWording, found: bool, just_now: bool) -> Message:
        kind = wording.glossary.any_kind(self.kinds)
        if len(self.words) == 1 and not wording.names.place(self.words[0]).many:
            card = message("night.it") if just_now else wording.holding(self.words)
            return message("words.card.is" if found else "words.card.is-not", card=card, kind=kind)
        cards = message("words.question.those") if just_now else wording.holding(self.words)
        any_is = "words.somebody.any-is" if found else "words.somebody.none-is"
        return message(any_is, cards=cards, kind=kind)


def _presence(wording: NightWording, word: str, found: bool) -> Message:
    if word == FACE_UP:
        return message("words.somebody.face-up" if found else "words.somebody.none-face-up")
    place = wording.names.place(word)
    if place.found:
        met = "words.somebody.found" if found else "words.somebody.found-none"
        return wording.said(met, kind=place.found)
    if place.bearing:
        borne = "words.somebody.borne" if found else "words.somebody.not-borne"
        return message(borne, kind=place.bearing)
    return wording.has(word, found)


_AMONG = IS._replace(
    meaning="Only those whose cards are this. You must have viewed them, or learnt just that."
)
_NAMES = Many(KNOWN, single=True)
NIGHT_CONDITION.define(
    Somebody,
    {"somebody": Key(_NAMES, "This name stands for somebody.", field="words"), "is": _AMONG},
    example="""
night:
  - learn: whether
    of: neighbours
    is: $tag
    as: beside
  - if: {somebody: beside, is: $tag}
    then: {view: neighbour}
""",
    wanted=True,
)
NIGHT_CONDITION.define(
    Somebody,
    {"nobody": Key(_NAMES, "This name stands for nobody.", field="words"), "is": _AMONG},
    example="""
night:
  - meet: $role
    as: teacher
  - if: {nobody: teacher}
    then: {view: centre}
  - view: neighbours
    as: beside
  - if: {nobody: beside, is: $tag}
    then: {reveal: self}
""",
    wanted=False,
)
