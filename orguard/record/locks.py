"""Which process is watching each room of a record. A lock is an empty file beside it, and ends with its process."""

from hashlib import sha256
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from orguard.errors import OrguardError

# Long enough to outlast `is_taken` in another process, which holds the lock for a moment.
PATIENCE_S = 0.5


class RoomTakenError(OrguardError):
    """Another process is watching the room."""


class RoomLocks:
    """The locks that this process holds."""

    def __init__(self, record: Path) -> None:
        self._record = record.resolve()
        self._held: dict[str, BaseFileLock] = {}

    def take(self, room: str, patience_s: float = PATIENCE_S) -> None:
        """Hold a room until `release`. If the lock cannot be made, as on a read-only disk, go on without it."""
        if room in self._held:
            return
        digest = sha256(room.encode(errors="backslashreplace")).hexdigest()[:16]
        path = self._record.with_name(f".{self._record.name}.{digest}.lock")
        lock = FileLock(path, patience_s, mode=0o600, thread_local=False)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise RoomTakenError(
                f"{room}: another orguard is already watching this room, with the record {self._record}; "
                "stop that one first"
            ) from None
        except OSError:
            return
        self._held[room] = lock

    def release(self, room: str) -> None:
        if lock := self._held.pop(room, None):
            lock.release()

    def is_taken(self, room: str) -> bool:
        """Whether any process, this one included, is watching the room."""
        trial = RoomLocks(self._record)
        try:
            trial.take(room, patience_s=0)
        except RoomTakenError:
            return True
        trial.release(room)
        return False
