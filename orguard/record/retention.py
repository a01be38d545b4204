"""Erasing what is too old or too much. The caller holds the transaction.

A clock that has jumped ahead cannot be told from a long shutdown, and must not erase the record. So a long gap does
not count towards the age of any row.
"""

import math
from collections.abc import Sequence
from sqlite3 import Connection

Times = tuple[float, float]

DAY_S = 86_400
# A weekend with the machine switched off still counts towards a row's age.
LONGEST_COUNTED_GAP_S = 3 * DAY_S
# Limits for each room, which apply even to rows within their retention.
MOST_ROWS = 200_000
MOST_SNAPSHOTS = 2_000


def note_gap(database: Connection, now: float) -> None:
    """Remember a long gap that ends now. Call this before anything of this moment is written."""
    since = now - LONGEST_COUNTED_GAP_S
    if database.execute("SELECT 1 FROM rooms WHERE alive_at BETWEEN ? AND ?", (since, now)).fetchone():
        return
    (latest,) = database.execute(
        """SELECT max(at) FROM (
               SELECT max(at) AS at FROM events WHERE at <= ?1 UNION ALL
               SELECT max(ended) FROM spans WHERE ended <= ?1)""",
        (now,),
    ).fetchone()
    if latest is not None and latest < since:
        database.execute("INSERT OR IGNORE INTO gaps VALUES (?, ?)", (latest, now))


def misdated_after(database: Connection, now: float) -> float | None:
    """`now` if the clock was once far ahead of it and has been put right, so that later rows are misdated."""
    return now if database.execute("SELECT 1 FROM gaps WHERE began <= ?1 AND ended > ?1", (now,)).fetchone() else None


def prune(database: Connection, now: float) -> None:
    """Erase what is past its room's retention."""
    note_gap(database, now)
    gaps = database.execute("SELECT began, ended FROM gaps ORDER BY ended DESC").fetchall()
    rooms = database.execute("SELECT name, keep_s, snapshot_keep_s, coalesce(evidence_keep_s, keep_s) FROM rooms")
    for room, *ages_s in rooms.fetchall():
        _prune_room(database, room, *(_kept_times(now, age_s, gaps) for age_s in ages_s))
    database.execute(
        """DELETE FROM verdicts WHERE NOT EXISTS (SELECT 1 FROM events WHERE id = verdicts.id)
           AND NOT EXISTS (SELECT 1 FROM evidence WHERE id = verdicts.id)"""
    )


def limit_evidence(database: Connection, room: str) -> None:
    """Erase the evidence that was stored first, until the room is within its size limit."""
    database.execute(
        """DELETE FROM evidence WHERE rowid IN (
               SELECT place FROM (
                   SELECT rowid AS place, sum(bytes) OVER (ORDER BY rowid DESC) AS total FROM evidence WHERE room = ?1)
               WHERE total > (SELECT evidence_bytes FROM rooms WHERE name = ?1))""",
        (room,),
    )


def _kept_times(now: float, age_s: float, gaps: Sequence[Times]) -> Times:
    """The times between which rows are younger than `age_s`. The gaps come latest first, and add to no row's age."""
    counted_to = now
    for began, ended in (gap for gap in gaps if gap[1] <= now):
        counted_s = max(0.0, counted_to - ended)
        if counted_s >= age_s:
            break
        counted_to, age_s = min(counted_to, began), age_s - counted_s
    oldest = counted_to - age_s
    # Rows dated in the future were written after the clock jumped ahead, so their age is counted from that jump.
    misdated_are_old = any(began < oldest and ended > now for began, ended in gaps)
    return oldest, now + DAY_S if misdated_are_old else math.inf


def _prune_room(database: Connection, room: str, kept: Times, snapshots_kept: Times, evidence_kept: Times) -> None:
    pictured = "snapshots CROSS JOIN events ON id = event_id"
    for table, key, source, time, (oldest, newest), most in (
        ("events", "seq", "events", "at", kept, MOST_ROWS),
        ("spans", "rowid", "spans", "ended", kept, MOST_ROWS),
        ("snapshots", "event_id", pictured, "at", snapshots_kept, MOST_SNAPSHOTS),
        ("evidence", "rowid", "evidence", "at", evidence_kept, MOST_ROWS),
    ):
        delete = f"DELETE FROM {table} WHERE {key} IN (SELECT {key} FROM {source} WHERE room = ? {{}})"
        database.execute(delete.format(f"AND {time} <= ?"), (room, oldest))
        if newest < math.inf:
            database.execute(delete.format(f"AND {time} > ?"), (room, newest))
        database.execute(delete.format(f"ORDER BY {time} DESC LIMIT -1 OFFSET ?"), (room, most))
    # Cut the span that crosses the limit, or its watched time would stay after its alarms are erased.
    database.execute(
        """UPDATE OR IGNORE spans SET began = ?2, masked_s = masked_s * (ended - ?2) / (ended - began),
           bare_s = bare_s * (ended - ?2) / (ended - began) WHERE room = ?1 AND began < ?2""",
        (room, kept[0]),
    )
    limit_evidence(database, room)
