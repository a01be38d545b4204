"""A quick part of the simulation of theatre life, and turning away, through the default detector."""

from functools import cache

import numpy as np
import pytest

import orguard
from benchmarks.life import MISTAKES, play
from benchmarks.people import Stage
from orguard.alarm.arming import Rules
from orguard.datasets import read_dataset
from orguard.files.pictures import read_picture
from orguard.measure import matching
from orguard.measure.inference import infer
from orguard.measure.metrics import count_by_picture, match
from orguard.measure.sway import swayed_views
from orguard.monitor import Monitor
from orguard.video import Frame
from tests.alarm.people import story

detector = cache(orguard.load_detector)


@pytest.mark.parametrize(
    ("scene", "analysis_fps", "seeds"),
    [("theatre", None, 7), ("walker", 6, 4), ("walker", 3, 4), ("three-seconds", 6, 4), ("passed", 6, 3)],
)
def test_each_bare_person_gets_one_alarm_and_nobody_else_any(shared_data, scene, analysis_fps, seeds):
    counts = [play(scene, seed, shared_data, detector(), analysis_fps) for seed in range(10, 10 + seeds)]
    assert [{key: each[key] for key in MISTAKES if each[key]} for each in counts] == [{}] * seeds
    assert sum(each["once"] for each in counts) >= seeds


def acknowledged(shared_data, seed, side, cast):
    """The events after the first alarm has been acknowledged."""
    stage = Stage(shared_data, (640, 480), np.random.default_rng(seed))
    cast(lambda *route: stage.add(True, side, [(at, x, 150) for at, x in route]))
    monitor, events = Monitor("OR 1", detector(), rules=Rules()), []
    for index in range(24 * 4):
        events += monitor.update(Frame(stage.frame(index / 4), index / 4, index))
        if index == 3 * 4:
            assert story(events) == ["alarm"]
            monitor.alarm.acknowledge(3, 600)
    return events[1:], monitor.alarm


@pytest.mark.parametrize(("seed", "side", "away_s"), [(0, 28, 8), (1, 50, 6), (2, 90, 16)])
def test_an_acknowledged_person_who_turns_away_and_back_keeps_the_alarm(shared_data, seed, side, away_s):
    def cast(add):
        add((0, 300)).turned = 4, 4 + away_s

    events, alarm = acknowledged(shared_data, seed, side, cast)
    assert (events, alarm.acknowledged) == ([], True)


@pytest.mark.parametrize(("seed", "side"), [(0, 28), (1, 50), (2, 90)])
@pytest.mark.parametrize("leaves_in_s", [1e-3, 2], ids=["at once", "walking"])
def test_someone_else_in_the_place_of_an_acknowledged_person_is_announced(shared_data, seed, side, leaves_in_s):
    def cast(add):
        add((4, 300), (4 + leaves_in_s, -200)).turned = 3.5, 99
        add((12, 900), (12 + leaves_in_s, 300))

    assert story(acknowledged(shared_data, seed, side, cast)[0]) == ["left", "alarm"]


@pytest.mark.parametrize("seed", [0, 1, 3])  # in the room of seed 2, the head lies on a bed
def test_a_head_that_ducks_out_of_sight_has_left_although_all_below_it_stays_the_same(shared_data, seed):
    def cast(add):
        person = add((4, 300), (4.001, -200))
        for figure in person.figures.values():
            figure[round(1.7 * person.side) :, :, 3] = 0

    assert story(acknowledged(shared_data, seed, 60, cast)[0]) == ["left"]


def test_the_vote_on_still_scenes_that_evaluate_takes_agrees_with_the_alarms_of_a_monitor(shared_data):
    every = read_dataset(shared_data / "theatre/val").pictures
    pictures = [each for at, each in enumerate(every) if at % (2 if each.labels.any() else 6) == 0]
    scenes = infer(pictures, [detector().candidates])[0]
    counts = count_by_picture(match(scenes, detector(), detector().operating_point, matching.Rules()))
    voted = counts["people"] - counts["missed_people"] + counts["false_alarms"] > 0
    alarmed = []
    for picture in pictures:
        monitor, views = Monitor("still", detector()), swayed_views(read_picture(picture.path), 20)
        alarmed.append(any(monitor.update(Frame(view.bgr, index / 5, index)) for index, view in enumerate(views)))
    assert sum(alarmed) >= 4
    assert np.count_nonzero(voted != alarmed) <= 1
