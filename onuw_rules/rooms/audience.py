"""The phones of one room, and which of them is told what."""

import time
from collections.abc import Iterable
from itertools import product

from onuw_rules import in_language
from onuw_rules.rooms.phone import Phone
from onuw_rules.rooms.reclaims import Reclaims
from onuw_rules.rooms.room import Room, lock_for
from onuw_rules.rooms.round import OVER, Moment
from onuw_rules.rooms.screens import door, private, public, reveal
from onuw_rules.rooms.screens.door import Parting
from onuw_rules.text import message


class Audience:
    def __init__(self) -> None:
        self.phones: dict[str, Phone] = {}  # By the lock of their seat.
        self.reclaims = Reclaims()

    def present(self, room: Room) -> list[str]:
        """The people who have a seat and a phone."""
        return [seat.name for seat in room.seats if seat.lock in self.phones]

    def welcome(self, room: Room, phone: Phone, secret: str) -> None:
        phone.code, phone.secret, phone.lock = room.code, secret, lock_for(secret)
        if earlier := self.phones.get(phone.lock):
            earlier.dismiss(Parting("replaced", message("rooms.replaced")))
        self.phones[phone.lock] = phone
        _show_seat(room, phone)
        self.show(room)
        _show_last_game(room, [phone])
        _show_secrets(room, [phone])

    def drop(self, room: Room, phone: Phone) -> None:
        self.reclaims.drop(phone)
        if self.phones.get(phone.lock) is phone:
            del self.phones[phone.lock]
        self.show(room)

    def show(self, room: Room) -> None:
        """Send everyone the public facts that they lack."""
        asking = self.reclaims.seats_asked_for(room)
        for language, phones in _by_language(self.phones.values()).items():
            with in_language(language):
                frames = public.frames(room, self.phones, asking)
            for phone, frame in product(phones, frames):
                phone.show(frame)

    def follow(self, before: Room, room: Room, mover: Phone | None) -> None:
        """Tell of a change."""
        if (room.seats, room.waiting) != (before.seats, before.waiting):
            self._follow_the_seats(before, room, mover)
        self.show(room)
        if room.last_game != before.last_game:
            _show_last_game(room, self.phones.values())
        # Secrets go to everyone when the clock moves on, and otherwise to the mover alone.
        if _moment(room) != _moment(before):
            _show_secrets(room, self.phones.values())
        elif mover and mover.is_open:
            _show_secrets(room, [mover])

    def dismiss(self, why: Parting) -> None:
        self.reclaims.keep_only(())
        while self.phones:
            self.phones.popitem()[1].dismiss(why)

    def _follow_the_seats(self, before: Room, room: Room, mover: Phone | None) -> None:
        """Send away the phones whose seats are gone, and tell of any new name."""
        were, members = before.members, room.members
        self.reclaims.keep_only(members)
        for lock, phone in list(self.phones.items()):
            if lock not in members:
                why = left() if phone is mover else Parting("removed", message("rooms.removed"))
                self.phones.pop(lock).dismiss(seat_moved(room, phone.secret) or why)
            elif members[lock].name != were[lock].name:
                _show_seat(room, phone)


def left() -> Parting:
    return Parting("left", message("rooms.left"))


def seat_moved(room: Room, secret: str) -> Parting | None:
    """What to tell a phone, if its seat has gone to another."""
    is_moved = room.once_opened_by(secret)
    return Parting("seat-moved", message("rooms.seat-moved")) if is_moved else None


def _show_seat(room: Room, phone: Phone) -> None:
    name = room.members[phone.lock].name
    phone.send(door.seated(room.code, name, phone.secret, phone.page, time.time()))


def _by_language(phones: Iterable[Phone]) -> dict[str, list[Phone]]:
    found: dict[str, list[Phone]] = {}
    for phone in phones:
        found.setdefault(phone.language, []).append(phone)
    return found


def _show_last_game(room: Room, phones: Iterable[Phone]) -> None:
    if not room.last_game:
        return
    for language, readers in _by_language(phones).items():
        with in_language(language):
            frame = reveal.last_game(room.last_game)
        for phone in readers:
            phone.show(frame)


def _show_secrets(room: Room, phones: Iterable[Phone]) -> None:
    round_, members = room.round, room.members
    for language, readers in _by_language(phones).items():
        with in_language(language):
            ended = reveal.reveal(round_.hosted) if round_ and round_.stage == OVER else None
            for phone in readers:
                person = members[phone.lock]
                # One who waits may have the name of a bot that is playing.
                played = None if person in room.waiting else round_
                phone.send(ended or private.you(played, person.name))


def _moment(room: Room) -> Moment | None:
    return room.round.moment if room.round else None
