"""Rooms with more than one camera."""

import random
from unittest.mock import Mock

import pytest

from orguard.detection import Label
from tests.monitor.theatre import BARE, EMPTY, MASKED, TWO_BARE, Theatre
from tests.stand_ins import scene, with_noise, write_video


@pytest.fixture
def theatre():
    return Theatre(cameras=("door", "table"), reminder_s=10, acknowledge_minutes=0.5)


def test_one_person_whom_both_see_is_one_alarm_with_one_run_of_reminders(theatre):
    assert theatre.show((BARE, EMPTY), 4) + theatre.show((BARE, BARE), 21) == ["alarm", "reminder", "reminder"]
    assert theatre.show((MASKED, MASKED), 2) == ["cleared masked"]
    alarm, *later = theatre.events
    assert (alarm.room, alarm.camera, {event.alarm_id for event in later}) == ("OR 1", "door", {alarm.id})
    assert [summary.alarms for summary in theatre.room.close()] == [1, 0]


def test_reminders_keep_their_pace_when_the_alarm_passes_to_the_other_camera(theatre):
    theatre.show((BARE, EMPTY), 6)
    assert theatre.show((EMPTY, BARE), 20) == ["reminder", "reminder"]
    moments = [event.utc.timestamp() for event in theatre.events]
    assert [moments[1] - moments[0], moments[2] - moments[1]] == pytest.approx([10, 10], abs=0.3)
    (alarm,) = theatre.room.status().open_alarms
    assert (alarm.id, alarm.camera) == (theatre.events[0].id, "table")


def test_an_acknowledgement_follows_the_person_to_the_other_camera_and_ends_on_time(theatre):
    theatre.show((BARE, EMPTY), 2)
    assert theatre.room.status().sound == "alarm"
    theatre.press("acknowledge")
    assert (theatre.show((EMPTY, BARE), 29), theatre.room.status().sound) == ([], None)
    assert (theatre.show((EMPTY, BARE), 2), theatre.room.status().sound) == (["reminder"], "alarm")


def test_a_second_person_is_announced_though_the_first_is_acknowledged(theatre):
    theatre.show((BARE, BARE), 2)
    theatre.press("acknowledge")
    assert theatre.show((BARE, TWO_BARE), 2) + theatre.show((TWO_BARE, TWO_BARE), 2) == ["alarm"]
    assert theatre.show((BARE, BARE), 15) == ["cleared left"]
    assert (theatre.events[-1].alarm_id, theatre.room.status().acknowledged) == (theatre.events[-2].id, True)


def test_someone_still_bare_when_the_acknowledged_person_has_masked_is_announced(theatre):
    theatre.show((BARE, BARE), 2)
    theatre.press("acknowledge")
    assert (theatre.show((MASKED, BARE), 5), theatre.room.status().sound) == (["reminder"], "alarm")


@pytest.mark.parametrize("before", [(BARE, BARE), (EMPTY, BARE), (BARE, EMPTY)])
def test_an_acknowledged_alarm_keeps_its_id_across_a_restart_whichever_camera_holds_it(theatre, before):
    theatre.show((BARE, EMPTY), 2)
    theatre.press("acknowledge")
    theatre.show(before, 12)
    restarted = Theatre(cameras=("door", "table"), after=theatre, reminder_s=3, acknowledge_minutes=0.5)
    assert restarted.show(before, 3) + restarted.show((BARE, BARE), 12) == ["resumed"]
    assert restarted.show((BARE, BARE), 4) == ["reminder"]
    assert {event.alarm_id for event in restarted.events} == {theatre.events[0].id}


def test_with_one_camera_down_the_room_says_so_and_goes_on():
    theatre = Theatre(cameras=("door", "table"))
    theatre.show((BARE, EMPTY), 2)
    theatre.press("acknowledge")
    assert theatre.show((None, EMPTY), 5) == ["fault gone", "cleared left"]
    status = theatre.room.status()
    assert (status.fault, status.blind, status.coverage) == ("door: gone", False, "watched")
    assert (theatre.show((None, BARE), 2), theatre.room.status().sound) == (["alarm"], "alarm")
    assert theatre.show((None, None), 5) == ["fault gone"]
    status = theatre.room.status()
    assert (status.blind, status.coverage, status.alarms) == (True, "blind", 1)
    assert theatre.show((EMPTY, BARE), 9) == ["recovered", "recovered"]
    assert theatre.show((TWO_BARE, BARE), 3) == ["alarm"]


def test_one_verdict_ends_an_alarm_that_both_cameras_hold(theatre):
    theatre.show((BARE, BARE), 3)
    assert theatre.press("patient") + theatre.show((BARE, BARE), 15) == ["cleared patient"]
    assert [len(camera.picture().hidden) for camera in theatre.cameras] == [1, 1]


def test_a_verdict_spares_someone_whom_the_other_camera_saw_later_and_their_alarm_has_its_evidence(theatre):
    for camera in theatre.cameras:
        camera.recorder = Mock()
    assert theatre.show((BARE, EMPTY), 5) + theatre.show((BARE, BARE), 3) == ["alarm"]
    assert theatre.press("patient") + theatre.show((BARE, BARE), 2) == ["cleared patient", "alarm"]
    patient, _, nurse = theatre.events
    assert (nurse.camera, theatre.room.status().sound) == ("table", "alarm")
    filmed = [
        [alarm.id for call in each.recorder.take.mock_calls for alarm in call.args[1]] for each in theatre.cameras
    ]
    assert filmed == [[patient.id], [nurse.id]]


def test_among_several_alarms_a_verdict_silences_no_face_that_another_camera_sees(theatre):
    theatre.show((TWO_BARE, TWO_BARE), 3)
    meant = theatre.room.status().open_alarms[0]
    assert theatre.press("patient", alarm_id=meant.id) == ["cleared patient", "alarm"]
    assert [len(camera.monitor.alarms) for camera in theatre.cameras] == [1, 2]
    assert meant.id not in [alarm.id for alarm in theatre.room.status().open_alarms]


def test_a_face_counts_once_for_the_time_that_any_camera_sees_it(theatre):
    # A newcomer counts only from the next search, so the pair is there for the first one.
    for pictures in [(BARE, TWO_BARE), (EMPTY, EMPTY), (MASKED, MASKED), (MASKED, EMPTY), (EMPTY, MASKED)]:
        theatre.show(pictures, 10)
    theatre.room.close()
    status = theatre.room.status()
    assert (status.masked_s, status.bare_s) == (pytest.approx(30, abs=1.5), pytest.approx(20, abs=1.5))


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_the_room_has_the_alarms_of_its_busiest_camera_and_ends_each_once(seed):
    chance, names, opened = random.Random(seed), ("a", "b", "c"), set()
    theatre = Theatre(cameras=names, reminder_s=4)
    for _ in range(25):
        pictures = tuple(chance.choice([BARE, BARE, TWO_BARE, TWO_BARE, MASKED, EMPTY, None]) for _ in names)
        theatre.show(pictures, chance.uniform(0.4, 6))
        for event in theatre.events:
            if event.event in ("alarm", "resumed"):
                assert (event.alarm_id or event.id) not in opened
                opened.add(event.alarm_id or event.id)
            elif event.alarm_id:
                assert event.alarm_id in opened
                opened -= {event.alarm_id} if event.event == "cleared" else set()
        theatre.events.clear()
        assert {alarm.id for alarm in theatre.room.status().open_alarms} == opened
        assert len(opened) == max(len(camera.monitor.alarms) for camera in theatre.cameras)
        if (
            command := chance.choice(["acknowledge", "acknowledge", "restart", "snooze", "patient", None])
        ) == "restart":
            theatre, opened = Theatre(cameras=names, after=theatre, reminder_s=4), set()
        elif command == "patient" and opened:
            theatre.press(command, alarm_id=theatre.room.status().open_alarms[-1].id)
        elif command not in (None, "patient"):
            theatre.press(command, minutes=0.02)


def test_a_rooms_video_files_are_played_side_by_side(start, tmp_path, configure):
    bare, masked = (scene((label, 100, 100)) for label in (Label.NO_MASK, Label.MASK))
    write_video(tmp_path / "a.avi", map(with_noise, [bare] * 30 + [masked] * 50))
    write_video(tmp_path / "b.avi", map(with_noise, [scene()] * 4 + [bare] * 16 + [masked] * 20), fps=5)
    tables = [f'[[cameras]]\nname = "{name}"\nroom = "T1"\nsource = "{name}.avi"\n' for name in "ab"]
    status, events, _ = start("--config", configure("".join(tables))).finish()
    told = [(event["event"], event["room"], event["camera"]) for event in events]
    assert (status, told[:2]) == (0, [("alarm", "T1", "a"), ("cleared", "T1", "b")])
    assert told[2:] == [("summary", "T1", "a"), ("summary", "T1", "b")]
