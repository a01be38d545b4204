"""The record summed for each room and day. Nothing here is about a person."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from sqlite3 import Connection

_ONE_DAY = timedelta(days=1)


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


def room_days(database: Connection, first: date, last: date, zone: tzinfo | None, now: float) -> list[RoomDay]:
    """Each room's days within these, from the first that it has in the record to the last, gaps included."""

    def midnight(day: date) -> float:
        return datetime.combine(day, time(), zone).timestamp()

    def day_of(moment: float) -> date:
        return datetime.fromtimestamp(moment, zone).date()

    def between(began: float, ended: float) -> Iterator[date]:
        start, end = max(first, day_of(began)), min(last, day_of(ended))
        return (start + offset * _ONE_DAY for offset in range((end - start).days + 1))

    database.execute("BEGIN")  # one view of a record that is still being written
    extents = database.execute(
        """SELECT room, min(began), max(ended) FROM
           (SELECT room, began, ended FROM spans UNION ALL SELECT room, at, at FROM events) GROUP BY room"""
    )
    days = {
        (room, day): RoomDay(room, day, min(midnight(day + _ONE_DAY), now) - midnight(day))
        for room, began, ended in extents
        for day in between(began, ended)
    }
    if not days:
        return []
    period = midnight(min(day for _, day in days)), midnight(max(day for _, day in days) + _ONE_DAY)
    for room, began, ended, state in database.execute("SELECT * FROM spans WHERE ended >= ? AND began < ?", period):
        for day in between(began, ended):
            days[room, day].seconds[state] += min(ended, midnight(day + _ONE_DAY)) - max(began, midnight(day))
    for room, kind, began, ended in database.execute(
        """SELECT room, kind, at, coalesce(
               (SELECT min(at) FROM events WHERE alarm_id = opening.id AND kind = 'cleared'),
               (SELECT alive_at FROM rooms WHERE name = opening.room), at)
           FROM events AS opening WHERE kind IN ('alarm', 'fault') AND at >= ? AND at < ?""",
        period,
    ):
        if kind == "alarm":
            days[room, day_of(began)].breach_lengths_s.append(max(0.0, ended - began))
        else:
            days[room, day_of(began)].faults += 1
    return [days[key] for key in sorted(days)]
