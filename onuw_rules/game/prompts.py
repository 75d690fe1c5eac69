"""Prompts: the choices that a game is waiting for."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from attrs import field, frozen

from onuw_rules.engine.facts import Chose, Occasion, Words
from onuw_rules.engine.instruction import Lot, Menu, Move
from onuw_rules.engine.night import Night, Runner
from onuw_rules.engine.places import Seat
from onuw_rules.engine.powers import Question
from onuw_rules.errors import RulesError
from onuw_rules.game.seating import Seating
from onuw_rules.game.words import cut
from onuw_rules.language import outline
from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import ABSTAIN, SELF_VOTE, Waker
from onuw_rules.language.steps import NightStep, VoteStep
from onuw_rules.language.wording.rules import prompt_of, vote_prompt_of
from onuw_rules.spelling import PASS
from onuw_rules.text import Phrase, message, say
from onuw_rules.text.catalogue import cache_by_language

if TYPE_CHECKING:
    from onuw_rules.types import PromptData, PromptDict, PromptKind

Choice = tuple[str, ...]
HOSTED = "@"  # In an id, it comes before what a host has added.


class Asker(NamedTuple):
    """The role or token whose step asks at night, and what it offers."""

    owner: Waker
    menu: Menu

    @property
    def step(self) -> NightStep:
        assert isinstance(self.menu.origin, NightStep)
        return self.menu.origin


@frozen
class Prompt:
    """A choice that one player has to make."""

    player: str
    """Who has to choose."""
    kind: PromptKind
    """One of "night", "day", "vote" and "after".

    "day" is for a house role's power that comes before its holder's vote, and "after" for a choice
    after the count.
    """
    id: str
    """It differs from that of every other prompt of the game, and tells nothing of the role."""
    role: str | None
    """The role or token that is being acted. A vote has none."""
    call: int | None
    """The index in `Game.calls` of the call in which it is asked. Only the night has them."""
    options: tuple[Choice, ...] = field(repr=False)
    """Every legal choice, each as a tuple of its words.

    Like targets are listed in one order, and accepted in any.
    """
    _seating: Seating = field(eq=False, repr=False)
    _seat: Seat = field(eq=False, repr=False)
    _moves: Mapping[Choice, Move] = field(eq=False, repr=False)
    _asker: Asker | None = field(eq=False, repr=False)
    _question: Question | None = field(default=None, eq=False, repr=False)  # After the count.

    @property
    def text(self) -> str:
        """Put the prompt into words. Returns what the player is asked to do."""
        if self._asker:
            return _night_text(self._seating, self._asker.owner, self._asker.step)
        if question := self._question:
            assert isinstance(question.origin, VoteStep)
            book = self._seating.book
            return say(vote_prompt_of(book, book.waker(question.source), question.origin))
        return _vote_text(may_pass=(PASS,) in self._moves, anyone=(self.player,) in self._moves)

    @property
    def data(self) -> PromptData:
        """What the choice does, with no sentence in it: its verb, what it acts on, and a key.

        Prompts with the same `role` and `data` have the same `text`. What cannot happen with the
        deck is left out of both.
        """
        seating, optional = self._seating, (PASS,) in self._moves
        if self._asker:
            owner, step = self._asker.owner, self._asker.step
            data: PromptData = json.loads(_night_data(seating, owner, step, optional))
            return data
        if question := self._question:
            assert isinstance(question.origin, VoteStep)
            owner = seating.book.waker(question.source)
            return outline.choice_after_the_count(seating.book, owner, question.origin)
        return outline.vote_choice(anyone=(self.player,) in self._moves, optional=optional)

    @property
    def default(self) -> Choice:
        """For a time-out: `pass` if it is legal, else a vote to the left, else the first option."""
        if (PASS,) in self._moves:
            return (PASS,)
        if self.kind == "vote":
            players = self._seating.players
            return (players[(self._seat + 1) % len(players)],)
        return self.options[0]

    def accepts(self, choice: str | Sequence[str]) -> bool:
        """Try some words. Returns whether they are a whole option, in any spelling and order."""
        return self._match(choice) is not None

    def next_words(self, prefix: str | Sequence[str] = ()) -> tuple[str, ...]:
        """Complete a choice word by word. Returns the words that may follow `prefix`.

        A prefix can be a whole option and also go on.
        """
        said = self._read(prefix)
        if said is None:
            return ()
        choices = (move.chose for move in self._moves.values())
        words = dict.fromkeys(word for choice in choices for word in choice.following(said))
        places = sorted(word for word in words if isinstance(word, int))
        return self._seating.spelled((*places, *(word for word in words if isinstance(word, str))))

    def to_dict(self) -> PromptDict:
        """Describe the prompt for JSON. Returns a dict of its attributes."""
        return {
            "player": self.player,
            "kind": self.kind,
            "id": self.id,
            "role": self.role,
            "call": self.call,
            "text": self.text,
            "options": list(map(list, self.options)),
            "default": list(self.default),
            "data": self.data,
        }

    @property
    def _own_id(self) -> str:
        """The id as the game has it."""
        return self.id.partition(HOSTED)[0]

    @property
    def _name(self) -> str:
        return self._seating.shown[self._seat]

    def _title(self, word: str) -> Phrase:
        """What a sentence calls one of its words."""
        return self._seating.title(word)

    def _read(self, choice: object) -> Words | None:
        words = [choice] if isinstance(choice, str) else choice
        if not isinstance(words, Sequence) or not all(isinstance(word, str) for word in words):
            return None
        return tuple(word for typed in words for word in self._cut(typed))

    def _cut(self, typed: str) -> Words:
        """A name stands whole. Other text may be several words, or else is one unknown word."""
        seating = self._seating
        whole = seating.word(typed)
        if isinstance(whole, str) and whole not in seating.labels:
            with suppress(RulesError):
                return cut(typed, seating, seating.labels) or (whole,)
        return (whole,)

    def _match(self, choice: object) -> Move | None:
        words = self._read(choice)
        if not words:
            return None
        if move := self._moves.get(self._seating.spelled(words)):
            return move
        moves = self._moves.values()
        reordered = (move for move in moves if move.chose.alike and move.chose.is_spelled(words))
        return next(reordered, None)

    def __deepcopy__(self, memo: object) -> Prompt:
        return self


@cache_by_language(maxsize=1024)
def _night_text(seating: Seating, owner: Waker, step: NightStep) -> str:
    return say(prompt_of(seating.book, owner, step, seating.printed))


@lru_cache(maxsize=1024)
def _night_data(seating: Seating, owner: Waker, step: NightStep, optional: bool) -> str:
    """It is kept as JSON, so that each caller gets a copy that they may change."""
    pruner = pruner_for(seating.book, seating.printed)
    return json.dumps(outline.night_choice(pruner, owner, step, optional))


@cache_by_language(maxsize=16)
def _vote_text(may_pass: bool, anyone: bool) -> str:
    whom = message("events.anyone" if anyone else "places.other-player")
    return say(message("events.vote-or-pass" if may_pass else "events.vote", whom=whom))


def night_id(seat: Seat, answered: int) -> str:
    return f"{seat}.{answered}"


def vote_id(seat: Seat) -> str:
    return f"{seat}.vote"


def after_id(seat: Seat, answered: int) -> str:
    return f"{seat}.after.{answered}"


@lru_cache(maxsize=4096)
def night_prompt(seating: Seating, menu: Menu | Lot, occasion: Occasion, answered: int) -> Prompt:
    """The prompt for a menu, to a player who has `answered` so many already."""
    owner, call = occasion.owner, occasion.call
    assert isinstance(menu, Menu) and owner, "a draw has been answered, and dawn asks nothing"
    seat, asker = menu.reach.seat, Asker(seating.book.waker(owner), menu)
    options, moves = _spelled(seating, menu.moves)
    player, id_ = seating.players[seat], night_id(seat, answered)
    if seating.plan.is_by_day(occasion):
        return Prompt(player, "day", id_, owner.id, None, options, seating, seat, moves, asker)
    return Prompt(player, "night", id_, owner.id, call, options, seating, seat, moves, asker)


def night_prompts(seating: Seating, runner: Runner) -> tuple[Prompt, ...]:
    """Those that a night has stopped for."""
    asked = []
    for turn in runner.turns:
        if turn.question:
            answered = runner.answered.count(turn.seat)
            asked.append(night_prompt(seating, turn.question, turn.occasion, answered))
            if not runner.ask_ahead:  # Later turns may have their questions ready, but must wait.
                break
    return tuple(asked)


@lru_cache(maxsize=256)
def vote_prompts(seating: Seating) -> tuple[Prompt, ...]:
    """Each player's. The one place of a move is the player voted for."""
    votes = [Move(Chose((seat,)), places=(seat,)) for seat in range(seating.plan.seats)]
    abstaining = [Move(Chose((PASS,)))] if seating.plan.options.get(ABSTAIN) else []
    prompts = []
    for seat, player in enumerate(seating.players):
        allowed = votes if seating.plan.options.get(SELF_VOTE) else votes[:seat] + votes[seat + 1 :]
        options, moves = _spelled(seating, allowed + abstaining)
        id_ = vote_id(seat)
        prompts.append(Prompt(player, "vote", id_, None, None, options, seating, seat, moves, None))
    return tuple(prompts)


def day_prompts(seating: Seating, night: Night, prompts: tuple[Prompt, ...]) -> tuple[Prompt, ...]:
    """For each player of some `prompts`, that of any power which is yet to be used, or the vote."""
    asked = {prompt._seat: vote_prompts(seating)[prompt._seat] for prompt in prompts}
    for turn in night.by_day:
        assert turn.question
        answered = sum(type(fact) is Chose and at.seat == turn.seat for at, fact in night.log)
        asked[turn.seat] = night_prompt(seating, turn.question, turn.occasion, answered)
    return tuple(asked.values())


def after_prompt(seating: Seating, question: Question, answered: int) -> Prompt:
    """The prompt for a pick after the count, when there have been so many already."""
    options, moves = _spelled(seating, [Move(Chose(each)) for each in question.chances.outcomes])
    seat, role = question.seat, question.source.id
    player, id_ = seating.players[seat], after_id(seat, answered)
    return Prompt(player, "after", id_, role, None, options, seating, seat, moves, None, question)


def _spelled(
    seating: Seating, moves: Sequence[Move]
) -> tuple[tuple[Choice, ...], Mapping[Choice, Move]]:
    """The options, and the move that each stands for."""
    by_option = {_option(seating, move.chose.words): move for move in moves}
    return tuple(by_option), by_option


_option = lru_cache(maxsize=4096)(Seating.spelled)  # Many menus have a move in common.
