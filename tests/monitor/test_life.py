"""A quick part of the simulation of theatre life, and turning away, through the default detector."""

from functools import cache

import numpy as np
import pytest

import orguard
from benchmarks.life import MISTAKES, play
from benchmarks.people import Stage
from orguard.alarm.arming import Rules
from orguard.monitor import Monitor
from orguard.video import Frame
from tests.alarm.people import story

detector = cache(orguard.load_detector)


@pytest.mark.parametrize(
    ("scene", "analysis_fps", "seeds"),
    [("theatre", None, 8), ("walker", 6, 4), ("walker", 3, 4), ("three-seconds", 6, 4), ("passed", 6, 3)],
)
def test_each_bare_person_gets_one_alarm_and_nobody_else_any(shared_data, scene, analysis_fps, seeds):
    counts = [play(scene, seed, shared_data, detector(), analysis_fps) for seed in range(seeds)]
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
