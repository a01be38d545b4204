"""Writing the record on a thread of its own. What cannot be written waits in memory, and stops nothing."""

import logging
import math
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing

from orguard.record import store
from orguard.record.memory import RoomMemory
from orguard.record.schema import open_for_writing, transaction
from orguard.record.settings import RecordSettings
from orguard.record.store import Record
from orguard.record.timeline import Span

log = logging.getLogger(__name__)

Write = Callable[[sqlite3.Connection], None]

PATIENCE_S = 2.0
RETRY_S = 2.0
MOST_WAITING = 50_000
# A room that has saved nothing for this long has no process, and what it left unfinished is taken over.
ABANDONED_S = 60.0
PRUNE_INTERVAL_S = 3600.0


class Journal:
    """`resume` is given each (output, event) that an earlier process recorded and did not deliver."""

    def __init__(
        self,
        settings: RecordSettings,
        rooms: Sequence[str],
        outputs: Sequence[str],
        resume: Callable[[str, Record], None],
    ) -> None:
        self.problem: str | None = None
        self._settings = settings
        self._rooms = rooms
        self._outputs = outputs
        self._resume = resume
        # A later write under the same key replaces an earlier one.
        self._waiting: dict[Hashable, Write] = {}
        self._changed = threading.Condition()
        self._closing = threading.Event()
        self._adopted: set[str] = set()
        self._adopted_at = self._pruned_at = -math.inf
        self._thread = threading.Thread(target=self._run, name="orguard-record", daemon=True)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def start(self) -> None:
        self._thread.start()

    def add_events(self, records: Sequence[Record], memory: RoomMemory) -> None:
        """Returns once one room's events are on the disk, or the disk has failed."""
        room = records[0]["camera"]

        def write(database: sqlite3.Connection) -> None:
            for record in records:
                store.add_event(database, record, self._outputs)

        with self._changed:
            self._put(("memory", room), lambda database: store.save_memory(database, room, memory))
            self._put(key := records[0]["id"], write)
            if not self._changed.wait_for(lambda: key not in self._waiting or self.problem, PATIENCE_S):
                self._note("the disk does not answer")

    def add_snapshot(self, event_id: str, jpeg: bytes) -> None:
        if not self.problem:
            self._put(("snapshot", event_id), lambda database: store.add_snapshot(database, event_id, jpeg))

    def save_span(self, span: Span) -> None:
        self._put((span.room, span.began), lambda database: store.save_span(database, span))

    def mark_delivered(self, output: str, record: Record) -> None:
        self._put((output, record["id"]), lambda database: store.mark_delivered(database, record["id"], output))

    def close(self, timeout_s: float) -> None:
        with self._changed:
            self._closing.set()
            self._changed.notify_all()
        self._thread.join(timeout_s)

    def _put(self, key: Hashable, write: Write) -> None:
        with self._changed:
            self._waiting[key] = write
            if len(self._waiting) > MOST_WAITING:
                del self._waiting[next(iter(self._waiting))]
            self._changed.notify_all()

    def _run(self) -> None:
        while True:
            last_try, self._adopted_at = self._closing.is_set(), -math.inf
            try:
                with closing(open_for_writing(self._settings.file)) as database:
                    while self._write_waiting(database):
                        pass
                return
            except (sqlite3.Error, OSError) as error:
                self._note(getattr(error, "strerror", None) or str(error))
            if last_try:
                return
            self._closing.wait(RETRY_S)

    def _write_waiting(self, database: sqlite3.Connection) -> bool:
        """Whether there may be more to come."""
        self._tidy(database)
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing.is_set(), ABANDONED_S)
            batch = dict(self._waiting)
        if batch:
            self._settings.file.stat()  # SQLite would go on writing to a file that has been deleted
            with transaction(database):
                for write in batch.values():
                    write(database)
            with self._changed:
                self._waiting = {key: write for key, write in self._waiting.items() if batch.get(key) is not write}
                self._note(None)
        return bool(self._waiting) or not self._closing.is_set()

    def _tidy(self, database: sqlite3.Connection) -> None:
        now = time.monotonic()
        if now - self._adopted_at >= ABANDONED_S:
            self._adopt(database)
            self._adopted_at = now
        if now - self._pruned_at >= PRUNE_INTERVAL_S:
            self._pruned_at = now
            with transaction(database):
                store.prune(database, time.time())

    def _adopt(self, database: sqlite3.Connection) -> None:
        with transaction(database):
            rooms = (store.rooms_silent_since(database, time.time() - ABANDONED_S) | set(self._rooms)) - self._adopted
            for room in rooms:
                store.close_interrupted(database, room)
            for room in self._rooms:
                store.register(database, room, self._settings, self._outputs, time.time())
            owed = store.undelivered(database, rooms) if rooms else []
        self._adopted |= rooms
        for output, record in owed:
            if output in self._outputs:
                self._resume(output, record)

    def _note(self, problem: str | None) -> None:
        with self._changed:
            earlier, self.problem = self.problem, problem
            self._changed.notify_all()
        if problem and not earlier:
            log.warning("%s: %s; the alarm goes on, and its events wait in memory", self._settings.file, problem)
        elif earlier and not problem:
            log.info("%s: the record is written again", self._settings.file)
