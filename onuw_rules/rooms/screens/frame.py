"""A frame, as it is sent."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple


class Frame(NamedTuple):
    type: str
    text: str


def frame(type_: str, fields: Mapping[str, Any]) -> Frame:
    return Frame(type_, json.dumps({"type": type_, **fields}, separators=(",", ":")))
