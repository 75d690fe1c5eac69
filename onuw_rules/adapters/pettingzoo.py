"""A PettingZoo environment, in which agents take turns and an action is one word of a choice."""

import sys
from collections.abc import Sequence
from typing import Any, ClassVar

from onuw_rules import Game, Rules, RulesError
from onuw_rules.text import message

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("This needs an extra: pip install 'onuw-rules[pettingzoo]'") from error

from onuw_rules.adapters._arguments import wrong
from onuw_rules.adapters._position import Position, action_words, agents
from onuw_rules.adapters._tensor import Layout

__all__ = ["env"]

_LONGEST_TEXT = 100_000


def env(
    players: int = 5,
    deck: Sequence[str] | str | None = None,
    rules: Rules | None = None,
    *,
    text: bool = False,
    render_mode: str | None = None,
) -> AECEnv:
    """Make a PettingZoo environment for one deck. Returns it, to be `reset`.

    With `text`, each observation is also put into words. Its `words` are the actions, by number.
    Its `game` holds every secret, and is for the host.
    """
    sample = Game.deal(agents(players), deck, 0, rules)
    return _InOrder(_Environment(sample, text, render_mode))


def _whole_number(seed: Any) -> int:
    try:
        return int(seed)
    except (TypeError, ValueError, OverflowError):
        raise wrong("seed", message("adapters.a-whole-number")) from None


class _AnyText(spaces.Text):
    """House roles may be written in any script, so no list of characters would do."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


def _flatten_text(space: _AnyText, text: str) -> NDArray[np.int32]:
    flat = np.zeros(space.max_length, np.int32)
    flat[: len(text)] = [ord(character) for character in text]
    return flat


def _unflatten_text(space: _AnyText, flat: NDArray[Any]) -> str:
    return "".join(chr(int(code)) for code in flat[flat > 0])


def _flatten_text_space(space: _AnyText) -> spaces.Box:
    return spaces.Box(0, sys.maxunicode, (space.max_length,), np.int32)


# Gymnasium flattens a text by its list of characters. This one goes by code points, and 0 pads.
spaces.flatten.register(_AnyText, _flatten_text)
spaces.unflatten.register(_AnyText, _unflatten_text)
spaces.flatten_space.register(_AnyText, _flatten_text_space)


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    def last(self, observe: bool = True) -> Any:
        """The wrapper's own fetches each part through `__getattr__`, a fifth of a game's time."""
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "onuw_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, sample: Game, text: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise RulesError("unknown-render-mode", message("adapters.unknown-render-mode"))
        self.render_mode = render_mode
        self.words = action_words(sample)
        self.possible_agents = list(sample.players)
        self._position, self._layout, self._text = Position(sample), Layout(sample), text
        self._seed: int | None = None
        self._deals = 0  # Since the seed was given.
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in sample.players}
        self.observation_spaces = {agent: self._new_space() for agent in sample.players}

    @property
    def game(self) -> Game:
        return self._position.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does in `Game.deal`, and fixes the unseeded deals that follow."""
        luck = self._next_seed() if seed is None else _whole_number(seed)
        last = self.game
        self._position = Position(Game.deal(last.players, last.deck, luck, last.rules))
        if seed is not None:
            self._seed, self._deals = _whole_number(seed), 1
        self.agents = list(self.possible_agents)
        self.agent_selection = self._position.speaker
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def step(self, action: int) -> None:
        if self.game.outcome:
            self._was_dead_step(action)
            return
        self._position = self._position.after(action)
        self.agent_selection = self._position.speaker or self.agents[0]
        if self.game.outcome:
            self.rewards = dict(zip(self.agents, self._position.payoffs, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
            if self.render_mode == "human":
                self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        outlook = self._position.outlook(agent)
        # The mask is not cleared out of turn, for that would tell whose turn it is.
        mask = np.zeros(len(self.words), np.int8)
        for action in outlook.legal:
            mask[action] = 1
        observation = {"observation": self._layout.encode(outlook), "action_mask": mask}
        return {**observation, "text": outlook.text} if self._text else observation

    def render(self) -> str | None:
        """The story so far, secrets and all."""
        if self.render_mode == "human":
            print(self.game.story())
        return self.game.story() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants `close` wherever there is `render`."""

    def _next_seed(self) -> str | None:
        self._deals += 1
        return None if self._seed is None else f"{self._seed}, deal {self._deals}"

    def _new_space(self) -> spaces.Dict:
        parts: dict[str, spaces.Space[Any]] = {
            "observation": spaces.Box(0, 1, (self._layout.size,), np.float32),
            "action_mask": spaces.Box(0, 1, (len(self.words),), np.int8),
        }
        return spaces.Dict({**parts, "text": _AnyText(_LONGEST_TEXT)} if self._text else parts)
