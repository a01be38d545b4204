"""The head of the report: the rooms in order of compliance, the trend, and the effect of each model."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import groupby

import numpy as np

from orguard.record.logs import UNKNOWN_MODEL, RoomLog
from orguard.record.periods import ONE_DAY, Period, Steps
from orguard.record.retention import DAY_S
from orguard.record.totals import Totals, add_up, ratio, sum_up

Figures = dict[str, float]

# A room below any of these is flagged and not ranked: a dead camera, or one that sees only backs, looks perfect.
LEAST_COVERAGE = 0.8
LEAST_FACES_S = 600
LEAST_FACES_PER_WATCHED_S = 0.05
# A figure that rests on fewer seconds is not shown, since one brief sighting would decide it.
LEAST_SHOWN_S = 60
# An hour can be a room's worst only if it has this share of the face time, or watched time, of its busiest hour.
LEAST_OF_BUSIEST = 0.1
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@dataclass(frozen=True)
class Trend:
    """Two stretches of days of one length, the later of which ends with the report."""

    earlier: Period
    later: Period


@dataclass(frozen=True)
class Standing:
    """A room's figures, or all rooms' together. `earlier` and `later` are those of the trend, if there is one."""

    label: str
    figures: Figures
    earlier: Figures | None
    later: Figures | None
    last_watched: datetime | None = None

    @property
    def flags(self) -> list[str]:
        return _flags(self.figures)

    def change(self, name: str) -> float:
        """The trend of a figure. It is NaN if either side is unknown, or rests on too few faces."""
        if not (self.earlier and self.later):
            return math.nan
        if name == "compliance" and min(self.earlier["faces_s"], self.later["faces_s"]) < LEAST_FACES_S:
            return math.nan
        return self.later[name] - self.earlier[name]


@dataclass(frozen=True)
class ModelUse:
    """The time for which a room had one model and one set of thresholds."""

    room: str
    model: str
    since: datetime
    figures: Figures


class Summary:
    """Each room's figures over a period. `ranked` rooms come best first; the `flagged` saw too little for a rank."""

    def __init__(self, logs: Sequence[RoomLog], period: Period) -> None:
        """The logs must reach back over `period.before()`."""
        self.logs, self.period = logs, period
        self.trend = _trend(logs, period)
        stretches = [period, *([self.trend.earlier, self.trend.later] if self.trend else [])]
        totals = [[sum_up(log, each.bounds, period.now) for each in stretches] for log in logs]
        self.suite = _standing("All rooms", [add_up(each) for each in zip(*totals, strict=True)])
        self.rooms = [
            replace(_standing(log.label, own), last_watched=_last_watched(log, period))
            for log, own in zip(logs, totals, strict=True)
        ]
        best_first = sorted(self.rooms, key=_order)
        self.ranked = [room for room in best_first if not room.flags]
        self.flagged = [room for room in best_first if room.flags]
        self.models = [use for log in logs for use in _model_uses(log, period)]
        self.by_faces = self.suite.figures["faces_s"] >= LEAST_SHOWN_S

    @cached_property
    def weeks(self) -> dict[str, np.ndarray]:
        """Each room's (2, 168) sums by hour of the week: bare and all face time, or else breaches and watched time."""
        hours = Steps(self.period, "hour")
        cells = np.array([24 * start.weekday() + start.hour for start in hours.starts])
        names = ("bare_s", "faces_s") if self.by_faces else ("breaches", "watched_s")
        totals = ((log.label, sum_up(log, hours.edges, self.period.now)) for log in self.logs)
        return {label: np.array([np.bincount(cells, own[name], 7 * 24) for name in names]) for label, own in totals}

    def worst_hour(self, room: Standing) -> str | None:
        """The hour of the week in which masks were worn least in a room, as "Tue 14:00"; None if all were perfect."""
        part, whole = self.weeks[room.label] if room is not self.suite else np.sum(list(self.weeks.values()), 0)
        enough = whole >= max(LEAST_SHOWN_S, LEAST_OF_BUSIEST * whole.max())
        rates = np.nan_to_num(ratio(part, whole * enough))
        day, hour = divmod(rates.argmax().item(), 24)
        return f"{WEEKDAYS[day]} {hour:02}:00" if rates.any() else None


def _trend(logs: Sequence[RoomLog], period: Period) -> Trend | None:
    """The period and the one before it; or where nothing was recorded before, the period's two halves."""
    if any(log.first < period.bounds[0] for log in logs):
        return Trend(period.before(), period)
    if period.days < 2:
        return None
    later = replace(period, first=period.last - (period.days // 2 - 1) * ONE_DAY)
    return Trend(later.before(), later)


def _figures(totals: Totals, place: int = 0) -> Figures:
    return {name: values[place].item() for name, values in totals.items()}


def _standing(label: str, totals: Sequence[Totals]) -> Standing:
    whole, *trend = map(_figures, totals)
    return Standing(label, whole, trend[0] if trend else None, trend[1] if trend else None)


def _flags(figures: Figures) -> list[str]:
    flags = [] if figures["coverage"] >= LEAST_COVERAGE else ["little coverage"]
    if figures["watched_s"] and not (figures["counted_s"] or figures["faces_s"]):
        flags.append("faces were not counted")
    elif figures["faces_s"] < max(LEAST_FACES_S, LEAST_FACES_PER_WATCHED_S * figures["counted_s"]):
        flags.append("few faces seen")
    return flags


def _order(room: Standing) -> tuple[float, ...]:
    """A sort key: fewest flags, then highest compliance, then fewest breaches. What is unknown comes last."""
    keys = room.figures["coverage"] < LEAST_COVERAGE, len(room.flags), -room.figures["compliance"]
    return tuple(math.inf if math.isnan(key) else key for key in (*keys, room.figures["breaches_per_hour"]))


def _last_watched(log: RoomLog, period: Period) -> datetime | None:
    """When a dead room was last watched. A room is dead once it has been blind or off for a day since then."""
    end = min(period.bounds[1], period.now)
    watched = (log.spans.lengths("watched") > 0) & (log.spans.began < end)
    if not watched.any():
        return None
    at = min(log.spans.ended[watched].max().item(), end)
    since = _figures(sum_up(log, np.array([at, end]), period.now))
    # Less a second, so that a span which ends at midnight belongs to its own day.
    return period.local(at - 1) if since["blind_s"] + since["off_s"] >= DAY_S else None


def _model_uses(log: RoomLog, period: Period) -> Iterator[ModelUse]:
    marks = zip(log.models.text.tolist(), log.models.at.tolist(), strict=True)
    changes = [next(run) for _, run in groupby(marks, lambda mark: mark[0])]
    if all(model == UNKNOWN_MODEL for model, _ in changes):
        return
    edges = np.array([*(at for _, at in changes), np.inf]).clip(*period.bounds)
    totals = sum_up(log, edges, period.now)
    for place, (model, at) in enumerate(changes):
        if edges[place] < edges[place + 1]:
            yield ModelUse(log.label, model, period.local(at), _figures(totals, place))
