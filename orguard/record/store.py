"""The changes that `run` makes to the record. The caller holds the transaction.

Alarms are announced only after these, so they must be quick. CROSS JOIN makes SQLite start from the small table.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from orguard.alarm.events import VERDICT_REASONS, iso_time, new_id, utc_time
from orguard.record.evidence import Evidence
from orguard.record.retention import DAY_S, limit_evidence
from orguard.record.settings import RecordSettings
from orguard.record.timeline import Span

Record = dict[str, Any]

# The event that ended `alarm`, or null while it is open: one that is resumed after a restart is open again.
# The plus keeps SQLite from using the index of kinds.
LAST_CLEARED = """(SELECT iif(kind = 'cleared', seq, NULL) FROM events
    WHERE alarm_id = alarm.id AND +kind IN ('cleared', 'resumed') ORDER BY seq DESC LIMIT 1)"""


@dataclass(frozen=True)
class Start:
    """A run has begun to watch these rooms."""

    rooms: Sequence[str]
    settings: RecordSettings
    outputs: Sequence[str]
    at: float


@dataclass(frozen=True)
class Events:
    """Events in their JSON form, and the outputs that are to have them."""

    records: Sequence[Record]
    outputs: Sequence[str]


@dataclass(frozen=True)
class Delivery:
    """An output has accepted an event."""

    event_id: str
    output: str


@dataclass(frozen=True)
class Memory:
    """A room's `RoomMemory`."""

    room: str
    json: str


@dataclass(frozen=True)
class Snapshot:
    event_id: str
    jpeg: bytes


Imagery = Snapshot | Evidence
# What is saved elsewhere if it cannot be written by the time that orguard stops. Pictures never are.
Entry = Start | Events | Delivery | Memory | Span
Change = Entry | Imagery


def apply(database: Connection, change: Change) -> None:
    """Make one change. Making it again does no harm."""
    match change:
        case Start(rooms, settings, outputs, at):
            for room in rooms:
                register(database, room, settings, outputs, at)
        case Events(records, outputs):
            for record in records:
                add_event(database, record, outputs)
        case Delivery(event_id, output):
            database.execute("DELETE FROM outbox WHERE event_id = ? AND output = ?", (event_id, output))
        case Memory(room, text):
            database.execute("UPDATE rooms SET memory = ? WHERE name = ?", (text, room))
        case Span():
            save_span(database, change)
        case Snapshot(event_id, jpeg):
            add_snapshot(database, event_id, jpeg)
        case Evidence():
            add_evidence(database, change)


def register(database: Connection, room: str, settings: RecordSettings, outputs: Sequence[str], now: float) -> None:
    """Store a room's outputs and retention. Each room has its own, so a run without the config erases nothing early."""
    days = settings.keep_days, settings.snapshot_days, min(settings.evidence_days, settings.keep_days)
    database.execute(
        """INSERT INTO rooms (name, alive_at, outputs, keep_s, snapshot_keep_s, evidence_keep_s, evidence_bytes)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (name) DO UPDATE
           SET alive_at = ?2, outputs = ?3, keep_s = ?4, snapshot_keep_s = ?5, evidence_keep_s = ?6, evidence_bytes = ?7
        """,
        (room, now, json.dumps(outputs), *(each * DAY_S for each in days), round(settings.evidence_mb * 1e6)),
    )


def add_event(database: Connection, record: Record, outputs: Sequence[str]) -> None:
    at = datetime.fromisoformat(record["utc"]).timestamp()
    # A kind of its own keeps a test out of every count and list of alarms.
    kind = "test" if record["event"] == "alarm" and record.get("test") else record["event"]
    added = database.execute(
        "INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (record["id"], room_of(record), kind, at, record.get("alarm_id"), json.dumps(record)),
    )
    if not added.rowcount:
        return
    database.executemany("INSERT INTO outbox VALUES (?, ?)", [(record["id"], to) for to in owed(record, outputs)])
    if kind == "cleared" and (verdict := VERDICT_REASONS.get(record.get("reason", ""))):
        save_verdict(database, record["alarm_id"], *verdict, at)


def save_verdict(database: Connection, id: str, verdict: str, cause: str | None, at: float) -> None:
    database.execute("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?)", (id, verdict, cause, at))


def room_of(record: Record) -> str:
    """An event's room. Up to 0.3.0, each camera was a room, and events named only that."""
    return str(record.get("room", record["camera"]))


def owed(record: Record, outputs: Sequence[str]) -> Sequence[str]:
    """The outputs that are to have an event. A trial's alarms are for the record alone."""
    return () if record.get("trial") else outputs


def add_snapshot(database: Connection, event_id: str, jpeg: bytes) -> None:
    database.execute("INSERT OR IGNORE INTO snapshots SELECT id, ? FROM events WHERE id = ?", (jpeg, event_id))


def add_evidence(database: Connection, evidence: Evidence) -> None:
    faces, size = json.dumps(list(evidence.faces)), len(evidence.jpeg) + len(evidence.mp4 or b"")
    database.execute(
        "INSERT OR IGNORE INTO evidence VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (evidence.id, evidence.room, evidence.at, evidence.kind, faces, size, evidence.jpeg, evidence.mp4),
    )
    limit_evidence(database, evidence.room)


def save_span(database: Connection, span: Span) -> None:
    database.execute("INSERT OR REPLACE INTO spans VALUES (?, ?, ?, ?, ?, ?)", astuple(span))
    database.execute("UPDATE rooms SET alive_at = ? WHERE name = ?", (span.ended, span.room))


def rooms_silent_since(database: Connection, moment: float) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM rooms WHERE alive_at < ?", (moment,))}


def close_interrupted(database: Connection, room: str) -> None:
    """Clear the alarms that a dead process left open, as of its last sign of life."""
    # The event that was stored last. The one with the latest time may come from a clock that was ahead.
    last_event_at = "(SELECT at FROM events WHERE +room = name ORDER BY seq DESC LIMIT 1)"
    rows = database.execute(
        f"""SELECT body, at, max(alive_at, at, {last_event_at}), outputs FROM events AS alarm JOIN rooms ON name = room
            WHERE room = ? AND +kind IN ('alarm', 'test') AND {LAST_CLEARED} IS NULL""",
        (room,),
    )
    for body, began, ended, outputs in rows.fetchall():
        alarm = json.loads(body)
        cleared = alarm | {
            "event": "cleared",
            "reason": "interrupted",
            "time": round(alarm["time"] + ended - began, 3),
            "utc": iso_time(utc_time(ended)),
            "id": new_id(),
            "alarm_id": alarm["id"],
        }
        add_event(database, cleared, json.loads(outputs))


def undelivered(database: Connection, rooms: Collection[str]) -> list[tuple[str, Record]]:
    rows = database.execute("SELECT room, output, body FROM outbox CROSS JOIN events ON id = event_id ORDER BY seq")
    return [(output, json.loads(body) | {"room": room}) for room, output, body in rows if room in rooms]
