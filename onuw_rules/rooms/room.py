"""A room: who sits where, who is host, and the round being played. Immutable, like a `Game`."""

import hashlib
import secrets
from typing import Any

from attrs import asdict, frozen

from onuw_rules import Game, Rules
from onuw_rules.rooms.round import Round
from onuw_rules.rooms.settings import Settings

LOBBY = "lobby"


@frozen
class Seat:
    """`lock` is the hash of the secret that opens the seat. A bot's seat has none."""

    name: str
    lock: str | None = None
    is_vacated: bool = False  # Its person left in mid-game, and a bot only finishes that game.
    old_lock: str | None = None  # That of the phone from which the seat was last moved.
    moves_allowed_by: tuple[str, ...] = ()  # Who allowed each move since the last game ended.


@frozen
class Room:
    code: str
    host: str
    settings: Settings
    seats: tuple[Seat, ...] = ()
    round: Round | None = None
    waiting: tuple[Seat, ...] = ()  # Those who watch, and are seated as soon as they can be.
    absent_host: str | None = None  # The host stands in for them, until they are back.
    last_game: str | None = None  # The saved `Host` of the last game that was finished.
    was_called_off: bool = False

    @property
    def stage(self) -> str:
        return self.round.stage if self.round else LOBBY

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[str]:
        """Those with a seat who are not bots."""
        return [seat.name for seat in self.seats if seat.lock]

    @property
    def bots(self) -> list[str]:
        return [seat.name for seat in self.seats if not seat.lock]

    @property
    def members(self) -> dict[str, Seat]:
        """Every person, seated or waiting, by their lock. No two have the same name."""
        return {seat.lock: seat for seat in (*self.seats, *self.waiting) if seat.lock}

    @property
    def cards(self) -> tuple[str, ...]:
        return self.settings.cards(len(self.seats))

    @property
    def capacity(self) -> int:
        return self.settings.rules.players[-1]

    def opened_by(self, secret: str) -> Seat | None:
        return next((seat for seat in self.members.values() if _opens(secret, seat.lock)), None)

    def once_opened_by(self, secret: str) -> Seat | None:
        return next((seat for seat in self.members.values() if _opens(secret, seat.old_lock)), None)

    def shuffle(self) -> Game:
        self.settings.check_cards()
        return Game.deal(self.names, self.settings.deck_in_use, rules=self.settings.rules)

    def to_dict(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "host": self.host,
            "settings": self.settings.to_dict(),
            "seats": [asdict(seat) for seat in self.seats],
            "round": self.round and self.round.to_dict(),
            "waiting": [asdict(seat) for seat in self.waiting],
            "absent-host": self.absent_host,
            "last-game": self.last_game,
            "called-off": self.was_called_off,
        }

    @staticmethod
    def from_dict(saved: dict[str, Any], rules: Rules) -> "Room":
        return Room(
            code=saved["code"],
            host=saved["host"],
            settings=Settings.from_dict(saved["settings"], rules),
            seats=tuple(map(_seat, saved["seats"])),
            round=saved["round"] and Round.from_dict(saved["round"]),
            waiting=tuple(map(_seat, saved["waiting"])),
            absent_host=saved["absent-host"],
            last_game=saved["last-game"],
            was_called_off=saved["called-off"],
        )


def lock_for(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _opens(secret: str, lock: str | None) -> bool:
    return lock is not None and secrets.compare_digest(lock, lock_for(secret))


def _seat(saved: dict[str, Any]) -> Seat:
    return Seat(**{**saved, "moves_allowed_by": tuple(saved.get("moves_allowed_by", ()))})
