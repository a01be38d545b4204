"""A room's rules, on a clock that the test turns."""

from datetime import UTC, datetime

import pytest

from orguard.alarm.arming import Arming, Command, Rules
from orguard.alarm.zones import Zones
from orguard.detection import Label
from orguard.draw import FAULT_COLOUR
from orguard.monitor import Monitor
from orguard.monitor.camera import Camera
from orguard.monitor.pace import OVERLOADED
from orguard.monitor.room import Room
from orguard.video import Frame, Outage
from tests.stand_ins import SquareDetector, scene, with_noise

SIZE = (160, 120)
BARE, MASKED, EMPTY = (scene(*faces, size=SIZE) for faces in ([(Label.NO_MASK, 20, 20)], [(Label.MASK, 20, 20)], []))
TWO_BARE = scene((Label.NO_MASK, 20, 20), (Label.NO_MASK, 110, 20), size=SIZE)
LEFT = [(0, 0), (0.5, 0), (0.5, 1), (0, 1)]
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC).timestamp()


class Theatre:
    def __init__(self, detector=None, memory=None, **rules):
        self.events, self.frames, rules = [], 0, Rules(**rules)
        monitor, arming = Monitor("OR 1", detector or SquareDetector(), rules=rules), Arming(rules, UTC)
        self.camera = Camera(monitor, 5, memory and memory.cameras["OR 1"])
        self.room = Room("OR 1", [self.camera], arming, self._hear, True, clock=lambda: NOON + self.frames / 5)

    def show(self, bgr, seconds):
        """What happened meanwhile."""
        before = len(self.events)
        for _ in range(round(5 * seconds)):
            time = self.frames / 5
            news = Outage(time, "gone") if bgr is None else Frame(with_noise(bgr), time, self.frames)
            self.room.conclude(self.camera, self.camera.examine(news))
            self.frames += 1
        return self._story(before)

    def press(self, command, minutes=None):
        before = len(self.events)
        self.room.obey(Command(command=command, minutes=minutes), "dashboard")
        return self._story(before)

    def _hear(self, _, events):
        self.events += [event for event in events if event.event != "started"]

    def _story(self, first):
        return [" ".join(filter(None, [event.event, event.reason])) for event in self.events[first:]]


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
    first.room.close()
    second = Theatre(memory=first.room.memory())
    second.frames = first.frames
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
