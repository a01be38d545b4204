"""The hours in which masks are required, by the clock on the wall."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_DAY_RANGE = rf"(?:{'|'.join(DAYS)})(?:-(?:{'|'.join(DAYS)}))?"
_CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d"
_PERIOD = re.compile(rf"({_DAY_RANGE}(?:,{_DAY_RANGE})*)?({_CLOCK})-({_CLOCK}|24:00)")
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Period:
    """Hours that begin on each of `days`, where Monday is 0, and may run past midnight."""

    days: frozenset[int]
    start: timedelta
    length: timedelta

    @classmethod
    def parse(cls, text: str) -> "Period":
        if not (found := _PERIOD.fullmatch("".join(text.lower().split()))):
            raise ValueError(f'{text!r} is not like "mon-fri 07:00-19:00", "sat,sun 22:00-06:00" or "08:00-24:00"')
        start, end = _since_midnight(found[2]), _since_midnight(found[3])
        if start == end:
            raise ValueError(f"{text!r} ends as it begins; a whole day is 00:00-24:00")
        days = frozenset(day for part in (found[1] or "mon-sun").split(",") for day in _days(part))
        return cls(days, start, end - start if end > start else end - start + _ONE_DAY)


class Schedule:
    """A week's periods; with none, masks are always required.

    Times are seconds since 1970. No `zone` means the machine's.
    """

    def __init__(self, periods: Sequence[str] = (), zone: tzinfo | None = None) -> None:
        self._periods = [Period.parse(text) for text in periods]
        self._zone = zone

    @property
    def usual_day_s(self) -> float:
        """The mean time covered on the days that have a period."""
        days = frozenset().union(*(period.days for period in self._periods))
        week = sum((period.length * len(period.days) for period in self._periods), timedelta())
        return min(week / len(days) if days else _ONE_DAY, _ONE_DAY).total_seconds()

    def covers(self, now: float) -> bool:
        return not self._periods or any(start <= now < end for start, end in self._around(now, days_ahead=0))

    def next_start(self, now: float) -> float | None:
        return min((start for start, _ in self._around(now, days_ahead=7) if start > now), default=None)

    def _around(self, now: float, days_ahead: int) -> Iterator[tuple[float, float]]:
        today = datetime.combine(datetime.fromtimestamp(now, self._zone).date(), time(), self._zone)
        for midnight in (today + offset * _ONE_DAY for offset in range(-1, days_ahead + 1)):
            for period in self._periods:
                if midnight.weekday() in period.days:
                    start = midnight + period.start
                    yield start.timestamp(), (start + period.length).timestamp()


def _since_midnight(clock: str) -> timedelta:
    hours, minutes = clock.split(":")
    return timedelta(hours=int(hours), minutes=int(minutes))


def _days(text: str) -> list[int]:
    first, last = DAYS.index(text[:3]), DAYS.index(text[-3:])
    return [(first + offset) % 7 for offset in range((last - first) % 7 + 1)]
