"""The frames about a connection and its seat."""

from functools import lru_cache
from typing import NamedTuple

import segno

from onuw_rules.rooms.screens.frame import Frame, frame
from onuw_rules.text import Message, say


class Parting(NamedTuple):
    """Why a phone is sent away. It is put into words for each, in that phone's language."""

    kind: str
    told: Message


def seated(code: str, name: str, secret: str, page: str, now: float) -> Frame:
    link = f"{page}#{code}"
    seat = {"code": code, "name": name, "secret": secret}
    return frame("seated", {**seat, "link": link, "qr": _qr(link), "now": now})


def asked(name: str, pin: str) -> Frame:
    return frame("asked", {"name": name, "pin": pin})


def unseated(why: Parting) -> Frame:
    return frame("unseated", {"kind": why.kind, "message": say(why.told)})


def pong(now: float) -> Frame:
    return frame("pong", {"now": now})


@lru_cache(maxsize=512)
def _qr(link: str) -> str:
    return segno.make_qr(link).png_data_uri(border=4, dark="#14122b", light="#f3e9d2")
