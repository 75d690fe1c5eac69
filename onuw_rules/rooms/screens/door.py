"""The frames about a connection and its seat."""

from functools import lru_cache

import segno

from onuw_rules import RulesError
from onuw_rules.rooms.screens.frame import Frame, frame


def seated(code: str, name: str, secret: str, page: str, now: float) -> Frame:
    link = f"{page}#{code}"
    seat = {"code": code, "name": name, "secret": secret}
    return frame("seated", {**seat, "link": link, "qr": _qr(link), "now": now})


def asked(name: str, pin: str) -> Frame:
    return frame("asked", {"name": name, "pin": pin})


def unseated(why: RulesError) -> Frame:
    return frame("unseated", {"kind": why.kind, "message": why.message})


def pong(now: float) -> Frame:
    return frame("pong", {"now": now})


@lru_cache(maxsize=512)
def _qr(link: str) -> str:
    return segno.make_qr(link).png_data_uri(border=4, dark="#14122b", light="#f3e9d2")
