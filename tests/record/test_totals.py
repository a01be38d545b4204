"""What the report makes of a record."""

from contextlib import ExitStack
from datetime import UTC, datetime

import pytest

from orguard.record import review, store
from orguard.record.logs import read_logs
from orguard.record.periods import Period, Steps
from orguard.record.report.summary import Summary
from orguard.record.rooms import identify, recorded_rooms
from orguard.record.schema import reading
from orguard.record.timeline import Span
from orguard.record.totals import rows
from tests.record.builders import event, writing

HOUR, DAY = 3600, 86400
MONDAY = datetime(2024, 7, 1, tzinfo=UTC).timestamp()


def write(path, spans=(), events=(), machine="a"):
    """A span is (room, first hour, last hour, state, and perhaps masked and bare seconds)."""
    with writing(path) as database:
        for room, first, last, *rest in spans:
            store.save_span(database, Span(room, MONDAY + first * HOUR, MONDAY + last * HOUR, *rest))
        for each in events:
            store.add_event(database, each | {"machine": machine}, [])
    return path


def breach(name, hour, length_s, **fields):
    at = MONDAY + hour * HOUR
    return [event("alarm", at, name, **fields), event("cleared", at + length_s, f"{name} end", alarm_id=name)]


def summarise(*paths):
    with ExitStack() as stack:
        rooms = [room for path in paths for room in recorded_rooms(stack.enter_context(reading(path)), path.name)]
        period = Period.covering(rooms, None, None, UTC, 0)
        return Summary(read_logs(identify(rooms), period.before().bounds[0], period.bounds[1]), period)


def table(*paths, step="day"):
    summary = summarise(*paths)
    return [row for log in summary.logs for row in rows(log, Steps(summary.period, step))]


def test_a_night_with_the_lights_off_is_no_part_of_a_breach(record_file):
    spans = [("OR 1", 8, 18, "watched"), ("OR 1", 18, 30, "blind"), ("OR 1", 30, 31, "watched")]
    write(record_file, spans, breach("a", 18 - 20 / HOUR, 12 * HOUR + 25))
    first, _ = table(record_file)
    assert (first["breaches"], first["breach_s"], first["longest_breach_s"]) == (1, 25, 25)


def test_compliance_by_hour_day_and_week(record_file):
    spans = [("OR 1", 8, 9, "watched", 900, 100), ("OR 1", 9, 10, "watched", 0, 0), ("OR 1", 32, 33, "watched", 0, 500)]
    write(record_file, spans, breach("a", 8.5, 100))
    by_hour = table(record_file, step="hour")
    assert [(row["hour"], row["compliance"], row["breaches_per_hour"]) for row in by_hour[:2]] == [
        (8, 0.9, 1),
        (9, None, 0),
    ]
    assert [(row["masked_s"], row["bare_s"], row["compliance"]) for row in table(record_file)] == [
        (900, 100, 0.9),
        (0, 500, 0),
    ]
    (week,) = table(record_file, step="week")
    assert (week["week"], week["compliance"], week["coverage"]) == ("2024-W27", 0.6, 3 / 25)


def test_trials_tests_patients_and_false_alarms_are_no_breaches(record_file):
    kinds = {"true": {}, "false": {}, "patient": {}, "unreviewed": {}, "trial": {"trial": True}, "test": {"test": True}}
    events = [each for at, (name, fields) in enumerate(kinds.items()) for each in breach(name, 9 + at, 10, **fields)]
    write(record_file, [("OR 1", 8, 18, "watched")], events)
    for verdict in ("true", "false", "patient"):
        review.set_verdict(record_file, verdict, verdict)
    (row,) = table(record_file)
    assert (row["breaches"], row["breach_s"], row["true_share"]) == (2, 20, pytest.approx(1 / 3, abs=1e-4))
    assert [row[f"{kind}_alarms"] for kind in ("trial", "test", "false", "patient", "reviewed")] == [1, 1, 1, 1, 3]


def test_a_dead_camera_or_one_that_sees_only_backs_is_flagged_and_never_best(record_file):
    spans = [
        ("OR 1", 0, 72, "watched", 80_000, 20_000),
        ("OR 2", 0, 72, "watched", 90_000, 10_000),
        ("OR 10", 0, 72, "watched", 30, 0),
        ("OR 11", 0, 5, "watched", 9000, 0),
    ]
    summary = summarise(write(record_file, spans))
    assert [room.label for room in summary.rooms] == ["OR 1", "OR 2", "OR 10", "OR 11"]
    assert [room.label for room in summary.ranked] == ["OR 2", "OR 1"]
    assert {room.label: room.flags for room in summary.flagged} == {
        "OR 10": ["few faces seen"],
        "OR 11": ["little coverage"],
    }
    assert [row["off_s"] for row in table(record_file) if row["room"] == "OR 11"][:3] == [19 * HOUR, DAY, DAY]


def test_two_machines_rooms_stay_apart_and_a_backup_is_not_counted_twice(tmp_path):
    span = [("OR 1", 8, 18, "watched")]
    records = [write(tmp_path / name, span, breach(name[0], 9, 10), name[0]) for name in ("a", "a backup", "b")]
    assert [(row["room"], row["breaches"]) for row in table(*records)] == [("OR 1 (a)", 1), ("OR 1 (b)", 1)]


def test_a_change_of_model_shows_with_its_alarms(record_file):
    models = [{"detector": name, "thresholds": {"no_mask": 0.8}, "hold_s": 1.5} for name in ("old 1", "new 2")]
    starts = [event("started", MONDAY + at * HOUR, str(at), **model) for at, model in zip((8, 12), models, strict=True)]
    write(record_file, [("OR 1", 8, 18, "watched")], [*starts, *breach("a", 9, 10, **models[0])])
    assert [(use.model, use.figures["alarms"]) for use in summarise(record_file).models] == [
        ("old 1, no_mask 0.8, hold_s 1.5", 1),
        ("new 2, no_mask 0.8, hold_s 1.5", 0),
    ]
