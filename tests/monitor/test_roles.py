"""Patients and things that are no person, as a camera's monitor treats them."""

import pytest

from orguard.alarm.arming import Rules
from orguard.alarm.tally import FaceSeconds
from orguard.alarm.zones import Zones
from orguard.config import CameraSettings, Config
from orguard.detection import Label, Role
from orguard.monitor import Monitor
from tests.alarm.people import story
from tests.monitor.test_monitor import BARE, play
from tests.stand_ins import SquareDetector, scene

RATES = pytest.mark.parametrize("fps", [3, 5, 15])
PATIENT = Label.NO_MASK, 100, 100, Role.PATIENT


@RATES
@pytest.mark.parametrize("role", [Role.PATIENT, Role.NO_PERSON])
@pytest.mark.parametrize("label", [Label.NO_MASK, Label.MASK])
def test_who_is_not_staff_counts_for_nothing(fps, role, label):
    monitor, seconds = Monitor("OR 1", SquareDetector(hold_s=0.2)), FaceSeconds()
    for index in range(10 * fps):
        assert not play(monitor, [scene((label, 100, 100, role))], start=index / fps)
        seconds.update(monitor.alarm.tracks)
    seconds.update([])
    assert (seconds.masked_s, seconds.bare_s, len(monitor.detections)) == (0, 0, 0)
    assert monitor.hidden.tolist() == [[100, 100, 132, 132]] * (role == Role.PATIENT)


@RATES
def test_a_patient_who_is_wheeled_in_is_blanked_from_the_first_sighting_and_the_nurse_alarms(fps):
    monitor, events = Monitor("OR 1", SquareDetector()), []
    for index in range(4 * fps):
        x = 20 + 50 * index // fps
        events += play(
            monitor, [scene((Label.NO_MASK, x, 150, Role.PATIENT), (Label.NO_MASK, x, 40))], start=index / fps
        )
        assert 150 in monitor.hidden[:, 1]
    assert ([event.box[1] for event in events], len(monitor.hidden)) == ([40], 1)


def test_a_ward_alarms_for_patients_and_still_blanks_them():
    monitor = Monitor("ward", SquareDetector(), Config(rules=Rules(alarm_for_patients=True)))
    assert story(play(monitor, [scene(PATIENT, (Label.NO_MASK, 200, 40, Role.NO_PERSON))] * 30)) == ["alarm"]
    assert len(monitor.hidden) == len(monitor.patients) == 1


@RATES
@pytest.mark.parametrize("dismissed_s", [0.7, 3, 20])
def test_a_surgeon_who_was_taken_for_a_patient_is_not_silenced_for_long(fps, dismissed_s):
    pictures = [scene(PATIENT)] * round(dismissed_s * fps) + [BARE] * 13 * fps
    (alarm,) = play(Monitor("OR 1", SquareDetector()), pictures, fps)
    assert alarm.time <= dismissed_s + 11


@RATES
def test_staff_are_asked_about_twice_before_their_alarm_and_then_seldom(fps):
    detector = SquareDetector()
    monitor = Monitor("OR 1", detector)
    assert (story(play(monitor, [BARE] * 2 * fps, fps)), detector.context.asked) == (["alarm"], 2)
    play(monitor, [BARE] * 25 * fps, fps, start=2)
    assert detector.context.asked == 3


@pytest.mark.parametrize(("role", "reason"), [(Role.PATIENT, "patient"), (Role.NO_PERSON, "not_a_person")])
def test_a_verdict_keeps_its_head_quiet_while_it_is_followed_and_no_other(role, reason):
    monitor = Monitor("OR 1", SquareDetector())
    (alarm,) = play(monitor, [BARE] * 20)
    assert story(monitor.dismiss(alarm.track, role)) == [reason]
    assert not play(monitor, [scene((Label.NO_MASK, 100 + step // 3, 100)) for step in range(300)], start=2)
    assert len(monitor.hidden) == (role == Role.PATIENT)
    assert story(play(monitor, [scene()] * 10 + [scene((Label.NO_MASK, 150, 100))] * 30, start=32)) == ["alarm"]


@pytest.mark.parametrize(("covered_s", "outage_s"), [(3, 0), (0, 3600)])
def test_a_verdict_does_not_walk_off_with_someone_who_takes_its_place(covered_s, outage_s):
    monitor = Monitor("OR 1", SquareDetector())
    (alarm,) = play(monitor, [BARE] * 20)
    monitor.dismiss(alarm.track, Role.PATIENT)
    assert not play(monitor, [scene()] * 10 * covered_s, start=2)
    back_s = 2 + covered_s + outage_s
    assert not play(monitor, [BARE] * 30, start=back_s)
    walk = [scene((Label.NO_MASK, 100, 100 - 3 * step)) for step in range(30)]
    assert story(play(monitor, walk, start=back_s + 3)) == ["alarm"]


def test_the_classifiers_change_of_mind_is_not_a_persons_verdict():
    monitor = Monitor("OR 1", SquareDetector())
    assert story(play(monitor, [BARE] * 6 + [scene(PATIENT)] * 260, fps=3)) == ["alarm", "not_staff"]


def test_an_ignore_zone_drawn_over_an_alarm_ends_it():
    monitor = Monitor("OR 1", SquareDetector())
    play(monitor, [BARE] * 20)
    monitor.zones = Zones(ignore=[[(0.2, 0.2), (0.6, 0.2), (0.6, 0.8), (0.2, 0.8)]])
    assert story(play(monitor, [BARE] * 60, start=2)) == ["left"]


def test_a_patient_outside_the_required_zone_is_blanked_and_staff_who_step_out_of_it_have_left():
    camera = CameraSettings(source="0", require=[[(0, 0), (0.5, 0), (0.5, 1), (0, 1)]])
    monitor, patient = Monitor("OR 1", SquareDetector(), settings=camera), (Label.NO_MASK, 250, 150, Role.PATIENT)
    places = [100] * 20 + list(range(100, 200, 5)) + [200] * 60
    events = play(monitor, [scene(patient, (Label.NO_MASK, x, 40)) for x in places])
    assert (story(events), events[-1].time) == (["alarm", "left"], pytest.approx(2.9 + 5, abs=0.3))
    assert (monitor.hidden.tolist(), len(monitor.detections)) == ([[250, 150, 282, 182]], 0)


RIGHT_HALF = Zones(require=[[(0.5, 0), (1, 0), (1, 1), (0.5, 1)]])


def test_someone_who_leans_out_of_a_zone_and_back_has_one_alarm_until_they_stay_out():
    monitor = Monitor("OR 1", SquareDetector())
    monitor.zones = RIGHT_HALF
    team = [(Label.MASK, x, 120) for x in (20, 80, 220, 270)]  # or the one who leans would be most of the view
    inside, outside = ([scene((Label.NO_MASK, x, 40), *team)] * 12 for x in (152, 136))
    assert story(play(monitor, (inside + outside) * 3, fps=6)) == ["alarm"]
    assert story(play(monitor, outside * 2, fps=6, start=12)) == ["left"]


def test_a_patient_who_is_wheeled_out_of_the_zone_stays_blanked():
    monitor = Monitor("OR 1", SquareDetector())
    monitor.zones = RIGHT_HALF
    for index, x in enumerate(range(180, 20, -3)):
        play(monitor, [scene((Label.NO_MASK, x, 40, Role.PATIENT))], start=index / 6)
        assert x == pytest.approx(monitor.hidden[0, 0], abs=8)


@pytest.mark.parametrize("empty_frames", range(1, 8))
def test_time_spent_bare_outside_the_zone_does_not_count(empty_frames):
    monitor = Monitor("OR 1", SquareDetector())
    monitor.zones = RIGHT_HALF
    pictures = [scene()] * empty_frames + [scene((Label.NO_MASK, min(90 + 20 * step, 200), 40)) for step in range(16)]
    (alarm,) = play(monitor, pictures, fps=6)
    assert alarm.time >= (empty_frames + 3) / 6 + 1.5 - 0.2


def test_a_source_whose_time_starts_again_is_watched_on():
    monitor = Monitor("OR 1", SquareDetector())
    play(monitor, [scene()] * 30)
    assert story(play(monitor, [BARE] * 20)) == ["alarm"]
