"""A room's log summed by hour, day or week. Nothing here is about a person."""

from collections.abc import Iterable, Iterator
from datetime import date, tzinfo
from sqlite3 import Connection
from typing import Any

import numpy as np

from orguard.files.spreadsheets import Row
from orguard.record.logs import UNKNOWN_MODEL, RoomLog, read_logs
from orguard.record.periods import Period, Steps
from orguard.record.rooms import identify, recorded_rooms
from orguard.record.timeline import HOUR_S

# Each figure's value in each period. A ratio is NaN where it is unknown.
Totals = dict[str, np.ndarray]

# The figures of a row, in order, with their decimal places.
COLUMNS = {
    "breaches": 0,
    "breach_s": 0,
    "longest_breach_s": 0,
    "faults": 0,
    "watched_s": 0,
    "blind_s": 0,
    "disarmed_s": 0,
    "off_s": 0,
    "masked_s": 1,
    "bare_s": 1,
    "compliance": 4,
    "coverage": 4,
    "breaches_per_hour": 3,
    "alarms": 0,
    "trial_alarms": 0,
    "reviewed_alarms": 0,
    "true_alarms": 0,
    "false_alarms": 0,
    "patient_alarms": 0,
    "true_share": 4,
    "test_alarms": 0,
}


def rows(log: RoomLog, steps: Steps) -> Iterator[Row]:
    """A row for each step from the room's first to the period's last, so that a dead room still gets rows."""
    skipped = steps.holding(log.first)
    edges = steps.edges[skipped:]
    totals = sum_up(log, edges, steps.period.now)
    columns = [_rounded(totals[name], places) for name, places in COLUMNS.items()]
    for (day, keys), model, *values in zip(steps.keys[skipped:], _models(log, edges), *columns, strict=True):
        yield {"room": log.label, "day": day, **dict(zip(COLUMNS, values, strict=True)), **keys, "model": model}


def day_rows(
    database: Connection, first: date, last: date, zone: tzinfo | None, now: float, only: str | None = None
) -> list[Row]:
    """The rows of `orguard report --json` for these days, of every room or `only` one."""
    rooms = [room for room in recorded_rooms(database) if only in (None, room.name)]
    if not (period := Period.covering(rooms, first, last, zone, now)):
        return []
    steps = Steps(period, "day")
    return [row for log in read_logs(identify(rooms), *period.bounds.tolist()) for row in rows(log, steps)]


def sum_up(log: RoomLog, edges: np.ndarray, now: float) -> Totals:
    """The room's figures between each two edges. An alarm counts, with its whole length, where it was raised."""
    spans, alarms = log.spans, log.alarms

    def accrued(amounts: np.ndarray) -> np.ndarray:
        return np.diff(spans.accrued(amounts, edges)).round(3).clip(0) + 0.0  # adding 0 turns -0.0 into 0.0

    def count(times: np.ndarray) -> np.ndarray:
        return np.diff(times.searchsorted(edges))

    breach = ~alarms.trial & ~np.isin(alarms.verdict, ("false", "patient"))
    breach &= (edges[0] <= alarms.at) & (alarms.at < edges[-1])
    places, lengths_s = edges.searchsorted(alarms.at[breach], "right") - 1, alarms.length_s[breach]
    longest_s = np.zeros(len(edges) - 1)
    np.maximum.at(longest_s, places, lengths_s)
    seconds = {
        "watched_s": accrued(spans.lengths("watched")),
        "blind_s": accrued(spans.lengths("blind", "impaired")),
        "disarmed_s": accrued(spans.lengths("disarmed")),
    }
    return _with_ratios(
        {
            "breaches": count(alarms.at[breach]),
            "breach_s": np.bincount(places, lengths_s, len(longest_s)),
            "longest_breach_s": longest_s,
            "faults": count(log.faults.at),
            **seconds,
            "off_s": (np.diff(edges.clip(log.first, now)) - sum(seconds.values())).round(3).clip(0),
            "masked_s": accrued(spans.masked_s),
            "bare_s": accrued(spans.bare_s),
            # Records of version 1 hold no face-seconds.
            "counted_s": accrued(spans.lengths("watched") * ~np.isnan(spans.masked_s)),
            "alarms": count(alarms.at),
            "trial_alarms": count(alarms.at[alarms.trial]),
            "reviewed_alarms": count(alarms.at[alarms.verdict != ""]),
            **{f"{each}_alarms": count(alarms.at[alarms.verdict == each]) for each in ("true", "false", "patient")},
            "test_alarms": count(log.tests.at),
        }
    )


def add_up(parts: Iterable[Totals]) -> Totals:
    """Several rooms' totals over the same edges, as one."""
    every = list(parts)
    return _with_ratios(
        {
            name: (np.max if name.startswith("longest") else np.sum)([part[name] for part in every], 0)
            for name in every[0]
        }
    )


def ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """The quotient, which is NaN where the whole is 0."""
    return np.divide(part, whole, out=np.full(np.shape(whole), np.nan), where=whole > 0)


def _with_ratios(sums: Totals) -> Totals:
    faces_s = sums["masked_s"] + sums["bare_s"]
    return sums | {
        "faces_s": faces_s,
        "compliance": ratio(sums["masked_s"], faces_s),
        "coverage": ratio(sums["watched_s"], sums["watched_s"] + sums["blind_s"] + sums["off_s"]),
        "breaches_per_hour": ratio(sums["breaches"], sums["watched_s"] / HOUR_S),
        "alarms_per_hour": ratio(sums["alarms"], sums["watched_s"] / HOUR_S),
        "true_share": ratio(sums["true_alarms"], sums["true_alarms"] + sums["false_alarms"] + sums["patient_alarms"]),
    }


def _rounded(values: np.ndarray, places: int) -> list[Any]:
    if not places:
        return values.round().astype(int).tolist()
    return np.where(np.isnan(values), np.array(None), values.round(places)).tolist()


def _models(log: RoomLog, edges: np.ndarray) -> list[str | None]:
    """The models in use between each two edges, in words."""
    texts = log.models.text.tolist()
    firsts = (log.models.at.searchsorted(edges[:-1], "right") - 1).clip(0).tolist()
    ends = log.models.at.searchsorted(edges[1:]).tolist()
    used = ("; ".join(dict.fromkeys(texts[first:end])) for first, end in zip(firsts, ends, strict=True))
    return [None if text in ("", UNKNOWN_MODEL) else text for text in used]
