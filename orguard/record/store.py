"""Every change that is made to the record. The caller holds the transaction.

Alarms wait while these run. CROSS JOIN makes SQLite start from the small table, and not walk through every event.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import astuple
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from orguard.alarm.events import iso_time, new_id, utc_time
from orguard.record.memory import RoomMemory
from orguard.record.settings import RecordSettings
from orguard.record.timeline import Span

Record = dict[str, Any]

DAY_S = 86_400
# For each room, however young they are.
MOST_ROWS = 200_000
MOST_SNAPSHOTS = 2_000


def register(database: Connection, room: str, settings: RecordSettings, outputs: Sequence[str], now: float) -> None:
    """Each room keeps its own retention, so that a run without the config deletes nothing early."""
    database.execute(
        """INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5, NULL)
           ON CONFLICT (name) DO UPDATE SET alive_at = ?2, keep_s = ?3, snapshot_keep_s = ?4, outputs = ?5""",
        (room, now, settings.keep_days * DAY_S, settings.snapshot_days * DAY_S, json.dumps(outputs)),
    )


def add_event(database: Connection, record: Record, outputs: Sequence[str]) -> None:
    at = datetime.fromisoformat(record["utc"]).timestamp()
    database.execute(
        "INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (record["id"], record["camera"], record["event"], at, record.get("alarm_id"), json.dumps(record)),
    )
    database.executemany(
        "INSERT OR IGNORE INTO outbox VALUES (?, ?)", [(record["id"], output) for output in owed(record, outputs)]
    )


def owed(record: Record, outputs: Sequence[str]) -> Sequence[str]:
    """The outputs that are to have an event. A trial's alarms are for the record alone."""
    return () if record.get("trial") else outputs


def add_snapshot(database: Connection, event_id: str, jpeg: bytes) -> None:
    database.execute("INSERT OR IGNORE INTO snapshots SELECT id, ? FROM events WHERE id = ?", (jpeg, event_id))


def mark_delivered(database: Connection, event_id: str, output: str) -> None:
    database.execute("DELETE FROM outbox WHERE event_id = ? AND output = ?", (event_id, output))


def save_span(database: Connection, span: Span) -> None:
    database.execute("INSERT OR REPLACE INTO spans VALUES (?, ?, ?, ?)", astuple(span))
    database.execute("UPDATE rooms SET alive_at = ? WHERE name = ?", (span.ended, span.room))


def save_memory(database: Connection, room: str, memory: RoomMemory) -> None:
    database.execute("UPDATE rooms SET memory = ? WHERE name = ?", (memory.model_dump_json(), room))


def rooms_silent_since(database: Connection, moment: float) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM rooms WHERE alive_at < ?", (moment,))}


def close_interrupted(database: Connection, room: str) -> None:
    """Clear the alarms that a dead process left open, as of its last sign of life."""
    rows = database.execute(
        """SELECT body, at, max(alive_at, (SELECT max(at) FROM events WHERE room = name)), outputs
           FROM events AS alarm JOIN rooms ON name = room
           WHERE room = ? AND kind = 'alarm'
           AND NOT EXISTS (SELECT 1 FROM events WHERE alarm_id = alarm.id AND kind = 'cleared')""",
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
    return [(output, json.loads(body)) for room, output, body in rows if room in rooms]


def prune(database: Connection, now: float) -> None:
    for room, keep_s, snapshot_keep_s in database.execute("SELECT name, keep_s, snapshot_keep_s FROM rooms").fetchall():
        pictured = "snapshots CROSS JOIN events ON id = event_id"
        for table, key, source, time, age_s, most in (
            ("events", "seq", "events", "at", keep_s, MOST_ROWS),
            ("spans", "rowid", "spans", "ended", keep_s, MOST_ROWS),
            ("snapshots", "event_id", pictured, "at", snapshot_keep_s, MOST_SNAPSHOTS),
        ):
            own = f"SELECT {key} FROM {source} WHERE room = ?"
            delete = f"DELETE FROM {table} WHERE {key} IN"
            database.execute(f"{delete} ({own} AND {time} <= ?)", (room, now - age_s))
            database.execute(f"{delete} ({own} ORDER BY {time} DESC LIMIT -1 OFFSET ?)", (room, most))
        # A span of months would otherwise outlive the alarms that were raised in it.
        database.execute("UPDATE OR IGNORE spans SET began = ?2 WHERE room = ?1 AND began < ?2", (room, now - keep_s))
