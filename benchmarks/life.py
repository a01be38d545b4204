"""Whether each bare person gets exactly one alarm, and no masked one any, in seeded scenes of theatre life.

python -m benchmarks.life [--scene NAME]... [--seeds FIRST LAST] [--analysis-fps N] [--detector D]
"""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import cv2
import numpy as np

import orguard
from benchmarks.people import FACE_M, Person, Stage
from orguard.alarm import Event
from orguard.config import Config
from orguard.detection import Detector
from orguard.monitor import Monitor
from orguard.video import Frame

SIZES = {(640, 480): 0.25, (1280, 720): 0.4, (1920, 1080): 0.28, (3840, 2160): 0.07}
CAMERA_RATES = (5, 10, 15, 25, 30, 60)
HOLD_S = 1.5


@dataclass
class Scene:
    """A bare person must get an alarm if their face shows for `shown_s` in all."""

    stage: Stage
    seconds: float
    camera_fps: float
    analysis_fps: float = 6
    lost_share: float = 0  # of the camera's frames
    shown_s: float = 3


def crossing(stage: Stage, side: int, speed: float, start_s: float, rng: np.random.Generator) -> list[tuple]:
    """The route of someone who walks in at one side and out at the other, at `speed` metres a second."""
    (width, height), margin = stage.size, 2 * side
    ends = rng.permutation([-margin, width + margin])
    rows = rng.uniform(side, 0.55 * height) + np.array([0, rng.uniform(0, 0.15) * height])
    length_s = (width + 2 * margin) / (speed / FACE_M * side)
    return [(start_s, ends[0], rows[0]), (start_s + length_s, ends[1], rows[1])]


def theatre(data: Path, rng: np.random.Generator) -> Scene:
    """One to six people. Each crosses the room, or stops on the way, or stands there all along."""
    stage, seconds = Stage(data, list(SIZES)[rng.choice(len(SIZES), p=list(SIZES.values()))], rng), 16
    width, spots = stage.size[0], []
    for _ in range(rng.integers(1, 7)):
        side = round(np.exp(rng.uniform(np.log(24), np.log(min(120, width / 8)))))
        bare, speed = rng.random() < 0.6, rng.uniform(0.3, 2)
        enter, leave = crossing(stage, side, speed, rng.uniform(0, 4), rng)
        share = rng.uniform(0.15, 0.85)
        stop = np.add(enter, share * np.subtract(leave, enter))
        # Two people do not stand in one place.
        free = all(abs(stop[1] - x) > 1.5 * (side + other) for x, other in spots)
        kind, stay_s = rng.choice(["crosses", "stops", "stands"]) if free else "crosses", rng.uniform(4, 12)
        if kind == "crosses":
            person, since_s, stay_s = stage.add(bare, side, [enter, leave]), enter[0], 0
        elif kind == "stops":
            route = [enter, stop, stop + np.array([stay_s, 0, 0]), np.add(leave, (stay_s, 0, 0))]
            person, since_s = stage.add(bare, side, route), stop[0]
        else:
            person, since_s, stay_s = stage.add(bare, side, [stop]), 0, seconds
        spots += [(stop[1], side)] if stay_s else []
        if stay_s and rng.random() < 0.5:
            turns_s = since_s + rng.uniform(1, 3)
            person.turned = turns_s, min(turns_s + rng.uniform(1, 10), since_s + stay_s - 0.5)
        if bare and rng.random() < 0.2:
            person.bare_from_s = since_s + rng.uniform(1, 5)
    return Scene(stage, seconds, rng.choice(CAMERA_RATES), rng.choice([3, 4, 6, 6]), rng.choice([0, 0, 0.1]))


def walker(data: Path, rng: np.random.Generator) -> Scene:
    """A face of 32 px crosses a 720p picture at 1.4 m/s."""
    stage = Stage(data, (1280, 720), rng)
    route = crossing(stage, 32, 1.4, rng.uniform(1, 2), rng)
    stage.add(True, 32, route)
    return Scene(stage, route[-1][0], rng.choice(CAMERA_RATES))


def _glimpse(data: Path, rng: np.random.Generator, shown_s: float) -> Scene:
    """Someone bare crosses in front of four masked people who pace up and down."""
    stage, side = Stage(data, (1280, 720), rng), round(rng.uniform(32, 64))
    for _ in range(4):
        row, columns = rng.uniform(60, 400), rng.uniform(60, 1220, 4)
        stage.add(False, round(rng.uniform(24, side - 1)), [(3 * at, x, row) for at, x in enumerate(columns)])
    # They come and go by doors, at a walk.
    half_way = rng.choice([-1, 1]) * min(rng.uniform(0.5, 1.6) / FACE_M * side * shown_s / 2, 640 - side)
    start_s, row, door = rng.uniform(1, 2), rng.uniform(60, 400), (640 - half_way, 640 + half_way)
    steps = [(start_s - 1e-6, -1e9), (start_s, door[0]), (start_s + shown_s, door[1]), (start_s + shown_s + 1e-6, 1e9)]
    stage.add(True, side, [(at, x, row) for at, x in steps])
    return Scene(stage, start_s + shown_s + 0.5, rng.choice(CAMERA_RATES), shown_s=shown_s - 0.2)


def passed(data: Path, rng: np.random.Generator) -> Scene:
    """A bare person walks on, while a masked one overtakes in front and hides her for about a second."""
    stage, side, speed = Stage(data, (1280, 720), rng), round(rng.uniform(28, 40)), rng.uniform(0.4, 0.8)
    (start_s, x0, row), (end_s, x1, _) = crossing(stage, side, speed, 0, rng)
    stage.add(True, side, [(start_s, x0, row), (end_s, x1, row)])
    near, hidden_s = round(1.2 * side), rng.uniform(0.7, 1.3)
    gain = np.sign(x1 - x0) * 3.6 * near / hidden_s * end_s / 2 * rng.choice([-1, 1])
    level = row - rng.uniform(0, 2) * near
    stage.add(False, near, [(0, x0 - gain, level), (end_s, x1 + gain, level)])
    return Scene(stage, end_s, rng.choice(CAMERA_RATES))


SCENES: dict[str, Callable[[Path, np.random.Generator], Scene]] = {
    "theatre": theatre,
    "walker": walker,
    "three-seconds": lambda data, rng: _glimpse(data, rng, 3),
    "glimpse": lambda data, rng: _glimpse(data, rng, HOLD_S + 0.7),
    "passed": passed,
}


def frame_times(scene: Scene, rng: np.random.Generator) -> Iterator[tuple[int, float]]:
    for index in range(round(scene.seconds * scene.camera_fps)):
        if rng.random() >= scene.lost_share:
            yield index, (index + rng.uniform(0, 0.3 if scene.lost_share else 0)) / scene.camera_fps


def watch(scene: Scene, detector: Detector, rng: np.random.Generator, cost: Counter) -> list[Event]:
    monitor, events = Monitor("life", detector, Config(analysis_fps=scene.analysis_fps)), []
    for index, time_s in frame_times(scene, rng):
        # Only the frames that will be analysed are drawn.
        if time_s >= monitor.next_due_s:
            frame, began = Frame(scene.stage.frame(time_s), time_s, index), time.process_time()
            events += monitor.update(frame)
            cost.update(frames=1, cpu_s=time.process_time() - began)
    return events


def _meant(stage: Stage, alarm: Event) -> Person | None:
    """Whose face an alarm's box is on."""
    middle = np.reshape(alarm.box, (2, 2)).mean(0)
    apart = {each: np.hypot(*(each.place(alarm.time) - middle)) / each.side for each in stage.people}
    return min((each for each in apart if apart[each] < 0.8), key=apart.get, default=None)


def play(name: str, seed: int, data: Path, detector: Detector, analysis_fps: float | None = None) -> Counter:
    """Counts of bare and masked people, of the bare with each number of alarms, and of the other alarms."""
    rng, counts = np.random.default_rng(seed), Counter()
    scene = SCENES[name](data, rng)
    scene.analysis_fps = analysis_fps or scene.analysis_fps
    events, stage = watch(scene, detector, rng, counts), scene.stage
    alarms = Counter(_meant(stage, event) for event in events if event.event == "alarm")
    counts.update(on_nobody=alarms[None], faults=sum(event.event == "fault" for event in events))
    for person in stage.people:
        shown_s = sum(stage.shows_bare(person, at) for at in np.arange(0, scene.seconds, 0.1)) / 10
        if person.bare_from_s >= scene.seconds:
            counts.update(masked=1, masked_alarmed=bool(alarms[person]))
        elif shown_s >= scene.shown_s or alarms[person] > 1:
            counts.update(["bare", ("missed", "once", "repeated")[min(alarms[person], 2)]])
    return counts


MISTAKES = ("missed", "repeated", "masked_alarmed", "on_nobody", "faults")


@click.command()
@click.option("--scene", "names", type=click.Choice(list(SCENES)), multiple=True, default=["theatre"])
@click.option("--seeds", type=(int, int), default=(3000, 3400), show_default=True, help="The first, and past the last.")
@click.option("--analysis-fps", type=float, help="In place of each scene's own.")
@click.option("--detector", default="hybrid", show_default=True)
@click.option("--folder", type=Path, default=Path(__file__).resolve().parents[2] / "shared/data")
def main(names: list[str], seeds: tuple[int, int], analysis_fps: float | None, detector: str, folder: Path) -> None:
    logging.disable(logging.WARNING)
    cv2.setNumThreads(1)
    loaded = orguard.load_detector(detector)
    loaded.detect(np.zeros((200, 200, 3), np.uint8))  # so that loading compiled code is not charged to a scene
    for name in names:
        total = Counter()
        for seed in range(*seeds):
            total.update(counts := play(name, seed, folder, loaded, analysis_fps))
            if wrong := [f"{key} {counts[key]}" for key in MISTAKES if counts[key]]:
                click.echo(f"  seed {seed}: {', '.join(wrong)}")
        figures = ", ".join(f"{key} {total[key]}" for key in ("bare", "once", "masked", *MISTAKES))
        click.echo(f"{name}: {figures}; {1000 * total['cpu_s'] / total['frames']:.1f} ms a frame")


if __name__ == "__main__":
    main()
