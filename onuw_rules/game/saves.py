"""Saved games: the house files, the deal, the choices and the luck. Opening one replays it."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from types import NoneType
from typing import Any

from onuw_rules.engine.setup import Revision
from onuw_rules.errors import RulesError, Where
from onuw_rules.game.records import Record
from onuw_rules.game.rules import Rules, compiled
from onuw_rules.json_shapes import JsonShape, fits_fields
from onuw_rules.reading.documents import MAX_BYTES
from onuw_rules.text import Message, message

FORMAT = int(Revision.LATEST)
MAX_SAVE = 16 * MAX_BYTES

_SHAPES: dict[str, JsonShape] = {
    "format": int,
    "ruleset": str,
    "options": dict[str, bool],
    "house": list[list[str]],
    "players": list[str],
    "cards": list[str],
    "piles": dict[str, list[str]],
    "choices": list[list[list[str]]],
}
# Formats 1 and 2 have neither of these.
_CHANCE: dict[str, JsonShape] = {"seed": str | NoneType, "chance": list[list[str]]}
_IF_ANY: dict[str, JsonShape] = {"announced": dict[str, list[str]], "names": dict[str, str]}


def write(rules: Rules, record: Record) -> str:
    save = {
        "format": int(record.revision),
        "ruleset": rules.ruleset,
        "options": rules.options,
        "house": [[id_, text] for id_, text, _ in rules._house],
        "players": record.players,
        "cards": record.cards,
        "piles": dict(record.piles),
        "choices": record.choices,
    }
    if record.revision > Revision.SECOND:
        save |= {"seed": record.seed, "chance": record.chance}
    if record.announced:
        save["announced"] = dict(record.announced)
    if record.names:
        save["names"] = dict(record.names)
    return json.dumps({**save, "checksum": _checksum(save)}, separators=(",", ":"))


def parsed(text: str | bytes, latest: int, of_a_host: bool = False) -> dict[str, Any]:
    """The save of a game or of a host, if its format is not beyond the `latest`."""
    if not isinstance(text, str | bytes) or len(text) > MAX_SAVE:
        raise damaged(message("saves.not-text"))
    try:
        save = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise damaged(message("saves.not-json")) from None
    if not isinstance(save, dict) or type(save.get("format")) is not int:
        raise damaged(message("saves.no-format"))
    if ("checksum" if of_a_host else "game") in save:  # Only the other sort has that key.
        raise RulesError(
            "wrong-file", message("saves.of-a-game" if of_a_host else "saves.of-a-host")
        )
    if save["format"] > latest:
        problem = message("saves.newer", format=save["format"])
        raise RulesError("newer-save", problem, format=save["format"])
    return save


def read(text: str | bytes) -> tuple[Rules, Record]:
    save = parsed(text, FORMAT)
    checksum = save.pop("checksum", None)
    shapes = _SHAPES | _CHANCE if save["format"] > Revision.SECOND else _SHAPES
    shapes = shapes | {key: shape for key, shape in _IF_ANY.items() if key in save}
    if save["format"] < 1 or not fits_fields(save, shapes):
        raise damaged(message("saves.wrong-shape"))
    if checksum != _checksum(save):
        raise damaged(message("saves.wrong-checksum"))
    chance = tuple(map(tuple, save.get("chance", [[]] * len(save["players"]))))
    if (
        not len(save["choices"]) == len(chance) == len(save["players"])
        or len(set(save["players"])) != len(save["players"])
        or any(len(f) != 2 for f in save["house"])
    ):
        raise damaged(message("saves.mismatched"))
    with replaying():
        house = tuple((id_, text, Where(f"{id_}.yaml", 1)) for id_, text in save["house"])
        rules = compiled(house, save["ruleset"], tuple(save["options"].items()))
    piles = tuple((pile, tuple(tokens)) for pile, tokens in save["piles"].items())
    choices = tuple(tuple(map(tuple, each)) for each in save["choices"])
    players, cards = tuple(save["players"]), tuple(save["cards"])
    announced = tuple((role, tuple(words)) for role, words in save.get("announced", {}).items())
    seed, revision = save.get("seed"), Revision(save["format"])
    names = tuple(save.get("names", {}).items())
    return rules, Record(players, cards, piles, choices, seed, chance, announced, revision, names)


@contextmanager
def replaying() -> Iterator[None]:
    """Whatever the rules refuse in a save is damage."""
    try:
        yield
    except RulesError as error:
        raise damaged(message("saves.refused", faults=str(error))) from None


def _checksum(save: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(save, sort_keys=True).encode()).hexdigest()


def damaged(problem: Message) -> RulesError:
    return RulesError("damaged-save", problem)
