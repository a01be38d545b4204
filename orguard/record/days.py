"""The record summed for each room and day. Nothing here is about a person."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from sqlite3 import Connection

_ONE_DAY = timedelta(days=1)

# Each min and max stands alone, so that it is one look at an index.
_EXTENTS = """
    SELECT room, min(began), max(ended) FROM (
        SELECT room, began, ended FROM spans UNION ALL
        SELECT name, (SELECT min(at) FROM events WHERE room = name), (SELECT max(at) FROM events WHERE room = name)
        FROM (SELECT DISTINCT room AS name FROM events))
    GROUP BY room"""


@dataclass
class RoomDay:
    """`seconds` holds the time watched, blind and disarmed. `length_s` is of the day, as far as it has gone."""

    room: str
    day: date
    length_s: float
    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    breach_lengths_s: list[float] = field(default_factory=list)
    faults: int = 0

    def totals(self) -> dict[str, float]:
        return {
            "breaches": len(self.breach_lengths_s),
            "breach_s": sum(self.breach_lengths_s),
            "longest_breach_s": max(self.breach_lengths_s, default=0),
            "faults": self.faults,
            **{f"{state}_s": self.seconds[state] for state in ("watched", "blind", "disarmed")},
            "off_s": max(0.0, self.length_s - sum(self.seconds.values())),
        }

    def to_record(self) -> dict[str, str | int]:
        return {"room": self.room, "day": str(self.day)} | {name: round(value) for name, value in self.totals().items()}


def room_days(
    database: Connection, first: date, last: date, zone: tzinfo | None, now: float, only: str | None = None
) -> list[RoomDay]:
    """Each room's days within these, from the first that it has in the record to the last, gaps included.

    With `only`, that room's alone.
    """

    @cache
    def bounds(day: date) -> tuple[float, float]:
        start = datetime.combine(day, time(), zone)
        return start.timestamp(), (start + _ONE_DAY).timestamp()

    def between(began: float, ended: float) -> Iterator[date]:
        start = max(first, datetime.fromtimestamp(began, zone).date())
        end = min(last, datetime.fromtimestamp(ended, zone).date())
        return (start + offset * _ONE_DAY for offset in range((end - start).days + 1))

    database.execute("BEGIN")  # one view of a record that is still being written
    days = {
        (room, day): RoomDay(room, day, min(bounds(day)[1], now) - bounds(day)[0])
        for room, began, ended in database.execute(_EXTENTS)
        if only in (None, room)
        for day in between(began, ended)
    }
    if not days:
        return []
    period = bounds(min(day for _, day in days))[0], bounds(max(day for _, day in days))[1]
    for room, began, ended, state in database.execute("SELECT * FROM spans WHERE ended >= ? AND began < ?", period):
        for day in between(began, ended) if only in (None, room) else ():
            days[room, day].seconds[state] += min(ended, bounds(day)[1]) - max(began, bounds(day)[0])
    # By day first: the rooms' events share the file's pages, which are then read only once.
    for each in sorted(days.values(), key=lambda each: each.day):
        _count_events(database, each, *bounds(each.day))
    return [days[key] for key in sorted(days)]


def _count_events(database: Connection, day: RoomDay, began: float, ended: float) -> None:
    events = database.execute(
        "SELECT kind, coalesce(alarm_id, id), at FROM events WHERE room = ? AND at >= ? AND at < ?",
        (day.room, began, ended),
    ).fetchall()
    # Ids are random, so looking each alarm's end up would go all over the file. Nearly all end on their own day.
    ends = {alarm: at for kind, alarm, at in events if kind == "cleared"}
    for kind, alarm, at in events:
        if kind == "alarm":
            day.breach_lengths_s.append(max(0.0, (ends.get(alarm) or _end(database, day.room, alarm)) - at))
        elif kind == "fault":
            day.faults += 1


def _end(database: Connection, room: str, alarm: str) -> float:
    """An alarm that is still open has lasted until its room's last sign of life."""
    return database.execute(
        """SELECT coalesce(
               (SELECT at FROM events WHERE alarm_id = ? AND kind = 'cleared'),
               (SELECT alive_at FROM rooms WHERE name = ?), 0)""",
        (alarm, room),
    ).fetchone()[0]
