"""A game played one word at a time, so that a deck's words can be its action space."""

import json
from functools import lru_cache
from numbers import Integral
from typing import NamedTuple

from attrs import frozen

from onuw_rules import Game, IllegalChoice, View
from onuw_rules.adapters._arguments import require
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating
from onuw_rules.text import Phrase, commas, lines, message, say

__all__ = ["DONE", "Outlook", "Position", "action_words", "agents"]

DONE = "(done)"  # Ends a choice that could have gone on. No label is spelled with brackets.
_FAR_TOO_MANY = 10**6

Options = tuple[tuple[str, ...], ...]


def agents(players: int) -> list[str]:
    """Their names. Dealing refuses a wrong number, but a huge one would fill the memory first."""
    is_a_number = isinstance(players, Integral) and players < _FAR_TOO_MANY
    require("players", is_a_number, message("adapters.a-number-of-players"))
    return [f"player_{seat}" for seat in range(players)]


def action_words(game: Game) -> tuple[str, ...]:
    return _words_of(game._seating)


@lru_cache(maxsize=256)
def _words_of(seating: Seating) -> tuple[str, ...]:
    return (*seating.vocabulary, DONE)


class _Continuation(NamedTuple):
    """What may be said next at a prompt: as words, and as sorted indices into `action_words`."""

    words: tuple[str, ...]
    actions: tuple[int, ...]


_NOTHING = _Continuation((), ())


@lru_cache(maxsize=4096)
def _continuation(seating: Seating, options: Options, said: tuple[str, ...]) -> _Continuation:
    # Not `Prompt.next_words`, which takes like targets in any order. A view keeps one order,
    # so a player who could choose between two would forget their own actions.
    rests = (option[len(said) :] for option in options if option[: len(said)] == said)
    words = tuple(dict.fromkeys(rest[0] if rest else DONE for rest in rests))
    return _Continuation(words, tuple(sorted(map(_words_of(seating).index, words))))


def _what_follows(prompt: Prompt | None, said: tuple[str, ...]) -> _Continuation:
    return _continuation(prompt._seating, prompt.options, said) if prompt else _NOTHING


class Outlook(NamedTuple):
    """A player's view and the words that they have said so far. Observations get nothing else."""

    view: View
    said: tuple[str, ...]

    @property
    def legal(self) -> tuple[int, ...]:
        return _what_follows(self.view.prompt, self.said).actions

    @property
    def text(self) -> str:
        """For a reader who has been told nothing else."""
        view = self.view
        told: list[Phrase] = [
            message("adapters.you-are", player=view.player, players=commas(view.players)),
            message("adapters.deck", cards=commas(view.deck)),
            view.text,
        ]
        if self.said:
            told.append(message("adapters.said", words=" ".join(self.said)))
        if view.prompt:
            told.append(
                message("adapters.say", words=commas(_what_follows(view.prompt, self.said).words))
            )
        return say(lines(told))

    @property
    def key(self) -> str:
        """Equal exactly when the player cannot tell two moments apart. It is made of data alone."""
        view = self.view
        parts = [f"{view.player} {view.dealt} {view.phase}"]
        parts += (
            f"{event.call} {event.player} {event.role} {event.kind} {json.dumps(event.data)}"
            for event in view.events
        )
        if prompt := view.prompt:
            parts.append(" ".join((f"{prompt.call} {prompt.role} asked", *self.said)))
        return "\n".join(parts)


@frozen
class Position:
    """A game, and the words that the player of its first prompt has said so far."""

    game: Game
    said: tuple[str, ...] = ()

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompts[0] if self.game.prompts else None

    @property
    def speaker(self) -> str | None:
        return prompt.player if (prompt := self.prompt) else None

    @property
    def legal(self) -> list[int]:
        """The speaker's next words, as indices into `action_words`."""
        return list(_what_follows(self.prompt, self.said).actions)

    @property
    def payoffs(self) -> list[float]:
        """By seat: 1 for a win, -1 for a loss, and 0 until the game is over."""
        players, outcome = self.game.players, self.game.outcome
        if outcome is None:
            return [0.0] * len(players)
        return [1.0 if player in outcome.winners else -1.0 for player in players]

    def outlook(self, player: str) -> Outlook:
        return Outlook(self.game.view(player), self.said if player == self.speaker else ())

    def saying(self, action: int) -> tuple[tuple[str, ...], bool]:
        """The words said with one more action, and whether they are now a whole choice."""
        if action not in (legal := self.legal):
            problem = message("adapters.illegal-action", action=repr(action), legal=str(legal))
            raise IllegalChoice("illegal-action", problem, legal=legal)
        prompt = self.game.prompts[0]
        word = _words_of(prompt._seating)[int(action)]
        if word == DONE:
            return self.said, True
        said = (*self.said, word)
        return said, _what_follows(prompt, said).words == (DONE,)

    def after(self, action: int) -> "Position":
        """A choice is made as soon as no word can follow."""
        said, is_whole = self.saying(action)
        if not is_whole:
            return Position(self.game, said)
        return Position(self.game.act(self.game.prompts[0].player, said))

    def __deepcopy__(self, memo: object) -> "Position":
        return self
