"""Which names a room takes, and those that it gives to bots."""

from collections.abc import Iterable, Iterator
from itertools import count

from onuw_rules import Rules, RulesError
from onuw_rules.rooms.limits import LONGEST_NAME
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.text import message

BOT_NAMES = (
    *("Ash", "Bramble", "Clover", "Fern", "Hazel", "Ivy", "Moss", "Rowan", "Sorrel", "Wren"),
    *("Alder", "Birch", "Cedar", "Elm", "Flax", "Gorse", "Juniper", "Larch", "Nettle", "Yarrow"),
)


def check(name: str, others: Iterable[Seat], rules: Rules) -> None:
    if len(name) > LONGEST_NAME:
        raise RulesError("bad-name", message("rooms.long-name", limit=LONGEST_NAME))
    for fault in rules.check_names([*(seat.name for seat in others), name]):
        if fault.data["name"] == name:  # A stored room may have look-alikes in it already.
            raise fault


def namesake(name: str, seats: Iterable[Seat], rules: Rules) -> Seat | None:
    """The seat whose name is this one, or could be taken for it."""
    check(name, (), rules)
    return next((seat for seat in seats if rules.check_names([seat.name, name])), None)


def for_a_bot(room: Room, *reserved: str) -> str:
    taken, rules = (*room.seats, *room.waiting, *map(Seat, reserved)), room.settings.rules
    return next(name for name in _bot_names() if not namesake(name, taken, rules))


def _bot_names() -> Iterator[str]:
    yield from BOT_NAMES
    for number in count(2):
        yield from (f"{name} {number}" for name in BOT_NAMES)
