"""Rooms on disk: one SQLite file, with a row for each."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from onuw_rules import Rules, RulesError
from onuw_rules.rooms.migration import migrated
from onuw_rules.rooms.room import Room
from onuw_rules.text import Message, message

APPLICATION = int.from_bytes(b"ONUW")
VERSION = 3
SCHEMA = f"""
    BEGIN;
    CREATE TABLE rooms (code TEXT PRIMARY KEY, touched REAL NOT NULL, state TEXT NOT NULL);
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""

log = logging.getLogger(__name__)


class Store:
    def __init__(self, path: Path) -> None:
        try:
            with ExitStack() as opened:
                if not path.exists():
                    path.touch(mode=0o600)  # It holds everybody's cards.
                self._db = opened.enter_context(closing(_connect(path)))
                is_new = _is_empty(self._db)
                if not is_new:
                    _check(self._db, path)
                # The lock has a file of its own, so that a backup can still read the database.
                lock = opened.enter_context(closing(_connect(Path(f"{path.resolve()}-lock"))))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                # A commit then outlives the process, without a wait for the disk at each move.
                self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
                if is_new:
                    self._db.executescript(SCHEMA)
                self._db.execute(f"PRAGMA user_version = {VERSION}")
                self._opened = opened.pop_all()
        except OSError as error:
            raise _failed(path, error.strerror) from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise _unusable(message("rooms.database-in-use", path=str(path))) from None
            raise _failed(path, error) from None

    def rooms(self, rules: Rules, since: float) -> Iterator[tuple[Room, float]]:
        """The rooms that were touched since then, and when. The others are dropped."""
        self._db.execute("DELETE FROM rooms WHERE touched < ?", (since,))
        for code, touched, state in self._db.execute("SELECT * FROM rooms").fetchall():
            try:
                yield Room.from_dict(migrated(json.loads(state)), rules), touched
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                log.warning("Room %r is damaged, and stays closed: %r", code, error)

    def save(self, room: Room, now: float) -> None:
        self._write(
            "REPLACE INTO rooms VALUES (?, ?, ?)", room.code, now, json.dumps(room.to_dict())
        )

    def delete(self, code: str) -> None:
        self._write("DELETE FROM rooms WHERE code = ?", code)

    def close(self) -> None:
        self._opened.close()

    def _write(self, statement: str, *values: object) -> None:
        try:
            self._db.execute(statement, values)
        except sqlite3.Error as error:
            log.error("The database cannot be written: %s", error)
            raise RulesError("not-saved", message("rooms.not-saved")) from None


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=0.2, isolation_level=None)


def _is_empty(db: sqlite3.Connection) -> bool:
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    return not (tables or _pragma(db, "application_id") or _pragma(db, "user_version"))


def _pragma(db: sqlite3.Connection, name: str) -> Any:
    # The newer way to ask, with SELECT, needs a later SQLite than Python does.
    return db.execute(f"PRAGMA {name}").fetchone()[0]


def _check(db: sqlite3.Connection, path: Path) -> None:
    """Refuse any file but our own, before a byte is written."""
    if _pragma(db, "application_id") != APPLICATION:
        raise _unusable(message("rooms.foreign-database", path=str(path)))
    if (version := _pragma(db, "user_version")) > VERSION:
        problem = message("rooms.newer-database", path=str(path), version=version)
        raise RulesError("newer-database", problem, version=version)
    if _pragma(db, "quick_check") != "ok":
        raise _unusable(message("rooms.damaged-database", path=str(path)))
    db.execute("SELECT code, touched, state FROM rooms LIMIT 0")  # It raises if any is missing.


def _failed(path: Path, cause: object) -> RulesError:
    return _unusable(message("rooms.unusable-database", path=str(path), cause=str(cause)))


def _unusable(problem: Message) -> RulesError:
    return RulesError("bad-database", problem)
