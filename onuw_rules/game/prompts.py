"""Prompts: the choices that a game is waiting for."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from attrs import field, frozen

from onuw_rules import phrases
from onuw_rules.engine.menu import Menu, Move, Words
from onuw_rules.engine.night import Night
from onuw_rules.engine.plan import Turn
from onuw_rules.errors import RulesError
from onuw_rules.game.seating import Seating
from onuw_rules.game.words import cut
from onuw_rules.language.model import Waker
from onuw_rules.spelling import PASS

Choice = tuple[str, ...]
ABSTAIN = "abstain"


@frozen
class Prompt:
    """A choice that one player has to make. `kind` is "night" or "vote".

    `id` differs from that of every other prompt of the game, and tells nothing of the role.
    At night, `role` is the role or token being acted, and `call` its index in `Game.calls`.
    """

    player: str
    kind: str
    id: str
    role: str | None
    call: int | None
    options: tuple[Choice, ...] = field(repr=False)
    _seating: Seating = field(eq=False, repr=False)
    _seat: int = field(eq=False, repr=False)
    _moves: dict[Any, Move] = field(eq=False, repr=False)  # By each option, and by its one word.
    _asker: tuple[Waker, Menu] | None = field(eq=False, repr=False, default=None)

    @property
    def text(self) -> str:
        if self._asker:
            return phrases.prompt_text(self._seating.plan.book, self._asker[0], self._asker[1].step)
        return "Vote for another player" + (", or pass." if PASS in self._moves else ".")

    @property
    def default(self) -> Choice:
        """What a time-out should answer: `pass` if it may, or a vote to the left, or the first."""
        if PASS in self._moves:
            return (PASS,)
        return self.options[0 if self._asker else self._seat % len(self.options)]

    def accepts(self, choice: str | Sequence[str]) -> bool:
        """Whether the words are a whole option, in any spelling and order that `act` takes."""
        return self._match(choice) is not None

    def next_words(self, prefix: str | Sequence[str] = ()) -> tuple[str, ...]:
        """The words that may follow `prefix` on the way to an option."""
        said = self._read(prefix)
        moves = () if said is None else (self._moves[option] for option in self.options)
        words = dict.fromkeys(word for move in moves for word in move.following(said or ()))
        places = sorted(word for word in words if isinstance(word, int))
        return self._seating.spelled((*places, *(word for word in words if isinstance(word, str))))

    def to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "kind": self.kind,
            "id": self.id,
            "role": self.role,
            "call": self.call,
            "text": self.text,
            "options": [list(option) for option in self.options],
            "default": list(self.default),
        }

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
        return self._moves.get(self._seating.spelled(words)) or next(
            (
                move
                for move in map(self._moves.__getitem__, self.options)
                if move.alike and move.is_spelled(words)
            ),
            None,
        )

    def __deepcopy__(self, memo: object) -> "Prompt":
        return self


def _prompt(seating: Seating, seat: int, moves: Sequence[Move], **about: Any) -> Prompt:
    by_choice: dict[Any, Move] = {seating.spelled(move.words): move for move in moves}
    options = tuple(by_choice)
    by_choice.update({option[0]: by_choice[option] for option in options if len(option) == 1})
    player = seating.players[seat]
    return Prompt(player, options=options, seating=seating, seat=seat, moves=by_choice, **about)


def night_prompt(seating: Seating, night: Night, turn: Turn) -> Prompt:
    call, answered = night.call, night.answered.count(turn.seat)
    key = (turn.menu, turn.owner, call, answered)
    prompt: Prompt | None = seating.prompts.get(key)
    if prompt is None:
        if len(seating.prompts) > 500:
            seating.prompts.clear()
        about = {"kind": "night", "id": f"{turn.seat}.{answered}", "role": turn.owner.id}
        asker = (turn.owner, turn.menu)
        prompt = _prompt(seating, turn.seat, turn.menu.moves, call=call, asker=asker, **about)
        seating.prompts[key] = prompt
    return prompt


def vote_prompts(seating: Seating) -> tuple[Prompt, ...]:
    seats = range(seating.plan.seats)
    votes = [Move((seat,), places=(seat,)) for seat in seats]
    votes += [Move((PASS,))] * seating.plan.book.options.get(ABSTAIN, False)
    about = {"kind": "vote", "role": None, "call": None}
    seating.vote_prompts = tuple(
        _prompt(seating, s, votes[:s] + votes[s + 1 :], id=f"{s}.vote", **about) for s in seats
    )
    return seating.vote_prompts
