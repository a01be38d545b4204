"""The days of a report, cut into local hours, days or weeks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cached_property
from itertools import pairwise
from typing import Literal

import numpy as np

from orguard.files.spreadsheets import Row
from orguard.record.rooms import RecordedRoom
from orguard.record.timeline import HOUR_S

Step = Literal["hour", "day", "week"]

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    """Whole days in `zone`, which is the machine's if None. Time after `now` is not counted."""

    first: date
    last: date
    zone: tzinfo | None
    now: float

    @classmethod
    def covering(
        cls, rooms: Sequence[RecordedRoom], first: date | None, last: date | None, zone: tzinfo | None, now: float
    ) -> "Period | None":
        """The days asked for, by default those that are recorded; None if they lie before the record or ahead."""
        if not rooms:
            return None
        latest = max(room.last for room in rooms)
        now = max(now, latest)
        first = max(first or date.min, datetime.fromtimestamp(min(room.first for room in rooms), zone).date())
        last = min(last or date.max, datetime.fromtimestamp(now if last else latest, zone).date())
        return cls(first, last, zone, now) if first <= last else None

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def bounds(self) -> np.ndarray:
        return np.array([self._midnight(self.first), self._midnight(self.last + ONE_DAY)])

    def before(self) -> "Period":
        """The period of the same length that ends as this one begins."""
        return replace(self, first=self.first - self.days * ONE_DAY, last=self.first - ONE_DAY)

    def edges(self, step: Step) -> np.ndarray:
        """When each step begins, and the last one ends. Weeks begin on Monday."""
        days = [self.first + offset * ONE_DAY for offset in range(self.days)]
        starts = [day for day in days if step != "week" or day == self.first or not day.weekday()]
        edges = np.array([self._midnight(day) for day in (*starts, self.last + ONE_DAY)])
        if step != "hour":
            return edges
        hours = np.concatenate([*(np.arange(*day, HOUR_S) for day in pairwise(edges)), edges[-1:]])
        return hours[: hours.searchsorted(self.now, "right") + 1]

    def local(self, moment: float) -> datetime:
        return datetime.fromtimestamp(moment, UTC).astimezone(self.zone)

    def _midnight(self, day: date) -> float:
        return datetime.combine(day, time(), self.zone).timestamp()


@dataclass(frozen=True)
class Steps:
    """A period cut into hours, days or weeks."""

    period: Period
    step: Step

    @cached_property
    def edges(self) -> np.ndarray:
        return self.period.edges(self.step)

    @cached_property
    def starts(self) -> list[datetime]:
        return [self.period.local(edge) for edge in self.edges[:-1].tolist()]

    @cached_property
    def keys(self) -> list[tuple[str, Row]]:
        """For each step: its day, and the other columns that identify its row."""
        extra = {
            "hour": lambda start: {"hour": start.hour},
            "day": lambda start: {},
            "week": lambda start: {"week": f"{start:%G-W%V}"},
        }[self.step]
        return [(str(start.date()), extra(start) | {"start": start.isoformat()}) for start in self.starts]

    def holding(self, moment: float) -> int:
        """The step in which a moment falls; the first, if it is earlier."""
        return max(0, int(self.edges.searchsorted(moment, "right")) - 1)
