"""Pages of events, newest first, and their snapshots."""

import json
import time
from sqlite3 import Connection
from typing import Any

import numpy as np

from orguard.errors import InputError
from orguard.record.retention import misdated_after
from orguard.record.spans import Spans
from orguard.record.store import LAST_CLEARED, Record

Condition = tuple[str, *tuple[Any, ...]]


def event_page(
    database: Connection,
    *,
    room: str | None = None,
    began: float | None = None,
    ended: float | None = None,
    kind: str | None = None,
    before: str | None = None,
    most: int = 50,
) -> list[Record]:
    """Events from `began` up to `ended`, newest first. The next page is the one `before` the last event's `cursor`.

    Each event says whether it has a `snapshot`. An alarm also has its `verdict`, whether there is `evidence`, and once
    it is over its `length_s` and what it was `ended_by`.
    """
    # Events from a clock that was ahead would fill the first page for ever.
    ended = misdated_after(database, time.time()) if ended is None else ended
    conditions = [*room_and_kind(room, kind), ("at >= ?", began), ("at < ?", ended)]
    if before is not None:
        conditions.append(("(at, seq) < (?, ?)", *parse_cursor(before)))
    clause, values = where(conditions)
    chosen = database.execute(
        f"SELECT at, seq FROM events {clause} ORDER BY at DESC, seq DESC LIMIT ?", [*values, most]
    )
    return [_event(database, seq) | {"cursor": f"{at!r}_{seq}"} for at, seq in chosen.fetchall()]


def snapshot(database: Connection, event_id: str) -> bytes | None:
    row = database.execute("SELECT jpeg FROM snapshots WHERE event_id = ?", (event_id,)).fetchone()
    return row and row[0]


def alarm_end(database: Connection, alarm_id: str) -> tuple[float, str] | None:
    """When and why an alarm was cleared for the last time; None while it is open. A jump of the clock ends it."""
    return database.execute(
        f"""SELECT coalesce((SELECT min(began) FROM gaps WHERE began BETWEEN alarm.at AND cleared.at), cleared.at),
            json_extract(cleared.body, '$.reason')
            FROM events AS alarm CROSS JOIN events AS cleared ON cleared.seq = {LAST_CLEARED} WHERE alarm.id = ?""",
        (alarm_id,),
    ).fetchone()


def where(conditions: list[Condition]) -> tuple[str, list[Any]]:
    """A WHERE clause and its values, from (SQL, values...). A condition whose value is None is left out."""
    given = [condition for condition in conditions if None not in condition]
    clause = " AND ".join(condition[0] for condition in given)
    return f"WHERE {clause or 1}", [value for condition in given for value in condition[1:]]


def room_and_kind(room: str | None, kind: str | None) -> list[Condition]:
    """Given a room, the unary plus makes SQLite use the index of rooms, and not read every room's alarms."""
    return [("room = ?", room), ("kind = ?" if room is None else "+kind = ?", kind)]


def parse_cursor(cursor: str) -> tuple[float, int]:
    """A row's time, and its number, which orders rows with the same time."""
    try:
        at, number = cursor.split("_")
        return float(at), int(np.int64(number))
    except (ValueError, OverflowError):
        raise InputError("this is not the cursor of a page") from None


def _event(database: Connection, seq: int) -> Record:
    body, room, at, pictured, verdict, evidence = database.execute(
        """SELECT body, room, at, id IN (SELECT event_id FROM snapshots),
           (SELECT verdict FROM verdicts WHERE id = events.id), id IN (SELECT id FROM evidence)
           FROM events WHERE seq = ?""",
        (seq,),
    ).fetchone()
    event = json.loads(body) | {"room": room, "snapshot": bool(pictured)}
    if event["event"] != "alarm":
        return event
    length_s = reason = None
    if end := alarm_end(database, event["id"]):
        ended, reason = end
        spans = Spans.read(database, room, at, ended)
        length_s = round(spans.searched_s(np.array([at]), np.array([ended])).item(), 1)
    return event | {"verdict": verdict, "evidence": bool(evidence), "length_s": length_s, "ended_by": reason}
