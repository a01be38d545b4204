"""What one or several records hold of each room over a period, as arrays."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import groupby
from sqlite3 import Connection
from typing import Any

import numpy as np

from orguard.errors import InputError
from orguard.record.history import alarm_end, where
from orguard.record.retention import DAY_S
from orguard.record.rooms import RecordedRoom
from orguard.record.spans import Spans

UNKNOWN_MODEL = "not recorded"

# One JSON text, which thousands of alarms share, so that it is parsed once.
_DETAILS = "json_extract(body, '$.trial', '$.detector', '$.thresholds', '$.hold_s')"


@dataclass(frozen=True)
class Alarms:
    """A room's alarms, less its tests, as parallel arrays in order of time. An unreviewed alarm's verdict is empty."""

    at: np.ndarray
    length_s: np.ndarray
    trial: np.ndarray
    verdict: np.ndarray


@dataclass(frozen=True)
class Marks:
    """The times of events of one kind, in order, each with a text, such as a model's name."""

    at: np.ndarray
    text: np.ndarray


@dataclass(frozen=True)
class RoomLog:
    """One room's spans and events over a period. `models` marks each change of the model or its thresholds.

    `label` tells rooms of one name apart. `first` is the room's first sign of life, whatever the period.
    """

    label: str
    first: float
    spans: Spans
    alarms: Alarms
    faults: Marks
    tests: Marks
    models: Marks


def read_logs(rooms: dict[str, list[RecordedRoom]], began: float, ended: float) -> list[RoomLog]:
    """The log of each of `identify`'s rooms. Where two records overlap, the later one counts."""
    names = {parts[0].name for parts in rooms.values()}
    events = cache(lambda database: _Events(database, began, ended, min(names) if len(names) == 1 else None))
    logs = []
    for label, parts in rooms.items():
        pieces, until = [], np.inf
        for part in parts:
            try:
                spans, *others = events(part.database).of(part)
            except sqlite3.Error as error:  # caught here, to name the right one of several open records
                raise InputError(f"{part.source}: {error}") from error
            pieces.append([spans.before(until), *(_chosen(table, table.at < until) for table in others)])
            until = min(until, part.first)
        tables = [_joined(tables) for tables in zip(*reversed(pieces), strict=True)]
        logs.append(RoomLog(label, until, *tables))
    return logs


class _Events:
    """A period's events. Rooms' rows are mixed in the file, so one query for all is faster than one for each."""

    def __init__(self, database: Connection, began: float, ended: float, only: str | None) -> None:
        self._database, self._began, self._ended, self._only = database, began, ended, only
        verdict = "coalesce((SELECT verdict FROM verdicts WHERE id = events.id), '')"
        self._alarms = self._by_room(f"id, {_DETAILS}, {verdict}", "alarm", began)
        self._faults = self._by_room("''", "fault", began)
        self._tests = self._by_room("''", "test", began)
        self._starts = self._by_room(_DETAILS, "started", None)
        # Read in one pass: ids are random, so a look-up for each alarm would seek all over the file.
        self._ends = dict(self._select("alarm_id, at", "cleared", began, ended + DAY_S))
        for (alarm,) in self._select("alarm_id", "resumed", began, None):
            self._ends.pop(alarm, None)

    def of(self, room: RecordedRoom) -> tuple[Any, ...]:
        """The room's spans, alarms, faults, tests and models."""
        at, ids, details, verdicts = list(zip(*self._alarms[room.name], strict=True)) or [()] * 4
        began, ended = np.array(at), np.array([self._ends.get(alarm) or self._end(room, alarm) for alarm in ids])
        spans = Spans.read(self._database, room.name, self._began, ended.max(initial=self._ended))
        trial = np.array([_parsed(each)[0] for each in details], bool)
        alarms = Alarms(began, spans.searched_s(began, ended), trial, np.array(verdicts, str))
        used = sorted([*self._starts[room.name], *zip(at, details, strict=True)])
        changes = [(next(run)[0], model) for model, run in groupby(used, lambda use: _parsed(use[1])[1])]
        return spans, alarms, _marks(self._faults[room.name]), _marks(self._tests[room.name]), _marks(changes)

    def _end(self, room: RecordedRoom, alarm: str) -> float:
        """An alarm that is still open has lasted until its room's last sign of life."""
        end = alarm_end(self._database, alarm)
        return end[0] if end else room.last

    def _by_room(self, columns: str, kind: str, began: float | None) -> defaultdict[str, list[tuple]]:
        rooms = defaultdict(list)
        for row in self._select(f"room, at, {columns}", kind, began, self._ended):
            rooms[row[0]].append(row[1:])
        return rooms

    def _select(self, columns: str, kind: str, began: float | None, ended: float | None) -> list[tuple]:
        clause, values = where([("kind = ?", kind), ("at >= ?", began), ("at < ?", ended), ("+room = ?", self._only)])
        return self._database.execute(f"SELECT {columns} FROM events {clause} ORDER BY at", values).fetchall()


@cache
def _parsed(details: str) -> tuple[bool, str]:
    """Whether an alarm was a trial, and its model in words."""
    trial, detector, thresholds, hold_s = json.loads(details)
    if not detector:
        return bool(trial), UNKNOWN_MODEL
    settings = (thresholds or {}) | ({"hold_s": hold_s} if hold_s else {})
    return bool(trial), ", ".join([detector, *(f"{name} {value:.4g}" for name, value in settings.items())])


def _marks(rows: Sequence[tuple]) -> Marks:
    return Marks(np.array([at for at, _ in rows], float), np.array([text for _, text in rows], object))


def _chosen(table: Alarms | Marks, chosen: np.ndarray) -> Alarms | Marks:
    return replace(table, **{column.name: getattr(table, column.name)[chosen] for column in fields(table)})


def _joined(tables: Sequence[Any]) -> Any:
    columns = [column.name for column in fields(tables[0])]
    return replace(tables[0], **{name: np.concatenate([getattr(each, name) for each in tables]) for name in columns})
