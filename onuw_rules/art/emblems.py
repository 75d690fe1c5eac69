"""A line drawing for each role and each family of tokens, and a hue for each team."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from math import cos, sin, tau
from random import Random
from typing import Any, NamedTuple

import yaml

TOKEN_HUE = 42
_SPARE_HUES = (60, 170)  # No team of the first boxes has one of these.
_FRAMES = (
    "M24 4q8 6 17 5v14q0 14-17 21Q7 37 7 23V9q9 1 17-5z",
    "M4 24a20 20 0 1 0 40 0a20 20 0 1 0-40 0",
    "M24 2l22 22-22 22L2 24z",
    "M24 3l18 10v22L24 45 6 35V13z",
    "M8 44V21a16 17 0 0 1 32 0v23z",
    "M8 4h32v41l-16-7-16 7z",
)


class Emblem(NamedTuple):
    """Two SVG paths on a square of 48: one to tint, and one to draw over it."""

    body: str
    lines: str


@cache
def _drawn() -> dict[str, Any]:
    return dict(yaml.safe_load(files(__package__).joinpath("emblems.yaml").read_text("utf-8")))


def drawn_roles() -> list[str]:
    return [*_drawn()["roles"]]


def of_role(role: str) -> Emblem:
    drawn = _drawn()["roles"]
    return Emblem(**drawn[role]) if role in drawn else crest(role)


def of_family(family: str) -> Emblem:
    drawn = _drawn()["families"]
    return Emblem(**drawn[family]) if family in drawn else crest(family)


def hue(team: str) -> int:
    return int(_drawn()["hues"].get(team) or Random(team).randint(*_SPARE_HUES))


def crest(id_: str) -> Emblem:
    """What a house role gets: a frame, and in it a rosette. An id always gives the same one."""
    dice = Random(id_)
    petals = dice.randint(3, 8)

    def at(petal: float, radius: float) -> str:
        angle = tau * petal / petals
        return f"{24 + radius * sin(angle):.1f} {23 - radius * cos(angle):.1f}"

    # A rounded petal, a pointed one, a bead and a ray.
    shapes: list[Callable[[int], str]] = [
        lambda n: f"M{at(n - 0.5, 4)}Q{at(n, 18)} {at(n + 0.5, 4)}",
        lambda n: f"M{at(n - 0.5, 4.5)}L{at(n, 11)}L{at(n + 0.5, 4.5)}",
        lambda n: _ring(at(n, 8), 2),
        lambda n: f"M{at(n, 5)}L{at(n, 11)}",
    ]
    rosette = "".join(map(dice.choice(shapes), range(petals)))
    return Emblem(dice.choice(_FRAMES), rosette + _ring(at(0, 0), 1))


def _ring(centre: str, radius: int) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{centre}m-{radius} 0{arc} {2 * radius} 0{arc} -{2 * radius} 0"


def tile(emblem: Emblem, hue: int, is_round: bool = False) -> str:
    """An SVG picture. It brings its own ground, and so suits a light page and a dark one."""
    ink, ground = f"hsl({hue}, 85%, 76%)", f"hsl({hue}, 40%, 19%)"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="56" height="56" viewBox="-8 -8 64 64">'
        f'<rect x="-8" y="-8" width="64" height="64" rx="{32 if is_round else 14}" '
        f'fill="{ground}"/>'
        f'<g fill="none" stroke="{ink}" stroke-width="1.8" stroke-linecap="round" '
        'stroke-linejoin="round">'
        f'<path d="{emblem.body}" fill="{ink}" fill-opacity=".2"/><path d="{emblem.lines}"/>'
        "</g></svg>\n"
    )
