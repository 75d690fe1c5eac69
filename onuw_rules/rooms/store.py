"""Rooms on disk: one SQLite file, with a row for each."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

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
                is_new = _check(self._db, path)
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


def _check(db: sqlite3.Connection, path: Path) -> bool:
    """Refuse any file but our own, before a byte is written. Is it still empty?"""
    # The newer ways to ask these need a later SQLite than Python does.
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if not (application or version or tables):
        return True
    if application != APPLICATION:
        raise _unusable(message("rooms.foreign-database", path=str(path)))
    if version > VERSION:
        problem = message("rooms.newer-database", path=str(path), version=version)
        raise RulesError("newer-database", problem, version=version)
    if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise _unusable(message("rooms.damaged-database", path=str(path)))
    db.execute("SELECT code, touched, state FROM rooms LIMIT 0")
    return False


def _failed(path: Path, cause: object) -> RulesError:
    return _unusable(message("rooms.unusable-database", path=str(path), cause=str(cause)))


def _unusable(problem: Message) -> RulesError:
    return RulesError("bad-database", problem)
