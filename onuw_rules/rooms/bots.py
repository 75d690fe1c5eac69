"""The bots in a room's empty seats. Each is given its own view and the table talk, no more."""

from collections.abc import Iterable
from contextlib import suppress

from onuw_rules import Claim, RulesError, TalkingBot, View
from onuw_rules.rooms.room import Room
from onuw_rules.rooms.round import Choice, Round

NAMES = ("Ash", "Bramble", "Clover", "Fern", "Hazel", "Ivy", "Moss", "Rowan", "Sorrel", "Wren")


def with_bot(room: Room) -> Room:
    *likely, last = NAMES
    for name in likely:
        with suppress(RulesError):
            return room.seating(name)
    return room.seating(last)


def night_choice(room: Room, view: View) -> Choice | None:
    return TalkingBot().choose(view, {}) if view.player in room.bots else None


def claims(round_: Round, bots: Iterable[str]) -> dict[str, Claim]:
    """Slow: keep it off the event loop."""
    said: dict[str, Claim] = {}
    for bot in bots:
        if claim := TalkingBot().claim(round_.view(bot), {**round_.claims, **said}):
            said[bot] = claim
    return said


def votes(round_: Round, bots: Iterable[str]) -> dict[str, Choice]:
    """Slow: keep it off the event loop."""
    return {bot: TalkingBot().choose(round_.view(bot), round_.claims) for bot in bots}
