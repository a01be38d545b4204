"""Raising and clearing, for scripted people."""

import random
from datetime import UTC, datetime
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.alarm import Alarm, AlarmSettings, Event
from orguard.detection import Label
from tests.alarm.people import BARE, INCORRECT, MASK, RATES, detections, face, play, script, story


@RATES
@pytest.mark.parametrize("label", [BARE, INCORRECT])
@pytest.mark.parametrize("hold_s", [0.2, 1.5, 4])
def test_alarms_once_at_the_hold_time(fps, label, hold_s):
    (event,) = play(fps, 10, lambda _: face(label), alarm=Alarm(AlarmSettings(hold_s=hold_s)))
    assert (event.event, event.label, event.box) == ("alarm", label, face(label)[0])
    assert hold_s - 1e-6 <= event.time < hold_s + 1 / fps


@RATES
def test_clears_when_masked_and_alarms_again(fps):
    events = play(fps, 12, script((3, face(BARE)), (8, face(MASK)), (12, face(BARE))))
    assert story(events) == ["alarm", "masked", "alarm"]
    assert [event.time for event in events] == pytest.approx([1.5, 4, 9.5], abs=1.01 / fps)
    assert len({event.track for event in events}) == 1


@RATES
def test_clears_when_gone(fps):
    events = play(fps, 10, script((3, face(BARE))))
    assert story(events) == ["alarm", "left"]
    assert events[1].time == pytest.approx(8, abs=1.01 / fps)


@RATES
def test_unseen_time_neither_counts_nor_undoes(fps):
    (event,) = play(fps, 6, script((1, face(BARE)), (2.5, None), (6, face(BARE))))
    assert 3 - 1e-6 <= event.time <= 3.25


def test_a_gap_between_frames_neither_raises_nor_clears():
    alarm = Alarm()
    assert not play(10, 1, lambda _: face(BARE), alarm=alarm)
    assert not play(10, 0.2, lambda _: face(BARE), alarm=alarm, start=60)
    assert story(play(10, 1, lambda _: face(BARE), alarm=alarm, start=60.2)) == ["alarm"]
    assert not play(10, 4, alarm=alarm, start=600)


def test_works_at_one_frame_a_second():
    assert story(play(1, 12, script((5, face(BARE))))) == ["alarm", "left"]


@RATES
@pytest.mark.parametrize("pattern", ["BB-", "B-", "BBBBBM", "BBIB-BBMBB"])
def test_a_flickering_bare_face_alarms_once_and_in_time(fps, pattern):
    seen = {"B": face(BARE), "I": face(INCORRECT), "M": face(MASK), "-": None}
    (event,) = play(fps, 30, lambda time: seen[pattern[round(time * fps) % len(pattern)]])
    assert event.label == BARE
    # At 5 fps, every other frame missed is half of the time unseen.
    assert 1.5 - 1e-6 <= event.time <= (3.2 if (fps, pattern) == (5, "B-") else 2.5)


@RATES
@pytest.mark.parametrize("otherwise", [face(MASK), None])
def test_sporadic_bare_detections_never_add_up(fps, otherwise):
    chance = random.Random(fps)
    share = 0.2 if otherwise else 0.1
    assert not play(fps, 300, lambda _: face(BARE, chance.gauss(0, 0.1)) if chance.random() < share else otherwise)


@RATES
@pytest.mark.parametrize("drift", [0, 0.2])
def test_someone_who_looks_up_now_and_then_alarms_once_by_the_third_look(fps, drift):
    (event,) = play(fps, 32, lambda time: face(BARE, drift * time % 1.6) if time % 5 < 1.2 else None)
    assert event.time <= 11.2


@RATES
def test_a_face_that_is_found_in_one_frame_of_five_alarms_once(fps):
    (event,) = play(fps, 30, lambda time: None if round(time * fps) % 5 else face(BARE))
    assert event.time <= 11.2


@RATES
@pytest.mark.parametrize("every", [1, 2, 5])
@pytest.mark.parametrize("apart", [1, 2, 5])
def test_nine_stray_faces_in_different_places_raise_nothing(fps, every, apart):
    places = iter([0, 4, 8, 2, 6, 1, 5, 3, 7])
    assert not play(
        fps, 9 * every / fps, lambda time: None if round(time * fps) % every else face(BARE, apart * next(places))
    )


@RATES
def test_low_scores_keep_an_alarm_for_a_while_but_raise_none(fps):
    alarm, weak = Alarm(), detections([face(BARE)])
    assert not [event for index in range(5 * fps) for event in alarm.update(detections([]), index / fps, weak)]
    assert story(play(fps, 2, lambda _: face(BARE), alarm=alarm, start=5)) == ["alarm"]
    (left,) = [event for index in range(20 * fps) for event in alarm.update(detections([]), 7 + index / fps, weak)]
    assert (left.reason, left.time) == ("left", pytest.approx(22, abs=0.5))


@RATES
def test_passing_hands_neither_raise_nor_clear(fps):
    assert not play(fps, 30, lambda time: face(BARE if time % 1.6 > 0.7 else MASK))
    assert story(play(fps, 30, lambda time: face(MASK if time > 2 and time % 1.6 > 0.85 else BARE))) == ["alarm"]


@RATES
@pytest.mark.parametrize(("x", "size"), [(0, 60), (2.5, 60), (0.5, 130), (-1, 28)])
@pytest.mark.parametrize("turns_at", [1, 3])
def test_a_turned_head_is_the_same_person_when_it_comes_back(fps, x, size, turns_at):
    person = script((turns_at, face(BARE)), (turns_at + 2, None), (15, face(BARE, x, size)))
    (event,) = play(fps, 15, person)
    assert event.time <= (4 if turns_at == 1 else 1.7)


@RATES
def test_a_mask_put_on_while_turned_away_clears(fps):
    events = play(fps, 12, script((3, face(BARE)), (4.5, None), (12, face(MASK, 0.8))))
    assert story(events) == ["alarm", "masked"]


@RATES
def test_someone_else_far_away_gets_their_own_alarm(fps):
    events = play(fps, 12, script((3, face(BARE))), script((3.5, None), (12, face(BARE, 5))))
    assert story(events) == ["alarm", "alarm", "left"]
    assert events[0].track == events[2].track != events[1].track


@RATES
@pytest.mark.parametrize("seed", range(3))
def test_people_standing_close_keep_their_own_state(fps, seed):
    chance = random.Random(seed)

    def flickering(label, x):
        return lambda _: face(label, x + chance.gauss(0, 0.05)) if chance.random() < 0.8 else None

    events = play(fps, 20, flickering(BARE, 0), flickering(MASK, 1), flickering(BARE, 2), flickering(BARE, 3))
    assert story(events) == ["alarm"] * 3
    assert sorted(round((event.box[0] + 30 - 500) / 60) for event in events) == [0, 2, 3]


@RATES
@pytest.mark.parametrize(("speed", "first_seen_at"), [*product([0.8, 2, 5], [-4, -1.5]), (2, 0), (5, 0)])
def test_a_masked_passer_by_neither_clears_nor_takes_an_alarm(fps, speed, first_seen_at):
    def passer_by(time):
        x = speed * (time - 6)
        return face(MASK, x) if first_seen_at <= x < 6 else None

    hidden = script((4.5, face(BARE)), (8, None), (20, face(BARE)))
    assert story(play(fps, 20, hidden, passer_by)) == ["alarm"]


@RATES
def test_the_track_of_a_masked_neighbour_who_has_gone_does_not_take_a_mask_that_is_put_on(fps):
    person, neighbour = script((5, face(BARE)), (8, face(MASK))), script((2, face(MASK, 0.2)), (8, None))
    assert story(play(fps, 8, person, neighbour)) == ["alarm", "masked"]


@RATES
@pytest.mark.parametrize(("x", "lost_at"), [*product([0.5, 0.7, 0.9], [5.1, 5.4, 5.8])])
def test_a_masked_neighbour_who_is_lost_does_not_take_a_mask_that_has_just_been_put_on(fps, x, lost_at):
    person, neighbour = script((5, face(BARE)), (12, face(MASK))), script((lost_at, face(MASK, x)))
    events = play(fps, 12, person, neighbour)
    assert story(events) == ["alarm", "masked"]
    assert events[1].time == pytest.approx(6, abs=1.01 / fps)


@RATES
def test_a_masked_person_who_stops_in_front_does_not_clear(fps):
    hidden = script((4, face(BARE)), (7.5, None), (15, face(BARE)))

    def visitor(time):
        return face(MASK, 2 * min(time - 4.5, 0) + 2 * max(time - 7, 0))

    assert story(play(fps, 15, hidden, visitor)) == ["alarm"]


@RATES
def test_a_brisk_walker_is_one_person(fps):
    assert story(play(fps, 5, lambda time: face(BARE, 7 * time))) == ["alarm"]


FACES = st.lists(st.builds(face, st.sampled_from(Label), st.floats(0, 4), st.integers(0, 150)), max_size=4)


@given(st.lists(st.tuples(FACES, st.floats(0, 0.6), st.integers(1, 12)), max_size=20))
def test_every_alarm_is_cleared_exactly_once_and_no_track_is_kept(spells):
    alarm, time, raised = Alarm(AlarmSettings(hold_s=0.5)), 0.0, set()
    for faces, interval, frames in [*spells, ([], 0.2, 27)]:
        for _ in range(frames):
            time += interval
            for event in alarm.update(detections(faces), time):
                assert (event.track in raised) == (event.event == "cleared")
                raised ^= {event.track}
    assert not raised
    assert not alarm.tracks


def test_records_hold_only_the_fields_that_apply():
    noon = datetime(2030, 1, 2, 12, tzinfo=UTC)
    assert Event("cleared", 1.23456, "a", noon, 1, MASK, (1.26, 2, 3, 4), "masked").to_record() == {
        "event": "cleared",
        "time": 1.235,
        "camera": "a",
        "utc": "2030-01-02T12:00:00.000+00:00",
        "track": 1,
        "label": "mask",
        "box": [1.3, 2, 3, 4],
        "reason": "masked",
    }
    summary = Event("summary", 0, frames=0, fps=0.0, alarms=0)
    assert summary.to_record() == {"event": "summary", "time": 0, "frames": 0, "fps": 0, "alarms": 0}
