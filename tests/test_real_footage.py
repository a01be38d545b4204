"""The shipped detectors on the research pictures and clips, which none of them was trained on."""

import json
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

import cv2
import pytest

import orguard
from benchmarks.accuracy import figures, scenes_of
from benchmarks.clips import CLIPS, frames, play
from orguard.alarm.tally import FaceSeconds
from orguard.config import Config
from orguard.monitor import Monitor
from orguard.video.health import Health

FLOORS = json.loads(Path(__file__).with_name("accuracy_floors.json").read_text())
load = cache(orguard.load_detector)


@pytest.mark.parametrize("clip", CLIPS)
def test_the_default_gives_each_clips_alarms_in_time(shared_data, clip):
    verdict, line = play(load(), shared_data, clip)
    assert verdict == "ok", line


@pytest.mark.parametrize("variant", ["dim", "green"])
def test_no_clip_has_a_camera_fault_in_poor_light(shared_data, variant):
    def faults(clip):
        health = Health()
        return {health.update(frame) or health.fault for frame in frames(shared_data / f"{clip}.mp4", variant)} - {None}

    assert {clip: found for clip, found in zip(CLIPS, map(faults, CLIPS), strict=True) if found} == {}


@pytest.mark.parametrize(("name", "dataset"), [(name, dataset) for name in FLOORS for dataset in FLOORS[name]])
def test_accuracy_keeps_its_floor(shared_data, name, dataset):
    research = shared_data.parent
    found = figures(research, dataset, load(name), scenes_of(research, dataset, load(name)))
    found["masked_unflagged"] = 1 - found["masked_flagged"]
    assert {key: found[key] for key, floor in FLOORS[name][dataset].items() if found[key] < floor} == {}


def face_seconds(shared_data, config, *parts):
    """Each part is a clip and the seconds of it to play."""
    clips = (
        [frame for frame in frames(shared_data / f"{clip}.mp4", "5fps") if frame.time < seconds]
        for clip, seconds in parts
    )
    monitor, seconds = Monitor("room", load(), config), FaceSeconds()
    for index, frame in enumerate(chain(*clips)):
        monitor.update(replace(frame, bgr=cv2.resize(frame.bgr, (480, 360)), time=index / 5, keyframe=None))
        seconds.update(monitor.alarm.tracks)
    seconds.update([])
    return seconds.masked_s, seconds.bare_s


@pytest.mark.parametrize("config", [Config(), Config().without_motion()], ids=["motion", "no motion"])
def test_compliance_is_within_three_points_on_clips_joined_in_known_shares(shared_data, config):
    masked_s, bare_s = face_seconds(shared_data, config, *[("clips/masked-still", 4)] * 3, ("clips/bare-still", 4))
    assert (masked_s / (masked_s + bare_s), masked_s + bare_s) == (
        pytest.approx(0.75, abs=0.03),
        pytest.approx(16, abs=1),
    )


@pytest.mark.parametrize("room", ["empty-corridor", "empty-dental-lamp", "empty-dental-room"])
def test_an_empty_room_has_no_face_seconds(shared_data, room):
    assert face_seconds(shared_data, Config(), (f"theatre/clips/{room}", 60)) == (0, 0)
