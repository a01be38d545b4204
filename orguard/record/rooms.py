"""The rooms in one or several records, and which of them are the same room."""

import math
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

from orguard.record.retention import misdated_after


@dataclass(frozen=True)
class RecordedRoom:
    """A room as one record has it. `first` and `last` are its signs of life, and `source` names the record.

    If `misdated`, it also has rows after `last`, from a clock that was ahead.
    """

    name: str
    first: float
    last: float
    misdated: bool
    machine: str | None
    last_event: str | None
    source: str
    database: Connection = field(repr=False)

    def continues(self, earlier: "RecordedRoom") -> bool:
        """Whether both are one room, as in a record and its backup, or in this year's record and last year's."""
        if self.name != earlier.name:
            return False
        if earlier.last <= self.first:
            return self.machine == earlier.machine
        if earlier.last_event is None:
            return self.first == earlier.first
        return bool(self.database.execute("SELECT 1 FROM events WHERE id = ?", (earlier.last_event,)).fetchone())


def recorded_rooms(database: Connection, source: str = "the record") -> list[RecordedRoom]:
    names = {name for table in ("events", "spans") for name in _names(database, table)}
    until = misdated_after(database, time.time()) or math.inf
    return [room for name in sorted(names) if (room := _read(database, source, name, until))]


def identify(recorded: Sequence[RecordedRoom]) -> dict[str, list[RecordedRoom]]:
    """Each room's label, in natural order, with its parts from the latest record to the earliest."""
    rooms: list[list[RecordedRoom]] = []
    for part in sorted(recorded, key=lambda part: -part.last):
        if same := next((parts for parts in rooms if parts[-1].continues(part)), None):
            same.append(part)
        else:
            rooms.append([part])
    names = Counter(parts[0].name for parts in rooms)
    places = Counter((parts[0].name, parts[0].machine) for parts in rooms)

    def label(room: RecordedRoom) -> str:
        by_machine = room.machine and places[room.name, room.machine] == 1
        return room.name if names[room.name] == 1 else f"{room.name} ({room.machine if by_machine else room.source})"

    return dict(sorted(((label(parts[0]), parts) for parts in rooms), key=lambda room: natural_order(room[0])))


def natural_order(name: str) -> list[Any]:
    """A key that puts "OR 2" before "OR 10"."""
    return [int(part) if place % 2 else part for place, part in enumerate(re.split(r"(\d+)", name.casefold()))]


def _read(database: Connection, source: str, name: str, until: float) -> RecordedRoom | None:
    """None if the room has no row before `until`."""
    # Separate subqueries, since SQLite answers a lone min or max with one index look-up.
    misdated, *times = database.execute(
        """SELECT EXISTS (SELECT 1 FROM spans WHERE room = ?1 AND began > ?2),
           (SELECT min(at) FROM events WHERE room = ?1 AND at <= ?2),
           (SELECT max(at) FROM events WHERE room = ?1 AND at <= ?2),
           (SELECT began FROM spans WHERE room = ?1 AND began <= ?2 ORDER BY began LIMIT 1),
           (SELECT ended FROM spans WHERE room = ?1 AND began <= ?2 ORDER BY began DESC LIMIT 1)""",
        (name, until),
    ).fetchone()
    if not (times := [each for each in times if each is not None]):
        return None
    latest = "SELECT json_extract(body, '$.machine'), id FROM events WHERE room = ? ORDER BY at DESC LIMIT 1"
    machine, last_event = database.execute(latest, (name,)).fetchone() or (None, None)
    return RecordedRoom(name, min(times), max(times), bool(misdated), machine, last_event, source, database)


def _names(database: Connection, table: str) -> Iterator[str]:
    """The names of a table's rooms. DISTINCT would walk through the whole index."""
    (name,) = database.execute(f"SELECT min(room) FROM {table}").fetchone()
    while name is not None:
        yield name
        (name,) = database.execute(f"SELECT min(room) FROM {table} WHERE room > ?", (name,)).fetchone()
