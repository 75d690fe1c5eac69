"""A room: who sits where, who is host, and the round being played. Immutable, like a `Game`."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Any

from attrs import asdict, evolve, frozen

from onuw_rules import Game, Rules, RulesError
from onuw_rules.rooms.limits import LONGEST_NAME, MOST_SEATS
from onuw_rules.rooms.round import Round
from onuw_rules.rooms.settings import Settings
from onuw_rules.text import message

LOBBY = "lobby"


@frozen
class Seat:
    """`lock` is the hash of the secret that opens the seat. A bot's seat has none."""

    name: str
    lock: str | None = None


@frozen
class Room:
    code: str
    host: str
    settings: Settings
    seats: tuple[Seat, ...] = ()
    round: Round | None = None

    @property
    def stage(self) -> str:
        return self.round.stage if self.round else LOBBY

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.lock]

    @property
    def bots(self) -> list[str]:
        return [seat.name for seat in self.seats if not seat.lock]

    @property
    def cards(self) -> tuple[str, ...]:
        return self.settings.cards(len(self.seats))

    @property
    def capacity(self) -> int:
        return min(MOST_SEATS, self.settings.rules.players[-1])

    def owner_of(self, secret: str) -> str | None:
        lock = _lock(secret)
        opened = (s.name for s in self.seats if s.lock and secrets.compare_digest(s.lock, lock))
        return next(opened, None)

    def seating(self, name: str, secret: str | None = None) -> "Room":
        if self.round:
            raise RulesError("game-under-way", message("rooms.game-under-way"))
        if len(self.seats) >= self.capacity:
            raise RulesError("room-full", message("rooms.room-full", capacity=self.capacity))
        _check_name(name, self.names, self.settings.rules)
        return evolve(self, seats=(*self.seats, Seat(name, _lock(secret) if secret else None)))

    def without(self, name: str) -> "Room":
        """In mid-game the seat has to stay, so a bot takes it."""
        if name not in self.names:
            raise RulesError("unknown-player", message("rooms.unknown-player"))
        seats = (Seat(name) if seat.name == name else seat for seat in self.seats)
        room = evolve(self, seats=tuple(s for s in seats if self.round or s.name != name))
        return evolve(room, host=room.people[0]) if name == self.host and room.people else room

    def ordered(self, names: Sequence[str]) -> "Room":
        if sorted(names) != sorted(self.names):
            raise RulesError("bad-order", message("rooms.bad-order"))
        return evolve(self, seats=tuple(sorted(self.seats, key=lambda s: names.index(s.name))))

    def shuffle(self) -> Game:
        return Game.deal(self.names, self.settings.deck, rules=self.settings.rules)

    def to_dict(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "host": self.host,
            "settings": self.settings.to_dict(),
            "seats": [asdict(seat) for seat in self.seats],
            "round": self.round and self.round.to_dict(),
        }

    @staticmethod
    def from_dict(saved: dict[str, Any], rules: Rules) -> "Room":
        return Room(
            saved["code"],
            saved["host"],
            Settings.from_dict(saved["settings"], rules),
            tuple(Seat(**seat) for seat in saved["seats"]),
            saved["round"] and Round.from_dict(saved["round"]),
        )


def _lock(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _check_name(name: str, seated: Sequence[str], rules: Rules) -> None:
    if len(name) > LONGEST_NAME:
        raise RulesError("bad-name", message("rooms.long-name", limit=LONGEST_NAME))
    for fault in rules.check_names([*seated, name]):
        if fault.data["name"] == name:  # A stored room may have look-alikes in it already.
            raise fault
