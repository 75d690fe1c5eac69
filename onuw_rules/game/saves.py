"""Saved games: the house files, the deal and the choices. Opening one replays it."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from onuw_rules.errors import RulesError, Where
from onuw_rules.game.records import Record
from onuw_rules.game.rules import Rules, compiled
from onuw_rules.json_shapes import JsonShape, fits_fields
from onuw_rules.reading.documents import MAX_BYTES

FORMAT = 2
# Format 1 has the same keys. In its games a group still saw a sleeper of its own kind who never
# wakes, so its choices may fit only that rule.
_WAKERS_ONLY = 1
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


def write(rules: Rules, record: Record) -> str:
    save = {
        "format": _WAKERS_ONLY if record.wakers_only else FORMAT,
        "ruleset": rules.ruleset,
        "options": rules.options,
        "house": [[id_, text] for id_, text, _ in rules._house],
        "players": record.players,
        "cards": record.cards,
        "piles": dict(record.piles),
        "choices": record.choices,
    }
    return json.dumps({**save, "checksum": _checksum(save)}, separators=(",", ":"))


def read(text: str | bytes) -> tuple[Rules, Record]:
    if not isinstance(text, str | bytes) or len(text) > MAX_SAVE:
        raise _damaged("it is not JSON text of at most 16 MB")
    try:
        save = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise _damaged("it is not valid JSON, and may have been cut short") from None
    if not isinstance(save, dict) or type(save.get("format")) is not int:
        raise _damaged("it has no format version")
    if save["format"] > FORMAT:
        message = f"This save has format {save['format']}, which is newer. Upgrade onuw-rules."
        raise RulesError("newer-save", message, format=save["format"])
    checksum = save.pop("checksum", None)
    if save["format"] < 1 or not fits_fields(save, _SHAPES):
        raise _damaged("its keys or values are not those of a saved game")
    if checksum != _checksum(save):
        raise _damaged("its checksum does not match, so it was changed after it was saved")
    if (
        len(save["choices"]) != len(save["players"])
        or len(set(save["players"])) != len(save["players"])
        or any(len(f) != 2 for f in save["house"])
    ):
        raise _damaged("its lists do not fit together")
    with replaying():
        house = tuple((id_, text, Where(f"{id_}.yaml", 1)) for id_, text in save["house"])
        rules = compiled(house, save["ruleset"], tuple(save["options"].items()))
    piles = tuple((pile, tuple(tokens)) for pile, tokens in save["piles"].items())
    choices = tuple(tuple(map(tuple, each)) for each in save["choices"])
    players, cards = tuple(save["players"]), tuple(save["cards"])
    return rules, Record(players, cards, piles, choices, save["format"] == _WAKERS_ONLY)


@contextmanager
def replaying() -> Iterator[None]:
    """Whatever the rules refuse in a save is damage."""
    try:
        yield
    except RulesError as error:
        raise _damaged(f"the rules refuse it ({error})") from None


def _checksum(save: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(save, sort_keys=True).encode()).hexdigest()


def _damaged(how: str) -> RulesError:
    return RulesError("damaged-save", f"This save is damaged: {how}. Use an untouched copy.")
