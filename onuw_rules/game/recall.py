"""Asking a player what they claim to have found out, where play would have told them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from attrs import field, frozen

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Chose, Clue, Fact, Word, Words
from onuw_rules.engine.instruction import Move
from onuw_rules.engine.instructions import news, sensing
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.pieces import FamilyId, RoleId, TokenId
from onuw_rules.engine.places import NOBODY, Place, Seat, Seats, members, only, set_of
from onuw_rules.engine.targets import every_term
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating
from onuw_rules.language import outline
from onuw_rules.language.directories import role_directory, token_directory
from onuw_rules.spelling import NO, PASS, YES
from onuw_rules.text import Message, Phrase, message, say

if TYPE_CHECKING:
    from onuw_rules.types import PromptData

Ask = Callable[[Prompt], Move]
W = TypeVar("W", str, int)


@frozen
class Recall(Prompt):
    """A prompt that no step of a role asks."""

    _wording: Message = field(kw_only=True, repr=False)
    _about: tuple[str, ...] = field(kw_only=True, repr=False)
    # What its words are called, where that is not what the table calls them.
    _titles: Mapping[str, Phrase] = field(kw_only=True, eq=False, repr=False)

    @property
    def text(self) -> str:
        return say(self._wording)

    @property
    def data(self) -> PromptData:
        key = ".".join(filter(None, (self._wording.id, self._wording.form)))
        return outline.recollection(key, self._about, optional=(PASS,) in self._moves)

    def _title(self, word: str) -> Phrase:
        return self._titles[word] if word in self._titles else super()._title(word)

    def _cut(self, typed: str) -> Words:
        """A card or a token may go by any of its names, even if a player has that name too."""
        book = self._seating.book
        named = [*role_directory(book).meanings(typed), *token_directory(book).meanings(typed)]
        offered = [word for word in named if (word,) in self._moves]
        return (offered[0],) if offered else super()._cut(typed)


class Interview:
    """The questions that are put to one player. One that has a single answer is not asked."""

    def __init__(self, seating: Seating, seat: Seat, ask: Ask) -> None:
        self.seating, self.plan, self.seat, self.ask = seating, seating.plan, seat, ask
        self.viewpoint = seating.viewpoint(seat, seat)
        self.others = members(self.plan.everyone & ~only(seat))
        faces = (face for role in self.plan.printed for face in (self.plan.roles[role].face, role))
        self.faces = [*faces, *self.plan.effects.looks_as]  # All that a card may be taken for.

    def card_dealt(self) -> RoleId:
        cards = (self.plan.roles[role].dealt_as for role in self.plan.deck)
        return self._one(message("recall.card"), cards)

    def card_seen(self, place: Place) -> RoleId:
        wording = message("recall.saw", held=self.viewpoint.holding(place))
        return self._one(wording, self.faces, about=[place])

    def token_seen(self, place: Place, family: FamilyId) -> TokenId:
        tokens = [id_ for id_, token in self.plan.tokens.items() if token.family == family]
        titles = {id_: self.seating.book.tokens[id_].noun.as_typed() for id_ in tokens}
        wording = message("recall.saw-token", held=self.viewpoint.holding(place, family))
        return self._one(wording, tokens, about=[place, family], titles=titles)

    def players_met(self, met: Met) -> Seats:
        if met.is_in_vain(self.viewpoint):
            return NOBODY
        sought = met.sought(met.group, self.viewpoint)
        about = [term.word for term in every_term(met.group)]
        return set_of(self._several(message("recall.met", sought=sought), self.others, about))

    def drawn(self, outcomes: Iterable[Words]) -> Words:
        return self._ask(message("recall.drawn"), outcomes)

    def answer(self, fact: Fact) -> Sequence[Word]:
        """What they say that they were told, where a fact has the true answer to a question."""
        data = fact.data(self.seating.places)
        question = data.get("question", sensing.WHETHER)
        if question in (sensing.WHICH_ROLES, news.WHICH_ROLES_WOKE):
            return self._several(message("recall.roles"), self.faces, may_repeat=True) or [NO]
        if question in (sensing.WHERE, news.WHO_WOKE, news.WHERE_THEY_POINTED):
            return self._several(message("recall.places"), self.plan.layout) or [NO]
        answers = [YES, NO]
        if "role" in data:
            answers = self.faces
        elif question == sensing.HOW_MANY:
            answers = [str(number) for number in range(len(self.plan.layout) + 1)]
        return [self._one(message("recall.answer"), answers)]

    def taps(self) -> list[Seat]:
        tappers = self.others if self._effects_that_give(Clue.TAPPED) else ()
        return self._several(message("recall.tapped"), tappers)

    def words_told(self) -> list[str]:
        words = (word for effects in self._effects_that_give(Clue.TOLD) for word in effects.says)
        return self._several(message("recall.told"), words)

    def _effects_that_give(self, clue: Clue) -> list[Effects]:
        every = (slot.effects for slot in self.plan.slots)
        return [effects for effects in every if any(kind.clue is clue for kind in effects.tells)]

    def _one(
        self,
        wording: Message,
        words: Iterable[str],
        about: Sequence[Word] = (),
        titles: Mapping[str, Phrase] = {},
    ) -> str:
        (word,) = self._ask(wording, [(word,) for word in words], about, titles)
        return str(word)

    def _several(
        self,
        wording: Message,
        words: Iterable[W],
        about: Sequence[Word] = (),
        may_repeat: bool = False,
    ) -> list[W]:
        """One word at a time, until they pass."""
        left: list[W] = list(dict.fromkeys(words))
        named: list[W] = []
        while len(named) < len(self.plan.layout):
            answers: list[Words] = [*((word,) for word in left), (PASS,)]
            (word,) = self._ask(wording.in_form("more" if named else ""), answers, about)
            if word == PASS:
                break
            named += [each for each in left if each == word]
            left = [each for each in left if may_repeat or each != word]
        return named

    def _ask(
        self,
        wording: Message,
        answers: Iterable[Words],
        about: Sequence[Word] = (),
        titles: Mapping[str, Phrase] = {},
    ) -> Words:
        seating, seat = self.seating, self.seat
        moves = {seating.spelled(words): Move(Chose(words)) for words in answers}
        if len(moves) == 1:
            return moves.popitem()[1].chose.words
        prompt = Recall(
            player=seating.players[seat],
            kind="night",
            id="",
            role=None,
            call=None,
            options=tuple(moves),
            seating=seating,
            seat=seat,
            moves=moves,
            asker=None,
            wording=wording,
            about=seating.spelled(tuple(about)),
            titles=titles,
        )
        return self.ask(prompt).chose.words
