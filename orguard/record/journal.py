"""Writing the record on a thread of its own. What cannot be written waits in memory, and stops nothing."""

import logging
import math
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import tzinfo
from pathlib import Path

from orguard.alarm.status import Status
from orguard.errors import OrguardError
from orguard.record import retention, store, unsaved
from orguard.record.evidence import Evidence
from orguard.record.locks import RoomLocks, RoomTakenError
from orguard.record.memory import RoomMemory
from orguard.record.schema import describe_failure, open_for_writing, transaction
from orguard.record.settings import RecordSettings
from orguard.record.store import Change, Delivery, Events, Imagery, Memory, Record, Snapshot, Start
from orguard.record.timeline import Span, Timeline
from orguard.retry_queue import DeliveryError, RetryQueue

log = logging.getLogger(__name__)

PATIENCE_S = 2.0
RETRY_S = 2.0
# A room that is not locked and has saved nothing for this long has no process. Its unfinished work is taken over.
ABANDONED_S = 60.0
PRUNE_INTERVAL_S = 3600.0


class Journal:
    """Writes this process's rooms to the record. It refuses a room that another process is watching.

    `resume` is given each (output, event) that an earlier process recorded and did not deliver.
    """

    def __init__(
        self,
        settings: RecordSettings,
        outputs: Sequence[str],
        resume: Callable[[str, Record], None],
        zone: tzinfo | None = None,
    ) -> None:
        self._file = settings.file
        self._settings = settings
        self._outputs = list(outputs)
        self._resume = resume
        self._zone = zone
        self._locks = RoomLocks(self._file)
        # Replaced and never changed in place, since other threads iterate over it.
        self._timelines: dict[str, Timeline] = {}
        self._started = False
        self._database: sqlite3.Connection | None = None
        self._adopted: set[str] = set()
        self._adopted_at = self._pruned_at = -math.inf
        self._queue: RetryQueue[Change] = RetryQueue(
            "record", self._write, transaction=self._transaction, longest_retry_s=RETRY_S
        )

    @property
    def problem(self) -> str | None:
        return self._queue.problem

    @property
    def waiting(self) -> int:
        return self._queue.waiting

    def start(self) -> None:
        self._started = True
        unsaved.reserve()
        self._queue.put(Start(list(self._timelines), self._settings, self._outputs, time.time()))

    def add_room(self, room: str) -> None:
        """Lock a room, or raise RoomTakenError. Alarms and deliveries that an earlier process left are finished."""
        if room not in self._timelines:
            self._locks.take(room)
            self._timelines = self._timelines | {room: Timeline(self._zone)}
            if self._started:
                self._queue.put(Start([room], self._settings, self._outputs, time.time()))

    def remove_room(self, room: str) -> None:
        """Save a room's last span, and let another process watch it."""
        timelines = dict(self._timelines)
        timeline, self._timelines = timelines.pop(room, None), timelines
        if timeline and timeline.latest:
            self._save_span(timeline.latest)
            self._queue.flush(PATIENCE_S, "the disk does not answer")
        self._locks.release(room)

    def add_events(self, records: Sequence[Record], memory: RoomMemory) -> None:
        """Store one room's events. It returns once they are on the disk, or the disk has failed."""
        self.save_memory(store.room_of(records[0]), memory)
        self._queue.put(Events(records, self._outputs))
        self._queue.flush(PATIENCE_S, "the disk does not answer")

    def save_memory(self, room: str, memory: RoomMemory) -> None:
        self._queue.put(Memory(room, memory.model_dump_json()), key=("memory", room))

    def add_snapshot(self, event_id: str, jpeg: bytes) -> None:
        self._add_picture(Snapshot(event_id, jpeg))

    def add_evidence(self, evidence: Evidence) -> None:
        self._add_picture(evidence)

    def show(self, status: Status) -> None:
        """Add a room's status to its watched time and face-seconds."""
        timeline = self._timelines.get(status.room)
        for span in timeline.extend(status) if timeline else ():
            self._save_span(span)

    def mark_delivered(self, output: str, record: Record) -> None:
        self._queue.put(Delivery(record["id"], output))

    def close(self, timeout_s: float) -> OrguardError | None:
        """Write what waits, or else save it for the next start. Returns the failure if anything is lost."""
        for timeline in self._timelines.values():
            if timeline.latest:
                self._save_span(timeline.latest)
        if self._queue.close(timeout_s):
            self._disconnect()
        failure = self._save_unwritten()
        rooms, self._timelines = self._timelines, {}
        for room in rooms:
            self._locks.release(room)
        return failure

    def _add_picture(self, picture: Imagery) -> None:
        # While the record cannot be written, hours of pictures would fill the memory.
        if not self.problem:
            self._queue.put(picture)

    def _save_span(self, span: Span) -> None:
        self._queue.put(span, key=(span.room, span.began))

    def _write(self, change: Change) -> None:
        assert self._database
        store.apply(self._database, change)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            database = self._database or self._connect()
            self._file.stat()  # SQLite would go on writing to a file that has been deleted
            self._tidy(database)
            with transaction(database):
                retention.note_gap(database, time.time())
                yield
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            raise DeliveryError(f"{self._file}: {describe_failure(error)}") from error
        except RoomTakenError as error:
            raise DeliveryError(str(error)) from error

    def _connect(self) -> sqlite3.Connection:
        # The locks may be missing, if the folder was read-only at the start.
        for room in self._timelines:
            self._locks.take(room)
        self._database, self._adopted_at = open_for_writing(self._file), -math.inf
        return self._database

    def _disconnect(self) -> None:
        database, self._database = self._database, None
        if database:
            database.close()

    def _tidy(self, database: sqlite3.Connection) -> None:
        now = time.monotonic()
        if now - self._adopted_at >= ABANDONED_S or self._timelines.keys() - self._adopted:
            self._adopt(database)
            self._adopted_at = now
        if now - self._pruned_at >= PRUNE_INTERVAL_S:
            self._pruned_at = now
            with transaction(database):
                retention.prune(database, time.time())

    def _adopt(self, database: sqlite3.Connection) -> None:
        """Finish what earlier processes left: their unsaved entries, open alarms and undelivered events."""
        with transaction(database):
            now, own = time.time(), set(self._timelines)
            files = [] if self._adopted else self._restore_unsaved(database)
            retention.note_gap(database, now)
            silent = store.rooms_silent_since(database, now - ABANDONED_S) - self._adopted
            rooms = {room for room in silent if not self._locks.is_taken(room)} | own - self._adopted
            for room in rooms:
                store.close_interrupted(database, room)
            for room in own:
                store.register(database, room, self._settings, self._outputs, now)
            owed = store.undelivered(database, rooms) if rooms else []
        self._adopted |= rooms
        for path in files:
            with suppress(OSError):
                path.unlink()
        for output, record in owed:
            if output in self._outputs:
                self._resume(output, record)

    def _restore_unsaved(self, database: sqlite3.Connection) -> list[Path]:
        files = unsaved.load(self._file)
        for entries in files.values():
            for entry in entries:
                if isinstance(entry, Start | Span):
                    retention.note_gap(database, entry.at if isinstance(entry, Start) else entry.began)
                store.apply(database, entry)
        return list(files)

    def _save_unwritten(self) -> OrguardError | None:
        entries = [change for change in self._queue.unsent() if not isinstance(change, Imagery)]
        events = sum(len(entry.records) for entry in entries if isinstance(entry, Events))
        path = unsaved.save(self._file, entries) if entries else None
        if path and events:
            log.warning("record: %d events could not be written, and wait in %s for the next start", events, path)
        losses = [f"{events} events are lost, since they could not be saved anywhere"] if events and not path else []
        if self._queue.dropped:
            losses.append(f"the oldest {self._queue.dropped} entries were dropped while it could not be written")
        return OrguardError(f"{self._file}: {'; '.join(losses)}") if losses else None
