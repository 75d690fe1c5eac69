"""What a host keeps besides its game, and how that is saved."""

import json
from collections.abc import Mapping
from types import NoneType
from typing import NamedTuple

from attrs import frozen

from onuw_rules.game import saves
from onuw_rules.game.arguments import seconds
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Choice
from onuw_rules.json_shapes import JsonShape, fits_fields
from onuw_rules.text import message
from onuw_rules.types import Stage

FORMAT = 1
DUSK = -1  # In place of a call.

_SHAPES: dict[str, JsonShape] = {
    "format": int,
    "id": str,
    "pace": list[int | float],
    "game": str,
    "opening": str | NoneType,
    "stage": str,
    "ends": int | float | NoneType,
    "length": int | float,
    "call": int,
    "turn": int,
    "pointed": dict[str, list[str]],
    "held": dict[str, list[str]],
    "timed-out": list[str],
}


class Pace(NamedTuple):
    """The seconds for each stage."""

    dusk: float
    turn: float
    day: float
    after: float


@frozen(kw_only=True)
class State:
    id: str
    pace: Pace
    game: Game
    opening: Game  # The game as this turn of the night began.
    stage: Stage
    ends: float | None
    length: float
    call: int = DUSK
    turn: int = 0
    pointed: Mapping[str, Choice] = {}  # Taps that are no answer yet, by the game's prompt id.
    held: Mapping[str, Choice] = {}  # By player. The game's votes are final, so they wait here.
    timed_out: tuple[str, ...] = ()  # The game's ids of those prompts.


def write(state: State) -> str:
    save = {
        "format": FORMAT,
        "id": state.id,
        "pace": state.pace,
        "game": state.game.to_json(),
        "opening": None if state.opening == state.game else state.opening.to_json(),
        "stage": state.stage,
        "ends": state.ends,
        "length": state.length,
        "call": state.call,
        "turn": state.turn,
        "pointed": state.pointed,
        "held": state.held,
        "timed-out": state.timed_out,
    }
    return json.dumps(save, separators=(",", ":"))


def read(text: str | bytes) -> State:
    save = saves.parsed(text, FORMAT, of_a_host=True)
    if not fits_fields(save, _SHAPES) or len(save["pace"]) != len(Pace._fields):
        raise saves.damaged(message("saves.wrong-shape"))
    game = Game.from_json(save["game"])
    with saves.replaying():
        state = State(
            id=save["id"],
            pace=Pace(*(seconds(each, "pace", least=0) for each in save["pace"])),
            game=game,
            opening=game if save["opening"] is None else Game.from_json(save["opening"]),
            stage=save["stage"],
            ends=None if save["ends"] is None else seconds(save["ends"], "ends"),
            length=seconds(save["length"], "length", least=0),
            call=save["call"],
            turn=save["turn"],
            pointed={id_: tuple(words) for id_, words in save["pointed"].items()},
            held={player: tuple(words) for player, words in save["held"].items()},
            timed_out=tuple(save["timed-out"]),
        )
    if not _fits_together(state):
        raise saves.damaged(message("saves.mismatched"))
    return state


def _fits_together(state: State) -> bool:
    game, stage = state.game, state.stage
    asked = {prompt.player: prompt for prompt in game.prompts}
    kinds = {prompt.kind for prompt in game.prompts}
    is_in_step = {
        "dusk": state.call == DUSK,
        "night": 0 <= state.call < len(game.calls),
        "day": bool(kinds) and kinds <= {"day", "vote"},
        "after": kinds == {"after"},
        "over": not kinds,
    }
    return (
        is_in_step.get(stage, False)
        and (state.ends is None) == (stage == "over")
        and state.opening.dealt == game.dealt
        and all(who in asked and asked[who].accepts(words) for who, words in state.held.items())
    )
