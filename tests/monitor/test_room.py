"""A room's rules, on a clock that the test turns."""

import cv2
import numpy as np
import pytest
from skimage import data

from orguard.alarm.zones import Zones
from orguard.detection import Label, Role
from orguard.draw import FAULT_COLOUR
from orguard.errors import InputError
from orguard.monitor.pace import OVERLOADED
from orguard.video import Frame
from tests.monitor.theatre import BARE, EMPTY, FPS, MASKED, SIZE, TWO_BARE, Theatre
from tests.stand_ins import SquareDetector, scene

LEFT = [(0, 0), (0.5, 0), (0.5, 1), (0, 1)]
HALL = cv2.cvtColor(cv2.resize(data.stereo_motorcycle()[0][..., 1], (640, 240)), cv2.COLOR_GRAY2BGR)
USUAL, TURNED = np.ascontiguousarray(HALL[:, :320]), np.ascontiguousarray(HALL[:, 320:])


@pytest.mark.parametrize(("command", "mode"), [("snooze", "snoozed"), ("disarm", "disarmed")])
def test_someone_still_bare_when_a_pause_expires_alarms_then(command, mode):
    theatre = Theatre()
    assert theatre.show(BARE, 2) == ["alarm"]
    assert theatre.press(command, minutes=0.1) == [f"{mode} dashboard", f"cleared {mode}"]
    assert (theatre.show(BARE, 5.8), theatre.room.status().state, theatre.camera.latest.alarms) == ([], mode, [])
    assert theatre.show(BARE, 0.4) == ["armed expired", "alarm"]
    assert theatre.show(MASKED, 2) == ["cleared masked"]
    alarms, clears = ([event for event in theatre.events if event.event == kind] for kind in ("alarm", "cleared"))
    assert [event.alarm_id for event in clears] == [event.id for event in alarms]
    assert len({event.id for event in theatre.events}) == len(theatre.events)


@pytest.mark.parametrize("since", [EMPTY, MASKED])
def test_someone_who_has_just_left_or_masked_does_not_alarm_on_arming(since):
    theatre = Theatre()
    theatre.press("disarm")
    assert theatre.show(BARE, 3) + theatre.show(since, 0.4) == []
    assert theatre.press("arm") + theatre.show(since, 6) == ["armed dashboard"]


def test_the_schedule_arms_and_disarms():
    theatre = Theatre(schedule=["12:01-12:02"])
    assert theatre.show(BARE, 5) == ["disarmed schedule"]
    theatre.frames = 5 * 59
    assert theatre.show(BARE, 2) == ["armed schedule", "alarm"]
    theatre.frames = 5 * 120
    assert theatre.room.status().state == "disarmed"
    assert theatre.events[-1].event == "alarm"
    theatre.room.tick()
    assert [event.event for event in theatre.events[-2:]] == ["disarmed", "cleared"]


def test_a_breach_that_goes_on_is_reminded_of_and_acknowledging_it_hides_no_other():
    theatre = Theatre(reminder_s=3, acknowledge_minutes=0.2)
    assert theatre.press("acknowledge") == []
    assert theatre.show(BARE, 8) == ["alarm", "reminder", "reminder"]
    assert theatre.press("acknowledge") + theatre.show(BARE, 9) == ["acknowledged dashboard"]
    assert (theatre.room.status().state, theatre.room.status().acknowledged) == ("alarm", True)
    assert theatre.show(TWO_BARE, 2.4) == ["alarm"]
    assert not theatre.room.status().acknowledged
    assert theatre.show(TWO_BARE, 1) == ["reminder"]
    assert theatre.events[-1].alarm_id == theatre.events[0].id


def test_blindness_outranks_every_other_state_and_each_fault_is_acknowledged_anew():
    theatre = Theatre()
    assert theatre.room.status().state == "starting"
    assert theatre.show(BARE, 2) + theatre.show(None, 70) == ["alarm", "fault gone"]
    theatre.press("acknowledge")
    status = theatre.room.status()
    assert (status.state, status.alarms, status.acknowledged, theatre.camera.latest) == ("fault", 1, True, None)
    assert theatre.show(BARE, 1) + theatre.show(None, 1) == ["recovered", "fault gone"]
    assert not theatre.room.status().acknowledged
    theatre.press("disarm")
    assert theatre.room.status().state == "fault"


def test_a_broken_detector_does_not_recover_on_frames_that_need_no_scan():
    detector = SquareDetector()
    theatre = Theatre(detector)
    theatre.show(EMPTY, 0.8)
    theatre.room.lose_sight(theatre.camera, "the analysis failed")
    detector.candidates = lambda *_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        theatre.show(EMPTY, 0.2)
    assert theatre.room.status().state == "fault"
    del detector.candidates
    assert theatre.show(EMPTY, 0.2) == ["recovered"]


def test_the_patient_in_an_ignore_zone_raises_nothing_and_is_left_out_of_snapshots():
    theatre = Theatre()
    theatre.room.redraw(theatre.camera, Zones(ignore=[LEFT]), "dashboard")
    assert theatre.show(BARE, 5) == []
    assert theatre.show(TWO_BARE, 3) == ["alarm"]
    assert theatre.events[-1].box[0] == 110
    hidden = theatre.camera.picture().blanked()
    assert (hidden[:, :80] == FAULT_COLOUR).all()
    assert (hidden[:, 81:] == theatre.camera.latest.frame.bgr[:, 81:]).all()


def test_a_trial_marks_its_alarms_and_shows_none():
    theatre = Theatre(trial=True)
    assert theatre.show(BARE, 2) == ["alarm"]
    assert (theatre.room.status().state, theatre.camera.latest.alarms) == ("trial", [])
    assert theatre.room.close()[0].alarms == 1
    assert [(event.event, event.trial) for event in theatre.events] == [
        ("alarm", True),
        ("cleared", True),
        ("stopped", None),
    ]


def test_dropped_frames_are_counted():
    theatre = Theatre()
    for _ in range(4):
        theatre.frames += 3
        theatre.show(EMPTY, 0.2)
    assert (theatre.room.status().pace.frames, theatre.room.close()[0].dropped) == (4, 9)


def test_an_acknowledgement_outlasts_a_restart():
    first = Theatre()
    first.show(BARE, 2)
    first.press("acknowledge")
    second = Theatre(after=first)
    assert second.show(TWO_BARE, 2) == ["resumed", "alarm"]
    assert second.events[0].alarm_id == first.events[0].id


def test_a_test_alarm_is_marked_ends_by_itself_and_is_not_counted():
    theatre = Theatre()
    theatre.show(EMPTY, 1)
    assert (theatre.press("test"), theatre.room.status().state) == (["alarm dashboard"], "alarm")
    theatre.show(EMPTY, 6)
    theatre.room.tick()
    assert [(event.event, event.test) for event in theatre.events] == [("alarm", True), ("cleared", True)]
    assert (theatre.room.status().state, theatre.room.counts["alarm"]) == ("watching", 0)


def test_face_seconds_are_counted_only_while_armed():
    theatre = Theatre()
    theatre.show(MASKED, 10)
    theatre.press("disarm")
    theatre.show(BARE, 10)
    theatre.press("arm")
    theatre.show(TWO_BARE, 5)
    status = theatre.room.status()
    assert (status.masked_s, status.bare_s) == (pytest.approx(10, abs=0.5), pytest.approx(10, abs=1))


def test_a_room_that_is_analysed_too_seldom_to_alarm_in_time_is_a_fault_until_it_catches_up():
    theatre, story = Theatre(), []
    for _ in range(8):
        theatre.frames += 9
        story += theatre.show(EMPTY, 0.2)
    assert (story, theatre.room.status().blind) == ([f"fault {OVERLOADED}"], False)
    assert theatre.show(EMPTY, 10) == ["recovered"]


def has_picture(theatre):
    return not isinstance(theatre.camera.picture(), str)


@pytest.mark.parametrize("zones", [Zones(), Zones(ignore=[LEFT])])
def test_a_knocked_camera_with_an_ignore_zone_gives_no_picture_from_its_first_frame_on_nor_after_a_restart(zones):
    theatre = Theatre()
    theatre.room.redraw(theatre.camera, zones, "dashboard")
    theatre.show(USUAL, 20)
    assert has_picture(theatre)
    for _ in range(2):
        for _ in range(16 * FPS):
            theatre.show(TURNED, 1 / FPS)
            assert has_picture(theatre) == (not zones.ignore)
        assert theatre.room.status().view_changed
        theatre = Theatre(after=theatre)
    theatre.show(USUAL, 3)
    assert has_picture(theatre)


def test_a_frozen_camera_gives_no_picture():
    theatre = Theatre()
    theatre.show(USUAL, 1)
    for index in range(FPS, 15 * FPS):
        theatre.room.conclude(theatre.camera, theatre.camera.examine(Frame(USUAL, index / FPS, index)))
    assert ("frozen" in theatre.room.status().fault, has_picture(theatre)) == (True, False)


def test_a_blip_is_blind_time_and_no_fault():
    theatre = Theatre()
    theatre.show(EMPTY, 1)
    assert theatre.show(None, 1.4) == []
    status = theatre.room.status()
    assert (status.coverage, status.state, status.fault, status.sound) == ("blind", "watching", None, None)
    assert (theatre.show(EMPTY, 1), theatre.room.status().coverage) == ([], "watched")


def test_a_poor_view_is_accepted_only_by_force():
    theatre, draped = Theatre(), USUAL.copy()
    draped[:, 48:] = 110
    theatre.show(USUAL, 20)
    theatre.show(draped, 15)
    with pytest.raises(InputError, match="add force"):
        theatre.press("accept_view")
    assert theatre.show(draped, 3) == []
    assert theatre.press("accept_view", force=True) + theatre.show(draped, 3) == ["view dashboard", "recovered"]


@pytest.mark.parametrize(("meanwhile_s", "sound"), [(0, None), (3, None), (20, "fault")])
def test_a_faults_acknowledgement_outlasts_restarts_unless_the_camera_has_worked_since(meanwhile_s, sound):
    theatre = Theatre()
    theatre.show(None, 29)
    assert theatre.room.status().sound is None
    theatre.show(None, 2)
    assert theatre.room.status().sound == "fault"
    theatre.press("acknowledge")
    theatre = Theatre(after=Theatre(after=theatre))
    theatre.show(EMPTY, meanwhile_s)
    theatre.show(None, 40)
    assert (theatre.room.status().sound, theatre.room.status().acknowledged) == (sound, not sound)


def is_blanked(theatre, x):
    return (theatre.camera.picture().blanked()[20:52, x : x + 32] == FAULT_COLOUR).all()


@pytest.mark.parametrize("alarm_for_patients", [False, True])
def test_a_patient_is_blanked_from_the_first_frame_and_counts_only_on_request(alarm_for_patients):
    theatre = Theatre(alarm_for_patients=alarm_for_patients)
    case, story = scene((Label.NO_MASK, 20, 20, Role.PATIENT), (Label.MASK, 110, 20), size=SIZE), []
    for _ in range(8 * FPS):
        story += theatre.show(case, 1 / FPS)
        assert (is_blanked(theatre, 20), is_blanked(theatre, 110)) == (True, False)
    assert (story, theatre.room.status().bare_s > 0) == (["alarm"] * alarm_for_patients, alarm_for_patients)


@pytest.mark.parametrize("verdict", ["patient", "not_a_person"])
def test_a_verdict_ends_the_alarm_that_is_meant_and_keeps_that_head_quiet(verdict):
    theatre = Theatre(reminder_s=5)
    with pytest.raises(InputError, match="no such alarm"):
        theatre.press(verdict)
    theatre.show(TWO_BARE, 3)
    with pytest.raises(InputError, match="2 alarms are open"):
        theatre.press(verdict)
    meant, other = sorted(theatre.room.status().open_alarms, key=lambda alarm: alarm.box)
    assert theatre.press(verdict, alarm_id=meant.id) == [f"cleared {verdict}"]
    assert (theatre.events[-1].alarm_id, is_blanked(theatre, 20)) == (meant.id, verdict == "patient")
    assert theatre.show(TWO_BARE, 12) == ["reminder"] * 2
    assert (theatre.events[-1].alarm_id, is_blanked(theatre, 20)) == (other.id, verdict == "patient")
