"""Erasing what is too old or too much. The caller holds the transaction.

A clock that has jumped ahead cannot be told from a long shutdown. So a long gap in the record makes nothing older.
"""

from collections.abc import Sequence
from sqlite3 import Connection

DAY_S = 86_400
# A weekend with the machine switched off still counts towards a row's age.
LONGEST_COUNTED_GAP_S = 3 * DAY_S
# For each room, however young they are.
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
        database.execute("INSERT OR REPLACE INTO gaps VALUES (?, ?)", (latest, now))


def prune(database: Connection, now: float) -> None:
    note_gap(database, now)
    # One that ends in the future was made by a clock that has since been put right.
    gaps = database.execute("SELECT began, ended FROM gaps WHERE ended <= ? ORDER BY ended DESC", (now,)).fetchall()
    rooms = database.execute("SELECT name, keep_s, snapshot_keep_s, coalesce(evidence_keep_s, keep_s) FROM rooms")
    for room, *ages_s in rooms.fetchall():
        _prune_room(database, room, *(_cutoff(now, age_s, gaps) for age_s in ages_s))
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


def _cutoff(now: float, age_s: float, gaps: Sequence[tuple[float, float]]) -> float:
    """The moment that lies `age_s` before now, not counting the gaps, which come latest first."""
    for began, ended in gaps:
        counted_s = max(0.0, now - ended)
        if counted_s >= age_s:
            break
        now, age_s = min(now, began), age_s - counted_s
    return now - age_s


def _prune_room(database: Connection, room: str, cutoff: float, snapshot_cutoff: float, evidence_cutoff: float) -> None:
    for table, key, source, time, oldest, most in (
        ("events", "seq", "events", "at", cutoff, MOST_ROWS),
        ("spans", "rowid", "spans", "ended", cutoff, MOST_ROWS),
        (
            "snapshots",
            "event_id",
            "snapshots CROSS JOIN events ON id = event_id",
            "at",
            snapshot_cutoff,
            MOST_SNAPSHOTS,
        ),
    ):
        own = f"SELECT {key} FROM {source} WHERE room = ?"
        delete = f"DELETE FROM {table} WHERE {key} IN"
        database.execute(f"{delete} ({own} AND {time} <= ?)", (room, oldest))
        database.execute(f"{delete} ({own} ORDER BY {time} DESC LIMIT -1 OFFSET ?)", (room, most))
    # A span would otherwise outlive the first alarms that were raised in it.
    database.execute(
        """UPDATE OR IGNORE spans SET began = ?2, masked_s = masked_s * (ended - ?2) / (ended - began),
           bare_s = bare_s * (ended - ?2) / (ended - began) WHERE room = ?1 AND began < ?2""",
        (room, cutoff),
    )
    database.execute("DELETE FROM evidence WHERE room = ? AND at <= ?", (room, evidence_cutoff))
    limit_evidence(database, room)
