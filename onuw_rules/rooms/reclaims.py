"""Phones that have lost a seat's secret, and ask for the seat back."""

import secrets
from collections.abc import Container
from typing import NamedTuple

from onuw_rules import RulesError
from onuw_rules.rooms.limits import MOST_RECLAIMS
from onuw_rules.rooms.phone import Phone
from onuw_rules.rooms.room import Room, Seat
from onuw_rules.rooms.screens.door import Parting
from onuw_rules.text import message

PINS = range(1000, 10000)


class Reclaim(NamedTuple):
    phone: Phone
    lock: str  # That of the seat, as it was when the phone asked.
    secret: str  # What is to open the seat from now on.


class Reclaims:
    """Each has a pin that its phone shows, so that the host can see who is asking."""

    def __init__(self) -> None:
        self._by_pin: dict[str, Reclaim] = {}

    def add(self, reclaim: Reclaim) -> str:
        if len(self._by_pin) >= MOST_RECLAIMS:
            problem = message("rooms.too-many-reclaims", limit=MOST_RECLAIMS)
            raise RulesError("too-many-reclaims", problem)
        while (pin := str(secrets.choice(PINS))) in self._by_pin:
            pass
        self._by_pin[pin] = reclaim
        return pin

    def for_judging(self, judge: Seat, pin: str, room: Room) -> Reclaim:
        """The one with this pin. Only the host may answer it, or whoever has the seat now."""
        if pin not in self._by_pin:
            raise RulesError("not-asked", message("rooms.not-asked"))
        if judge.name != room.host and judge.lock != self._by_pin[pin].lock:
            raise RulesError("not-host", message("rooms.not-host", host=room.host))
        return self._by_pin[pin]

    def drop(self, phone: Phone) -> None:
        self._by_pin = {pin: each for pin, each in self._by_pin.items() if each.phone is not phone}

    def keep_only(self, locks: Container[str]) -> None:
        """Refuse those for any other seat."""
        for reclaim in list(self._by_pin.values()):
            if reclaim.lock not in locks:
                self.refuse(reclaim)

    def refuse(self, reclaim: Reclaim) -> None:
        self.drop(reclaim.phone)
        reclaim.phone.dismiss(Parting("denied", message("rooms.denied")))

    def seats_asked_for(self, room: Room) -> dict[str, str]:
        """Their names, by pin."""
        return {pin: room.members[each.lock].name for pin, each in self._by_pin.items()}
