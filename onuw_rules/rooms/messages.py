"""The messages that a phone may send. Nothing gets past here unless it has exactly this shape."""

import json
from typing import Any

from onuw_rules import RulesError
from onuw_rules.json_shapes import JsonShape, fits_fields
from onuw_rules.rooms.limits import MESSAGE_BYTES

Message = dict[str, Any]

SHAPES: dict[str, dict[str, JsonShape]] = {
    "create": {"name": str},
    "join": {"code": str, "name": str},
    "resume": {"code": str, "secret": str},
    "ping": {},
    "leave": {},
    "add-bot": {},
    "remove": {"name": str},
    "order": {"names": list[str]},
    "ruleset": {"ruleset": str},
    "options": {"options": dict[str, bool]},
    "deck": {"deck": list[str] | str | None},
    "times": {"discussion": int, "call": int},
    "deal": {},
    "ready": {},
    "tap": {"prompt": str, "word": str},
    "confirm": {"prompt": str},
    "claim": {"role": str},
    "vote": {"word": str},
    "hurry": {},
    "again": {},
}


def read(text: str | None) -> Message:
    if text is None:
        raise _bad("Send text, not bytes.")
    if len(text.encode()) > MESSAGE_BYTES:
        raise RulesError("too-long", f"A message has at most {MESSAGE_BYTES} bytes.")
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise _bad("A message is one JSON object.") from None
    if not isinstance(message, dict) or str(message.get("type")) not in SHAPES:
        raise _bad(f"A message has a type, one of: {', '.join(SHAPES)}.")
    shapes = {"type": str, **SHAPES[message["type"]]}
    if not fits_fields(message, shapes):
        raise _bad(f"A field is missing, extra or of the wrong type. Give: {', '.join(shapes)}.")
    return message


def _bad(message: str) -> RulesError:
    return RulesError("bad-message", message)
