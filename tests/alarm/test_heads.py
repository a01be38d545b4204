"""Who is who, and the face-seconds, which know nothing of alarms."""

import math
import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.alarm import Alarm
from orguard.alarm.heads import best_matches
from orguard.alarm.tally import FaceSeconds
from tests.alarm.people import BARE, INCORRECT, MASK, RATES, detections, face, script

COSTS = st.lists(st.none() | st.floats(0, 3), min_size=4, max_size=4)


@given(st.lists(COSTS, min_size=1, max_size=4))
def test_the_matching_is_as_good_as_the_best_of_all_matchings(costs):
    def gain(pairs):
        return sum(math.exp(-costs[row][column]) for row, column in pairs if costs[row][column] is not None)

    matches = best_matches(range(len(costs)), range(4), lambda row, column: costs[row][column])
    assert gain(matches.items()) == pytest.approx(
        max(gain(enumerate(each)) for each in permutations(range(4), len(costs)))
    )
    assert len(set(matches.values())) == len(matches)
    assert None not in [costs[row][column] for row, column in matches.items()]


def test_two_people_who_step_aside_together_keep_their_tracks():
    # The nearest pair is the wrong one, and would leave the other face out of reach.
    alarm = Alarm()
    alarm.update(detections([face(BARE, 0), face(BARE, 1.3)]), 0)
    alarm.update(detections([face(BARE, 0.7), face(BARE, 2)]), 0.2)
    assert [(track.id, track.box) for track in alarm.tracks] == [(1, face(BARE, 0.7)[0]), (2, face(BARE, 2)[0])]


def face_seconds(fps, seconds, *people):
    alarm, totals = Alarm(), FaceSeconds()
    for index in range(seconds * fps):
        alarm.update(detections([seen for person in people if (seen := person(index / fps))]), index / fps)
        totals.update(alarm.tracks)
    totals.update([])
    return totals.masked_s, totals.bare_s


@RATES
def test_face_seconds_are_those_of_every_face(fps):
    changer = script((10, face(MASK)), (15, face(INCORRECT)), (30, face(MASK)))
    assert face_seconds(fps, 30, changer, script((10, face(BARE, 4)))) == pytest.approx((25, 15), abs=0.5)


@RATES
def test_a_detector_that_misses_and_mislabels_masks_does_not_lower_compliance(fps):
    chance = random.Random(fps)

    def flickering(_):
        return chance.choices([face(MASK), face(BARE), None], [50, 5, 45])[0]

    masked_s, bare_s = face_seconds(fps, 60, flickering, script((20, face(BARE, 4))))
    assert masked_s / (masked_s + bare_s) == pytest.approx(0.75, abs=0.02)


@RATES
def test_stray_detections_in_an_empty_room_are_no_face_seconds(fps):
    assert face_seconds(fps, 60, lambda time: None if round(time * fps) % (3 * fps) else face(MASK)) == (0, 0)
