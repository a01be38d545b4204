"""The report and the history on a year of 30 rooms with a million events, in both versions of the record.

python -m benchmarks.record [--days N] [FOLDER]

With --days, the record is that much shorter. With FOLDER, the record and the reports stay there, to be looked at.
"""

import argparse
import json
import resource
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from orguard.record import review
from orguard.record.history import event_page
from orguard.record.retention import DAY_S
from orguard.record.schema import APPLICATION_ID, MIGRATIONS, open_for_writing, reading, transaction
from orguard.record.timeline import HOUR_S
from orguard.record.totals import day_rows

ROOMS = [f"Theatre {number}" for number in range(1, 31)]
DAYS = 365
LAST_DAY = date(2025, 12, 31)
END = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
# Each has a reminder and a `cleared`.
ALARMS_A_YEAR = 333_334
THRESHOLDS = {"mask": 0.5, "no_mask": 0.62, "incorrect": 0.62}


def write_old_record(path: Path, days: int) -> None:
    """Version 1. The rooms are armed from 07:00 to 19:00, and the camera of Theatre 7 dies in the autumn."""
    random = np.random.default_rng(0)
    hours = END - HOUR_S * np.arange(24 * days, 0, -1)
    armed = (hours // HOUR_S % 24 >= 7) & (hours // HOUR_S % 24 < 19)
    states = np.where(armed, np.where(random.random((len(ROOMS), len(hours))) < 0.02, "blind", "watched"), "disarmed")
    states[6, armed & (hours > END - 0.275 * days * DAY_S)] = "blind"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1")
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -300000;" + ";".join(MIGRATIONS[0]))
        database.executemany("INSERT INTO rooms VALUES (?, ?, 1e9, 1e9, '[]', NULL)", [(room, END) for room in ROOMS])
        database.executemany(
            "INSERT INTO spans VALUES (?, ?, ?, ?)",
            (
                (room, began, began + HOUR_S, state)
                for began, of_rooms in zip(hours.tolist(), states.T.tolist(), strict=True)
                for room, state in zip(ROOMS, of_rooms, strict=True)
            ),
        )
        hour, room = random.choice(np.argwhere(states.T == "watched"), ALARMS_A_YEAR * days // DAYS).T
        at = hours[hour] + random.uniform(0, HOUR_S - 100, len(hour))
        alarms = sorted(zip(at.tolist(), room.tolist(), strict=True))
        database.executemany("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", _events(alarms, random))
        database.commit()
        database.execute("PRAGMA journal_mode = WAL")


def _events(alarms: list[tuple[float, int]], random: np.random.Generator) -> Iterator[tuple]:
    """Rows of `events`, with bodies of the usual size. `store.add_event` would take minutes."""
    usual = {"time": 1000.5, "utc": "2025-01-01T08:00:00.000+00:00", "track": 1, "label": "no_mask", "format": 1}
    fields = json.dumps(usual | {"box": [212.0, 96.0, 340.0, 224.0], "machine": "block-a"})[1:-1]
    models = [json.dumps({"detector": name, "thresholds": THRESHOLDS, "hold_s": 1.5})[1:-1] for name in ("old", "new")]
    for at, number in alarms:
        room, ids = ROOMS[number], random.bytes(54).hex()
        alarm, reminder, cleared = ids[:36], ids[36:72], ids[72:]
        for id, kind, after_s, more in (
            (alarm, "alarm", 0, models[number < 3 and at > END - 60 * DAY_S]),
            (reminder, "reminder", 60, f'"alarm_id": "{alarm}"'),
            (cleared, "cleared", 70, f'"alarm_id": "{alarm}", "reason": "masked"'),
        ):
            body = f'{{"event": "{kind}", "camera": "{room}", "id": "{id}", {fields}, {more}}}'
            yield id, room, kind, at + after_s, alarm if after_s else None, body


def add_faces_and_verdicts(path: Path) -> None:
    """Masks are worn less at the start and end of the day, and better as the year goes on. Theatre 12 sees backs."""
    number, hour = "CAST(substr(room, 9) AS INTEGER)", f"CAST(began / {HOUR_S} AS INTEGER) % 24"
    faces_s = f"iif(state = 'watched', iif({number} = 12, 30, 7000), 0)"
    bare = f"(1 + {number} * 7 % 31) * (3 + abs({hour} - 13)) * (1 + ({END} - began) / 6e7) / 3000"
    with closing(open_for_writing(path)) as database, transaction(database):
        database.execute(f"UPDATE spans SET masked_s = {faces_s} * (1 - {bare}), bare_s = {faces_s} * {bare}")
        database.execute(
            """INSERT INTO verdicts
               SELECT id, iif(seq % 11, 'true', iif(seq % 3 = seq % 2, 'patient', 'false')), NULL, at
               FROM events WHERE kind = 'alarm' AND seq % 50 = 1"""
        )


def timed(work: Callable[[], object]) -> str:
    def clocks() -> np.ndarray:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return np.array([time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime])

    before, _, after = clocks(), work(), clocks()
    return "{:.3f} s ({:.3f} s of CPU)".format(*(after - before))


def time_reports(path: Path) -> dict[str, str]:
    report = [Path(sys.executable).with_name("orguard"), "report", "--record", path, "--overwrite"]
    return {
        f"`{' '.join(['report', *words])}`": timed(
            partial(subprocess.run, [*report, *words], check=True, stdout=subprocess.DEVNULL, cwd=path.parent)
        )
        for words in ([], ["--json"], ["--csv", "year.csv"], ["--html", "year.html"])
    }


def time_queries(path: Path, days: int) -> dict[str, str]:
    def ask(query: Callable[[sqlite3.Connection], object]) -> None:
        with reading(path) as database:
            query(database)

    week = {"first": LAST_DAY - timedelta(6), "last": LAST_DAY, "zone": UTC, "now": END}
    queries = {
        "History: the first page": event_page,
        "History: an old page": partial(event_page, before=f"{END - 0.7 * days * DAY_S}_0"),
        "History: alarms": partial(event_page, kind="alarm"),
        "History: one room's alarms": partial(event_page, room=ROOMS[6], kind="alarm"),
        "History: a week's totals": partial(day_rows, **week),
        "Review: the first page": review.moments,
        "Review: a dead room's first page": partial(review.moments, room=ROOMS[6]),
        "Review: progress": review.progress,
        "Review: one room's progress": partial(review.progress, room=ROOMS[0]),
    }
    return {name: timed(partial(ask, query)) for name, query in queries.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--days", type=int, default=DAYS)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        path = Path(options.folder or scratch, "year.sqlite3").absolute()
        write_old_record(path, options.days)
        old = time_reports(path)
        migration = timed(lambda: open_for_writing(path).close())
        add_faces_and_verdicts(path)
        print("| Work | Version 2 | Version 1 |\n|---|---|---|")
        for name, taken in (time_reports(path) | time_queries(path, options.days)).items():
            print(f"| {name} | {taken} | {old.get(name, '')} |")
        print(f"| The migration | | {migration} |")


if __name__ == "__main__":
    main()
