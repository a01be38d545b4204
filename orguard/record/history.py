"""The latest events, and their snapshots."""

import json
from sqlite3 import Connection

from orguard.record.store import Record


def latest_events(database: Connection, room: str | None, most: int) -> list[Record]:
    """Newest first, each with whether it has a `snapshot`."""
    chosen = f"SELECT seq FROM events {'' if room is None else 'WHERE room = ?1'} ORDER BY seq DESC LIMIT ?2"
    rows = database.execute(
        f"SELECT body, id IN (SELECT event_id FROM snapshots) FROM events WHERE seq IN ({chosen}) ORDER BY seq DESC",
        (room, most),
    )
    return [json.loads(body) | {"snapshot": bool(pictured)} for body, pictured in rows]


def snapshot(database: Connection, event_id: str) -> bytes | None:
    row = database.execute("SELECT jpeg FROM snapshots WHERE event_id = ?", (event_id,)).fetchone()
    return row and row[0]
