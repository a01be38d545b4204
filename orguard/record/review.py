"""Alarms and quiet moments to review, their evidence, and the verdicts on them."""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from orguard.alarm.events import iso_time, utc_time
from orguard.errors import InputError
from orguard.record.evidence import MomentKind
from orguard.record.history import Condition, parse_cursor, room_and_kind, where
from orguard.record.schema import editing
from orguard.record.store import save_verdict

VERDICTS = {"alarm": ("true", "false", "patient", "unsure"), "quiet": ("clear", "missed", "unsure")}
# What a false alarm really was.
CAUSES = ("mask", "no_face")

# Each kind's table and row number. Quiet moments are numbered below zero, so that no two moments share a cursor.
_SOURCES: dict[MomentKind, tuple[str, str]] = {"alarm": ("events", "seq"), "quiet": ("evidence", "-rowid")}


class StaleVerdict(InputError):
    """Someone else has changed the verdict since it was shown."""


@dataclass(frozen=True)
class Moment:
    """An alarm or a quiet moment. `box` and `label` are an alarm's; `faces` are all those in the stored frame."""

    id: str
    kind: MomentKind
    room: str
    utc: str
    cursor: str
    box: list[float] | None
    label: str | None
    faces: list[dict[str, Any]]
    trial: bool
    detector: str | None
    verdict: str | None
    cause: str | None
    has_frame: bool
    has_clip: bool
    has_snapshot: bool


def moments(
    database: Connection,
    *,
    room: str | None = None,
    kind: MomentKind | None = None,
    unreviewed_only: bool = False,
    with_evidence: bool = False,
    before: str | None = None,
    limit: int = 50,
) -> list[Moment]:
    """Moments, newest first. The next page is the one `before` the last moment's `cursor`."""
    conditions: list[Condition] = []
    if unreviewed_only:
        conditions.append(("id NOT IN (SELECT id FROM verdicts)",))
    if with_evidence:
        conditions.append(("id IN (SELECT id FROM evidence)",))
    if before is not None:
        conditions.append(("(at, number) < (?, ?)", *parse_cursor(before)))
    return _select(database, room, kind, conditions, limit)


def moment(database: Connection, id: str) -> Moment | None:
    return next(iter(_select(database, None, None, [("id = ?", id)], 1)), None)


def progress(database: Connection, room: str | None = None, kind: MomentKind | None = None) -> tuple[int, int]:
    """How many moments are reviewed, and how many there are."""
    reviewed = every = 0
    for each in [kind] if kind else _SOURCES:
        table, (clause, values) = _SOURCES[each][0], where(room_and_kind(room, each))
        count = f"SELECT count(*) FROM {{}} {clause}"
        reviewed += database.execute(count.format(f"verdicts CROSS JOIN {table} USING (id)"), values).fetchone()[0]
        every += database.execute(count.format(table), values).fetchone()[0]
    return reviewed, every


def frame(database: Connection, id: str) -> bytes | None:
    """The clean JPEG of a moment."""
    return database.execute("SELECT (SELECT jpeg FROM evidence WHERE id = ?)", (id,)).fetchone()[0]


def clip(database: Connection, id: str) -> bytes | None:
    """The MP4 of a moment."""
    return database.execute("SELECT (SELECT mp4 FROM evidence WHERE id = ?)", (id,)).fetchone()[0]


def set_verdict(
    path: Path, id: str, verdict: str | None, cause: str | None = None, expected: str | None = None
) -> None:
    """Replace the `expected` verdict, where None is no verdict. It is on the disk when this returns."""
    if cause is not None and (verdict != "false" or cause not in CAUSES):
        raise InputError(f"only a false alarm has a cause, which is {' or '.join(CAUSES)}")
    with editing(path, "the verdict is not saved") as database:
        _check(moment(database, id), verdict, expected)
        if verdict:
            save_verdict(database, id, verdict, cause, time.time())
        else:
            database.execute("DELETE FROM verdicts WHERE id = ?", (id,))


def erase(path: Path, id: str) -> None:
    """Overwrite a moment's evidence and snapshot on the disk. An alarm keeps its events and its verdict."""
    with editing(path, "nothing is erased") as database:
        erased = database.execute("DELETE FROM evidence WHERE id = ?", (id,)).rowcount
        erased += database.execute("DELETE FROM snapshots WHERE event_id = ?", (id,)).rowcount
        if not erased:
            raise InputError("the record holds no such picture")


def _check(judged: Moment | None, verdict: str | None, expected: str | None) -> None:
    if judged is None:
        raise InputError("the record holds no such alarm or quiet moment")
    if verdict not in (None, *VERDICTS[judged.kind]):
        raise InputError(f"the verdict must be one of {', '.join(VERDICTS[judged.kind])}")
    if judged.verdict not in (expected, verdict):
        raise StaleVerdict(f"this was changed elsewhere, and is now {judged.verdict or 'unreviewed'}")


def _select(
    database: Connection, room: str | None, kind: MomentKind | None, conditions: list[Condition], limit: int
) -> list[Moment]:
    rows = []
    for each in [kind] if kind else _SOURCES:
        (table, number), (clause, values) = _SOURCES[each], where(room_and_kind(room, each) + conditions)
        rows += database.execute(
            f"""SELECT at, {number} AS number, id, kind, room FROM {table} {clause}
                ORDER BY at DESC, number DESC LIMIT ?""",
            [*values, limit],
        ).fetchall()
    return [_describe(database, *row) for row in sorted(rows, reverse=True)[:limit]]


def _describe(database: Connection, at: float, number: int, id: str, kind: MomentKind, room: str) -> Moment:
    body, faces, has_clip, verdict, cause, has_snapshot = database.execute(
        """SELECT body, faces, length(mp4), verdict, cause, id IN (SELECT event_id FROM snapshots) FROM (SELECT ? AS id)
           LEFT JOIN events USING (id) LEFT JOIN evidence USING (id) LEFT JOIN verdicts USING (id)""",
        (id,),
    ).fetchone()
    alarm = json.loads(body or "{}")
    return Moment(
        id=id,
        kind=kind,
        room=room,
        utc=iso_time(utc_time(at)) or "",
        cursor=f"{at!r}_{number}",
        box=alarm.get("box"),
        label=alarm.get("label"),
        faces=json.loads(faces or "[]"),
        trial=bool(alarm.get("trial")),
        detector=alarm.get("detector"),
        verdict=verdict,
        cause=cause,
        has_frame=faces is not None,
        has_clip=bool(has_clip),
        has_snapshot=bool(has_snapshot),
    )
