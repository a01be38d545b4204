"""An acknowledgement silences the person that it was given for, and nobody else."""

import pytest

from orguard.alarm import Alarm
from orguard.alarm.arming import Rules
from tests.alarm.people import BARE, MASK, RATES, face, play, script, story

FOR_S = 600


def acknowledged(fps):
    """Someone has stood bare for 3 s."""
    alarm = Alarm(rules=Rules())
    assert story(play(fps, 3, lambda _: face(BARE), alarm=alarm)) == ["alarm"]
    alarm.acknowledge(3, FOR_S)
    return alarm


def restarted(earlier):
    alarm = Alarm(rules=Rules())
    alarm.expect(earlier.acknowledgements)
    return alarm


@RATES
@pytest.mark.parametrize("away_s", [1, 2, 4])
@pytest.mark.parametrize("x", [2, -2, 3])
def test_the_next_person_nearby_has_an_alarm_of_their_own(fps, away_s, x):
    newcomer = script((3 + away_s, None), (20, face(BARE, x)))
    events = play(fps, 12, newcomer, alarm=acknowledged(fps), start=3)
    assert sorted(story(events)) == ["alarm", "left"]
    assert next(event.time for event in events if event.event == "alarm") <= 3 + away_s + 2


@RATES
@pytest.mark.parametrize(("away_s", "x"), [(0.6, 1.7), (1, 1.5), (2, 0), (2, 1), (4, -1.2)])
def test_a_turn_of_the_head_is_not_announced(fps, away_s, x):
    alarm = acknowledged(fps)
    assert not play(fps, 12, script((3 + away_s, None), (20, face(BARE, x))), alarm=alarm, start=3)
    assert alarm.acknowledged


@RATES
def test_someone_who_comes_in_by_the_door_that_the_first_left_by_is_announced(fps):
    def at_the_door(time):
        return None if 5 <= time < 7 else face(BARE, 2 * (time - 3) if time < 5 else 4 - 2 * min(time - 7, 1))

    alarm = acknowledged(fps)
    (event,) = play(fps, 9, at_the_door, alarm=alarm, start=3)
    assert (event.event, event.time, alarm.acknowledged) == ("reminder", pytest.approx(7, abs=0.21), False)


@RATES
def test_an_acknowledgement_goes_with_its_person_to_a_new_place(fps):
    def mover(time):
        return None if 12 <= time < 15 else face(BARE, 2 * min(time - 3, 2))

    assert not play(fps, 20, mover, alarm=acknowledged(fps), start=3)


def test_after_a_restart_the_same_place_is_acknowledged_for_the_rest_of_its_time():
    before = acknowledged(5)
    alarm = restarted(before)
    resumed, other = play(5, 3, lambda _: face(BARE, 0.4), lambda _: face(BARE, 3), alarm=alarm, start=10)
    assert (resumed.event, resumed.alarm_id, other.event) == ("resumed", before.acknowledgements[0].alarm_id, "alarm")
    (reminder,) = play(5, 4, lambda _: face(BARE, 0.4), alarm=alarm, start=FOR_S)
    assert (reminder.event, reminder.alarm_id, reminder.time) == ("reminder", resumed.alarm_id, 3 + FOR_S)


@pytest.mark.parametrize(
    ("start", "person"),
    [
        (10, script((99, face(BARE, 2)))),
        (10, script((18, None), (99, face(BARE)))),
        (10, script((18, face(MASK)), (99, face(BARE)))),
        (FOR_S + 3, lambda _: face(BARE)),
    ],
    ids=["elsewhere", "later", "masked at first", "expired"],
)
def test_after_a_restart_any_other_bare_face_is_a_new_alarm(start, person):
    assert story(play(5, 12, person, alarm=restarted(acknowledged(5)), start=start)) == ["alarm"]
