"""The messages that a phone may send. Nothing gets past here unless it has exactly this shape."""

import json
from typing import Any

from onuw_rules import RulesError
from onuw_rules.json_shapes import JsonShape, fits_fields
from onuw_rules.rooms.limits import MESSAGE_BYTES
from onuw_rules.text import Phrase, commas, message

Request = dict[str, Any]

SHAPES: dict[str, dict[str, JsonShape]] = {
    "create": {"name": str},
    "join": {"code": str, "name": str},
    "resume": {"code": str, "secret": str},
    "enter": {"code": str, "name": str, "secret": str},
    "reclaim": {"code": str, "name": str, "secret": str},
    "ping": {},
    "leave": {},
    "rename": {"name": str},
    "allow": {"pin": str},
    "deny": {"pin": str},
    "add-bot": {},
    "remove": {"name": str},
    "order": {"names": list[str]},
    "hand-over": {"name": str},
    "ruleset": {"ruleset": str},
    "options": {"options": dict[str, bool]},
    "deck": {"deck": list[str] | str | None},
    "put-in": {"role": str},
    "take-out": {"role": str},
    "suggest": {"deck": str, "players": int},
    "times": {"discussion": int, "call": int},
    "deal": {},
    "ready": {},
    "tap": {"prompt": str, "word": str},
    "confirm": {"prompt": str},
    "claim": {"role": str},
    "story": {"answers": list[list[str]] | None},
    "tell": {"answers": list[list[str]] | None},
    "vote": {"word": str},
    "hurry": {},
    "call-off": {},
    "again": {},
}


def read(text: str | None) -> Request:
    if text is None:
        raise _bad(message("rooms.not-text"))
    if len(text.encode()) > MESSAGE_BYTES:
        raise RulesError("too-long", message("rooms.too-long", limit=MESSAGE_BYTES))
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        raise _bad(message("rooms.not-json")) from None
    if not isinstance(request, dict) or str(request.get("type")) not in SHAPES:
        raise _bad(message("rooms.unknown-type", types=commas(SHAPES)))
    shapes = {"type": str, **SHAPES[request["type"]]}
    if not fits_fields(request, shapes):
        raise _bad(message("rooms.wrong-fields", fields=commas(shapes)))
    return request


def _bad(problem: Phrase) -> RulesError:
    return RulesError("bad-message", problem)
