"""An OpenSpiel game, registered as `onuw`, in which an action is one word of a choice."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote, unquote

from onuw_rules import Game, Rules

try:
    import pyspiel
except ImportError as error:
    raise ImportError("This needs an extra: pip install 'onuw-rules[openspiel]'") from error

from onuw_rules.adapters._chance import Node, most_chance_outcomes
from onuw_rules.adapters._position import action_words, agents
from onuw_rules.adapters._resampling import resampled
from onuw_rules.adapters._tensor import MAX_ENTRIES, Layout

__all__ = ["load_game"]

_PathLike = str | os.PathLike[str]
_DEFAULTS = {"players": 3, "deck": "", "ruleset": "box", "roles": "", "options": ""}
_TYPE = pyspiel.GameType(
    short_name="onuw",
    long_name="One Night Ultimate Werewolf",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=3,
    max_num_players=30,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def load_game(
    players: int = 3,
    deck: Sequence[str] | str | None = None,
    *,
    ruleset: _PathLike = "box",
    roles: _PathLike | Iterable[_PathLike] = (),
    options: Mapping[str, bool] | None = None,
) -> pyspiel.Game:
    """Load the game for one deck. Returns it as OpenSpiel's `Game`.

    It takes the arguments of `Rules.load` and not a `Rules`, because OpenSpiel serialises a game as
    the text of its parameters.
    """
    given = [*roles] if isinstance(roles, Iterable) and not isinstance(roles, str) else [roles]
    rules = Rules.load(ruleset, given, options)
    paths = [Path(path).absolute() for path in given]
    cards = Game.deal(agents(players), deck, 0, rules).deck
    file = Path(ruleset).absolute()
    parameters = {
        "players": int(players),
        "deck": _joined(cards),
        "ruleset": _joined([str(file) if file.suffix else rules.ruleset]),
        "roles": _joined(map(str, paths)),
        "options": _joined(f"{name}:{str(on).lower()}" for name, on in (options or {}).items()),
    }
    return pyspiel.load_game(_TYPE.short_name, parameters)


def _joined(words: Iterable[str]) -> str:
    """Commas, brackets and equals signs would break the text of OpenSpiel's parameters."""
    return "+".join(quote(word, safe="/:") for word in words)


def _split(parameter: str) -> list[str]:
    return [unquote(word) for word in parameter.split("+") if word]


def _sample(parameters: Mapping[str, Any]) -> Game:
    """Any deal of the game that the parameters describe."""
    options: dict[str, Any] = {}
    for option in _split(parameters["options"]):
        name, _, value = option.partition(":")
        options[name] = {"true": True, "false": False}.get(value, value)
    rules = Rules.load(unquote(parameters["ruleset"]), _split(parameters["roles"]), options)
    cards = _split(parameters["deck"])
    deck = cards[0] if len(cards) == 1 else (cards or None)  # One word names a suggested deck.
    return Game.deal(agents(parameters["players"]), deck, 0, rules)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        self._sample = sample = _sample({**_DEFAULTS, **(parameters or {})})
        info = pyspiel.GameInfo(
            num_distinct_actions=len(action_words(sample)),
            max_chance_outcomes=most_chance_outcomes(sample),
            num_players=len(sample.players),
            min_utility=-1.0,
            max_utility=1.0,
            # An entry for each word, and at worst a `(done)` after each.
            max_game_length=len(sample.players) * 2 * MAX_ENTRIES,
        )
        super().__init__(_TYPE, info, parameters or {})

    def new_initial_state(self) -> "_State":
        return _State(self, Node(self._sample))

    def max_chance_nodes_in_history(self) -> int:
        sample = self._sample
        rolls = len(sample.players) * MAX_ENTRIES if sample._seating.plan.by_chance else 0
        return len(sample.deck) + sum(map(len, sample.piles.values())) + rolls

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer | None":
        """The only observation is one player's view. For any other, OpenSpiel expects None."""
        if params or (kind and not _is_one_players(kind)):
            return None
        return _Observer(Layout(self._sample), exact=bool(kind and kind.perfect_recall))

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling skips `__init__`.
        return _Game, (self.get_parameters(),)


def _is_one_players(kind: Any) -> bool:
    return bool(kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self._node = node

    @property
    def game(self) -> Game | None:
        """The game with every secret, for the host. None while chance is to move."""
        return None if self._node.bag is not None else self._node.playing.game

    def current_player(self) -> int:
        if (game := self.game) is None:
            return int(pyspiel.PlayerId.CHANCE)
        if game.outcome:
            return int(pyspiel.PlayerId.TERMINAL)
        return game.players.index(game.prompts[0].player)

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.outcome is not None

    def returns(self) -> list[float]:
        return self._node.playing.payoffs if self.game else [0.0] * len(self._node.sample.players)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._node.odds()

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one. `sampler` gives its luck."""
        state: _State = self.get_game().new_initial_state()
        for action in resampled(self._node, player_id, Random(sampler())):
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return self._node.playing.legal

    def _apply_action(self, action: int) -> None:
        self._node = self._node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return " ".join(self._node.outcome(action))
        return action_words(self._node.sample)[action]

    def __str__(self) -> str:
        return str(self._node)


class _Observer:
    """One player's view. Its string is prose, unless it has to be `exact`."""

    def __init__(self, layout: Layout, exact: bool) -> None:
        self._layout, self._exact = layout, exact
        self.tensor = layout.blank()
        self.dict = layout.pieces(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        outlook = state._node.outlook(player)
        self.tensor[:] = self._layout.encode(outlook) if outlook else 0

    def string_from(self, state: _State, player: int) -> str:
        if outlook := state._node.outlook(player):
            return outlook.key if self._exact else outlook.text
        return state._node.sample.players[player]


pyspiel.register_game(_TYPE, _Game)
