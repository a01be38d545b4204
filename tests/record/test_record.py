import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from orguard.alarm.status import Pace, Status
from orguard.errors import InputError
from orguard.record import journal, retention, review, store, unsaved
from orguard.record.evidence import Evidence
from orguard.record.history import event_page, snapshot
from orguard.record.journal import Journal
from orguard.record.locks import RoomTakenError
from orguard.record.memory import RoomMemory, memory_for, recall
from orguard.record.retention import DAY_S
from orguard.record.schema import VERSION, open_for_writing, reading
from orguard.record.settings import RecordSettings
from orguard.record.timeline import Span, Timeline
from orguard.record.totals import day_rows
from tests.processes import wait_until
from tests.record.builders import RELEASED, column, event, restore, writing


@pytest.fixture
def open_journal(monkeypatch):
    monkeypatch.setattr(journal, "RETRY_S", 0.05)
    opened = []

    def open_journal(*rooms, outputs=("mqtt",)):
        resumed = []
        opened.append(Journal(RecordSettings(), outputs, lambda _, record: resumed.append(record)))
        for room in rooms:
            opened[-1].add_room(room)
        opened[-1].start()
        return opened[-1], resumed

    yield open_journal
    for each in opened:
        each.close(30)


def test_every_version_has_a_sample():
    assert [int(dump.stem) for dump in RELEASED] == list(range(1, VERSION + 1))


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.stem)
def test_a_record_of_any_release_opens_and_its_unfinished_work_is_done(dump, record_file, open_journal):
    restore(dump, record_file)
    assert recall(record_file)["OR 1"].cameras["OR 1"].zones.ignore == [[(0, 0), (0.5, 0), (0, 0.5)]]
    with reading(record_file) as database:
        assert snapshot(database, "a1") == b"\xff\xd8\xff\xd9"
        room = next(each["camera"] for each in event_page(database) if each["id"] == "a3")
    _, resumed = open_journal(room)
    alarm, cleared = wait_until(lambda: len(resumed) == 2 and resumed)
    assert (alarm["id"], cleared["alarm_id"], cleared["reason"]) == ("a3", "a3", "interrupted")
    assert cleared["utc"] == "2030-01-01T10:00:00.000+00:00"


def test_a_new_record_has_the_tables_of_the_latest_sample(tmp_path):
    open_for_writing(tmp_path / "new").close()
    open_for_writing(restore(RELEASED[-1], tmp_path / "old")).close()
    query = "SELECT sql FROM sqlite_master ORDER BY name"
    assert column(tmp_path / "new", query) == column(tmp_path / "old", query)


@pytest.mark.parametrize(
    ("change", "problem"), [("user_version = 99", "a later orguard"), ("application_id = 1", "not an orguard record")]
)
def test_a_file_that_is_not_ours_to_write_is_left_as_it_is(record_file, open_journal, change, problem):
    column(restore(RELEASED[0], record_file), f"PRAGMA {change}")
    before = record_file.read_bytes()
    writer, _ = open_journal("OR 1")
    writer.add_events([event("alarm", time.time(), "a")], RoomMemory())
    wait_until(lambda: problem in (writer.problem or ""))
    with pytest.raises(InputError, match=problem), reading(record_file):
        pass
    assert record_file.read_bytes() == before


def test_events_wait_in_memory_while_the_record_is_locked_or_deleted(record_file, open_journal):
    writer, _ = open_journal("OR 1")
    writer.add_events([event("started", time.time(), "first")], RoomMemory())
    wait_until(lambda: not writer.waiting)
    with closing(sqlite3.connect(record_file, 30)) as other:
        other.execute("BEGIN IMMEDIATE")
        writer.add_events([event("fault", time.time(), "second")], RoomMemory())
        assert writer.problem
    wait_until(lambda: not writer.problem)
    assert column(record_file, "SELECT id FROM events") == ["first", "second"]
    for file in record_file.parent.iterdir():
        file.unlink()
    writer.add_events([event("recovered", time.time(), "third")], RoomMemory())
    wait_until(lambda: not writer.waiting)
    assert column(record_file, "SELECT id FROM events JOIN rooms ON name = room") == ["third"]


def test_another_process_keeps_its_alarms_until_it_is_dead(record_file, open_journal):
    now = time.time()
    with writing(record_file) as database:
        for room, alive_at in (("alive", now + 600), ("dead", now - 600)):
            store.register(database, room, RecordSettings(), ["webhook"], alive_at)
            store.add_event(database, event("alarm", now - 700, room, room), [])
    open_journal("OR 1", outputs=())[0].close(30)
    assert column(record_file, "SELECT alarm_id FROM events JOIN outbox ON event_id = id") == ["dead"]
    assert column(record_file, "SELECT alarm_id FROM events WHERE kind = 'cleared'") == ["dead"]


def test_retention_is_bounded_by_each_rooms_own_days_and_by_count(record_file, monkeypatch):
    monkeypatch.setattr(retention, "MOST_ROWS", 3)
    now = 1000 * DAY_S
    with writing(record_file) as database:
        for room, days in (("short", 30), ("long", 365)):
            store.register(database, room, RecordSettings(keep_days=days), [], now)
            store.save_span(database, Span(room, now - 500 * DAY_S, now, "watched"))
            for age in (200, 100, 10, 1):
                store.add_event(database, event("alarm", now - age * DAY_S, f"{room} {age}", room), ["mqtt"])
                store.add_snapshot(database, f"{room} {age}", b"picture")
        retention.prune(database, now)
    kept = ["long 1", "long 10", "long 100", "short 1", "short 10"]
    assert column(record_file, "SELECT id FROM events ORDER BY 1") == kept
    assert column(record_file, "SELECT event_id FROM outbox ORDER BY 1") == kept
    assert column(record_file, "SELECT event_id FROM snapshots ORDER BY 1") == ["long 1", "short 1"]
    assert column(record_file, f"SELECT (ended - began) / {DAY_S} FROM spans ORDER BY room") == [365, 30]


def test_a_room_watched_for_longer_than_the_retention_is_counted_once(record_file):
    timeline, usual = Timeline(), Status("OR 1", 0, 0, "armed", None, False, None, 0, False, 0, Pace())
    with writing(record_file) as database:
        store.register(database, "OR 1", RecordSettings(keep_days=0.125), [], 0)
        for second in range(0, 6 * 3600 + 1, 10):
            for span in timeline.extend(replace(usual, at=second, seen_at=second)):
                store.save_span(database, span)
            if second % 3600 == 0:
                retention.prune(database, second)
    assert column(record_file, "SELECT sum(ended - began) FROM spans") == [3 * 3600]


def test_one_rooms_history_leaves_the_others_out(record_file):
    with reading(restore(RELEASED[0], record_file)) as database:
        assert [each["id"] for each in event_page(database, room="OR 1", most=3)] == ["c2", "a2", "f2"]
        days = day_rows(database, date.min, date(2030, 1, 4), UTC, 2e9, only="OR 1")
    assert [(day["room"], day["breach_s"]) for day in days] == [("OR 1", 120)] + [("OR 1", 0)] * 3


def test_blind_time_runs_from_the_last_good_frame_and_a_sleep_is_not_watched():
    timeline, spans = Timeline(), {}
    usual = Status("OR 1", 0, None, "armed", None, False, None, 0, False, 0, Pace())
    for second in [*range(40), *range(100, 106)]:
        status = replace(
            usual,
            at=second,
            seen_at=None if second < 2 else 10 if 10 < second < 20 else second,
            coverage="blind" if 14 <= second < 20 else "watched",
            mode="snoozed" if 30 <= second < 35 else "armed",
        )
        spans |= {span.began: (span.ended, span.state) for span in timeline.extend(status)}
    assert spans == {
        2: (10, "watched"),
        10: (20, "blind"),
        20: (30, "watched"),
        30: (35, "disarmed"),
        35: (39, "watched"),
        100: (105, "watched"),
    }


def test_days_follow_the_time_zone_and_its_change_of_clocks(record_file):
    began, ended = (datetime(2030, *day, 12, tzinfo=UTC).timestamp() for day in ((3, 30), (4, 1)))
    with writing(record_file) as database:
        store.save_span(database, Span("OR 1", began, ended, "watched"))
    with reading(record_file) as database:
        days = day_rows(database, date.min, date.max, ZoneInfo("Europe/Madrid"), now=ended)
    assert [(day["watched_s"] / 3600, day["off_s"] / 3600) for day in days] == [(11, 0), (23, 0), (14, 0)]


def test_face_seconds_belong_to_their_hour():
    timeline, spans = Timeline(UTC), {}
    usual = Status("OR 1", 0, 0, "armed", None, False, None, 0, False, 0, Pace())
    for second in range(3000, 4201):
        status = replace(usual, at=second, seen_at=second, masked_s=2 * (second - 3000), bare_s=max(0, second - 4100))
        spans |= {span.began: (span.masked_s, span.bare_s) for span in timeline.extend(status)}
    assert spans == {3000: (1200, 0), 3600: (1200, 100)}


def test_a_clock_that_jumps_far_ahead_prunes_nothing(record_file):
    now = 1000 * DAY_S
    with writing(record_file) as database:
        store.register(database, "OR 1", RecordSettings(), [], now)
        for age in (100, 80, 1):
            store.add_event(database, event("alarm", now - age * DAY_S, f"{age} days"), [])
        retention.prune(database, now + 3650 * DAY_S)
        assert [each for (each,) in database.execute("SELECT id FROM events ORDER BY at")] == ["80 days", "1 days"]
        store.save_span(database, Span("OR 1", now + 3650 * DAY_S, now + 3670 * DAY_S, "watched"))
        retention.prune(database, now + 3670 * DAY_S)
    assert column(record_file, "SELECT id FROM events") == ["1 days"]


def test_a_kill_in_the_middle_of_a_migration_leaves_the_old_record_whole(record_file):
    restore(RELEASED[0], record_file)
    events = column(record_file, "SELECT body FROM events")
    script = """
import os, pathlib, sys
from orguard.record import schema
def half(statements):
    yield from statements[:6]
    os.kill(os.getpid(), 9)
schema.MIGRATIONS = (schema.MIGRATIONS[0], half(schema.MIGRATIONS[1]))
schema.open_for_writing(pathlib.Path(sys.argv[1]))
"""
    assert subprocess.run([sys.executable, "-c", script, record_file]).returncode == -9
    assert column(record_file, "PRAGMA user_version") == [1]
    open_for_writing(record_file).close()
    assert column(record_file, "PRAGMA user_version") == [VERSION]
    assert column(record_file, "SELECT body FROM events") == events


def test_events_that_cannot_be_written_at_a_stop_are_recorded_at_the_next_start(record_file, open_journal):
    record_file.mkdir()
    first, _ = open_journal("OR 1")
    first.add_events([event("fault", time.time(), "kept")], RoomMemory())
    assert first.close(0.2) is None
    record_file.rmdir()
    _, resumed = open_journal("OR 1")
    assert [each["id"] for each in wait_until(lambda: resumed)] == ["kept"]
    assert column(record_file, "SELECT id FROM events") == ["kept"]
    wait_until(lambda: not list(record_file.parent.glob("*unsaved*")))


def test_evidence_stays_within_its_size_and_its_days(record_file):
    now = 1000 * DAY_S
    with writing(record_file) as database:
        store.register(database, "OR 1", RecordSettings(evidence_mb=0.003, evidence_days=2), [], now)
        for age in (4, 3, 1, 0):
            store.add_evidence(database, Evidence(str(age), "OR 1", now - age * DAY_S, "quiet", bytes(1000)))
        assert [each for (each,) in database.execute("SELECT id FROM evidence ORDER BY at")] == ["3", "1", "0"]
        retention.prune(database, now)
    assert column(record_file, "SELECT id FROM evidence ORDER BY at") == ["1", "0"]


@pytest.mark.parametrize("variable", [None, "ORGUARD_STATE_DIR", "CACHE_DIRECTORY", "RUNTIME_DIRECTORY"])
def test_events_that_an_earlier_release_left_in_any_of_its_folders_are_recorded(tmp_path, monkeypatch, variable):
    settings = RecordSettings(path=tmp_path / "beside" / "record.sqlite3")
    old_event = {"event": "fault", "time": 0, "camera": "OR 1", "utc": datetime.now(UTC).isoformat(), "id": "left"}
    saved = unsaved.save(settings.file, [store.Events([old_event], ["mqtt"])])
    (folder := tmp_path / (variable or "beside")).mkdir()
    saved.rename(folder / saved.name)
    if variable:
        monkeypatch.setenv(variable, str(folder))
    resumed = []
    writer = Journal(settings, ["mqtt"], lambda _, record: resumed.append(record))
    writer.add_room("OR 1")
    writer.start()
    assert writer.close(30) is None
    assert resumed == [old_event | {"room": "OR 1"}]
    assert not (folder / saved.name).exists()


def test_the_space_that_is_set_aside_is_given_up_for_unsaved_events(record_file, open_journal):
    record_file.mkdir()
    writer, _ = open_journal("OR 1")
    assert sum(file.stat().st_blocks for file in record_file.parent.iterdir()) * 512 >= unsaved.RESERVE_BYTES
    writer.add_events([event("fault", time.time(), "kept")], RoomMemory())
    assert writer.close(0.2) is None
    assert sum(file.stat().st_size for file in record_file.parent.iterdir()) < 100_000


def test_a_room_has_one_writer_until_that_gives_it_up(open_journal):
    (first, _), (second, _) = open_journal("OR 1", "OR 2"), open_journal("OR 3")
    with pytest.raises(RoomTakenError, match="OR 2"):
        second.add_room("OR 2")
    first.remove_room("OR 2")
    second.add_room("OR 2")
    with pytest.raises(RoomTakenError, match="OR 2"):
        first.add_room("OR 2")


def test_an_erased_picture_is_gone_from_the_disk_while_run_holds_the_record(record_file, open_journal):
    writer, _ = open_journal("OR 1")
    pictures = {(name, each): os.urandom(9000) for name in "ab" for each in ("evidence", "snapshot")}
    for name in "ab":
        writer.add_events([event("alarm", time.time(), name)], RoomMemory())
        writer.add_snapshot(name, pictures[name, "snapshot"])
        writer.add_evidence(Evidence(name, "OR 1", time.time(), "alarm", *[pictures[name, "evidence"]] * 2))
    wait_until(lambda: not writer.waiting)
    review.erase(record_file, "a")
    # In another process, since closing the file here would drop the writer's locks on it.
    on_disk = subprocess.check_output(["cat", *record_file.parent.glob("record*")])
    left = {key for key, jpeg in pictures.items() if any(jpeg[at : at + 32] in on_disk for at in range(0, 8900, 500))}
    assert left == {("b", "evidence"), ("b", "snapshot")}
    assert column(record_file, "SELECT id FROM events") == ["a", "b"]
    with pytest.raises(InputError, match="no such"):
        review.erase(record_file, "a")


@pytest.mark.parametrize("query", [review.progress, review.moments, partial(event_page, kind="alarm")])
def test_one_rooms_alarms_are_read_without_walking_through_the_other_rooms(record_file, query):
    def steps_after_adding(room, count):
        with writing(record_file) as database:
            for number in range(count):
                store.add_event(database, event("alarm", time.time(), f"{room} {number}", room), [])
        steps = []
        with reading(record_file) as database:
            database.set_progress_handler(lambda: steps.append(None), 1)
            query(database, room="OR 1")
        return len(steps)

    alone = steps_after_adding("OR 1", 3)
    assert steps_after_adding("OR 2", 500) < alone + 100


@pytest.mark.parametrize(
    ("room", "cameras", "heir"),
    [("OR 1", ["door", "OR 1"], "OR 1"), ("OR 1", ["table", "door"], "table"), ("T1", ["door", "OR 1"], "OR 1")],
)
def test_drawn_zones_stay_with_a_camera_that_is_given_a_partner(record_file, room, cameras, heir):
    memory = memory_for(recall(restore(RELEASED[-1], record_file)), room, cameras)
    assert [name for name in cameras if memory.cameras[name].zones.ignore] == [heir]
