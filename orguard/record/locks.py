"""Which process is watching each room of a record.

A lock is an empty file beside the record, held through SQLite, whose locks work on every platform and end with
their process.
"""

import sqlite3
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from orguard.errors import OrguardError
from orguard.record.schema import make_private_file

# Long enough for another process that is only looking at the lock.
PATIENCE_S = 0.5


class RoomTakenError(OrguardError):
    """Another process is watching the room."""


class RoomLocks:
    """The locks that this process holds."""

    def __init__(self, record: Path) -> None:
        self._record = record.resolve()
        self._held: dict[str, sqlite3.Connection] = {}

    def take(self, rooms: Iterable[str]) -> None:
        """Hold the rooms until `release`. A lock that cannot be made, on a read-only disk say, stops nothing."""
        for room in rooms:
            if room not in self._held and (lock := self._lock(room, PATIENCE_S)):
                self._held[room] = lock

    def is_taken(self, room: str) -> bool:
        try:
            if lock := self._lock(room, 0):
                lock.close()
        except RoomTakenError:
            return True
        return False

    def release(self) -> None:
        while self._held:
            self._held.popitem()[1].close()

    def _lock(self, room: str, patience_s: float) -> sqlite3.Connection | None:
        digest = sha256(room.encode(errors="backslashreplace")).hexdigest()[:16]
        path, lock = self._record.with_name(f".{self._record.name}.{digest}.lock"), None
        try:
            make_private_file(path)
            lock = sqlite3.connect(path, patience_s, isolation_level=None, check_same_thread=False)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            if lock:
                lock.close()
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                return None
            raise RoomTakenError(
                f"{room}: another orguard is already watching this room, with the record {self._record}; "
                "stop that one first"
            ) from None
        return lock
