"""The messages that a phone may send. Nothing gets past here unless it has exactly this shape."""

import json
from typing import Any

from onuw_rules import RulesError
from onuw_rules.rooms.limits import MESSAGE_BYTES

Message = dict[str, Any]

# A field is of one type, a list of one shape, a mapping to one shape, or any of a tuple of shapes.
SHAPES: dict[str, dict[str, Any]] = {
    "create": {"name": str},
    "join": {"code": str, "name": str},
    "resume": {"code": str, "secret": str},
    "ping": {},
    "leave": {},
    "add-bot": {},
    "remove": {"name": str},
    "order": {"names": [str]},
    "ruleset": {"ruleset": str},
    "options": {"options": {str: bool}},
    "deck": {"deck": ([str], str, type(None))},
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
    if message.keys() != shapes.keys() or not all(_fits(message[k], shapes[k]) for k in shapes):
        raise _bad(f"A field is missing, extra or of the wrong type. Give: {', '.join(shapes)}.")
    return message


def _fits(value: Any, shape: Any) -> bool:
    match shape:
        case tuple():
            return any(_fits(value, each) for each in shape)
        case list():
            return type(value) is list and all(_fits(item, shape[0]) for item in value)
        case dict():
            return type(value) is dict and all(_fits(item, shape[str]) for item in value.values())
    return type(value) is shape


def _bad(message: str) -> RulesError:
    return RulesError("bad-message", message)
