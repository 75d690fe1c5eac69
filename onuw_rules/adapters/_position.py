"""A game played one word at a time, so that a deck's words can be its action space."""

import json
from collections.abc import Sequence
from numbers import Integral

from attrs import frozen

from onuw_rules import Game, IllegalChoice, View
from onuw_rules.adapters._arguments import require

__all__ = ["DONE", "Outlook", "Position", "action_words", "agents"]

DONE = "(done)"  # Ends a choice that could have gone on. No label is spelled with brackets.


def agents(players: int) -> list[str]:
    """Dealing refuses any wrong number of players. Here it is kept from filling the memory."""
    require("players", isinstance(players, Integral) and players < 10**6, "a number of players")
    return [f"player_{seat}" for seat in range(players)]


def action_words(game: Game) -> tuple[str, ...]:
    return (*game.words, DONE)


def _following(options: Sequence[tuple[str, ...]], said: tuple[str, ...]) -> tuple[str, ...]:
    # Not `Prompt.next_words`, which takes like targets in any order. A view keeps one order,
    # so a player who could choose between two would forget their own actions.
    rests = (option[len(said) :] for option in options if option[: len(said)] == said)
    return tuple(dict.fromkeys(rest[0] if rest else DONE for rest in rests))


@frozen
class Outlook:
    """A player's view and the words that they have said so far. Observations get nothing else."""

    view: View
    said: tuple[str, ...]

    @property
    def next_words(self) -> tuple[str, ...]:
        return _following(self.view.prompt.options, self.said) if self.view.prompt else ()

    @property
    def text(self) -> str:
        """For a reader who has been told nothing else."""
        view = self.view
        lines = [
            f"You are {view.player}. The players, in seat order: {', '.join(view.players)}.",
            f"The deck: {', '.join(view.deck)}.",
            view.text,
        ]
        if self.said:
            lines.append(f"So far you have said: {' '.join(self.said)}")
        if view.prompt:
            lines.append(f"Say one of: {', '.join(self.next_words)}")
        return "\n".join(lines)

    @property
    def key(self) -> str:
        """Equal exactly when the player cannot tell two moments apart. It is made of data alone."""
        view = self.view
        lines = [f"{view.player} {view.dealt} {view.phase}"]
        lines += (
            f"{event.call} {event.player} {event.role} {event.kind} {json.dumps(event.data)}"
            for event in view.events
        )
        if prompt := view.prompt:
            lines.append(" ".join((f"{prompt.call} {prompt.role} asked", *self.said)))
        return "\n".join(lines)


@frozen
class Position:
    """A game, and the words that the player of its first prompt has said so far."""

    game: Game
    said: tuple[str, ...] = ()

    @property
    def speaker(self) -> str | None:
        return self.game.prompts[0].player if self.game.prompts else None

    @property
    def legal(self) -> list[int]:
        """The speaker's next words, as indices into `action_words`."""
        options = self.game.prompts[0].options if self.game.prompts else ()
        return sorted(map(action_words(self.game).index, _following(options, self.said)))

    @property
    def payoffs(self) -> list[float]:
        """By seat: 1 for a win, -1 for a loss, and 0 until the game is over."""
        players, outcome = self.game.players, self.game.outcome
        if outcome is None:
            return [0.0] * len(players)
        return [1.0 if player in outcome.winners else -1.0 for player in players]

    def outlook(self, player: str) -> Outlook:
        return Outlook(self.game.view(player), self.said if player == self.speaker else ())

    def after(self, action: int) -> "Position":
        """A choice is made as soon as no word can follow."""
        if action not in (legal := self.legal):
            message = f"Action {action!r} is not legal now. The legal actions are {legal}."
            raise IllegalChoice("illegal-action", message, legal=legal)
        prompt, word = self.game.prompts[0], action_words(self.game)[int(action)]
        said = self.said if word == DONE else (*self.said, word)
        if word == DONE or _following(prompt.options, said) == (DONE,):
            return Position(self.game.act(prompt.player, said))
        return Position(self.game, said)

    def __deepcopy__(self, memo: object) -> "Position":
        return self
