"""A frame, as it is sent."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple


class Frame(NamedTuple):
    type: str
    text: str


def frame(type_: str, fields: Mapping[str, Any]) -> Frame:
    text = json.dumps({"type": type_, **fields}, separators=(",", ":"), ensure_ascii=False)
    return Frame(type_, text.encode(errors="backslashreplace").decode())  # UTF-8 has no surrogates.
