"""Play the labelled clips through the real monitor, and compare its alarms with the expected ones.

python -m benchmarks.clips [--detector D] [--clip NAME]... [--variant NAME]... [--motion on|off]...
"""

import logging
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import click
import cv2
import numpy as np

import orguard
from orguard.alarm import Event
from orguard.config import Config
from orguard.detection import Detector
from orguard.detectors.folders import DEFAULT
from orguard.monitor import Monitor
from orguard.video import Frame, VideoFile

LATEST_S = 1.0
SLOW_FPS = 5


@dataclass(frozen=True)
class Expected:
    """When each bare face appears, and why each alarm clears. None stands for what is not known."""

    bare_from_s: tuple[float | None, ...] = ()
    clears: tuple[str, ...] | None = ()


CLIPS = {
    "clips/bare-one": Expected((0,)),
    "clips/bare-still": Expected((0,)),
    "clips/bare-webcam-a": Expected((0,)),
    "clips/bare-webcam-b": Expected((0,)),
    "clips/bare-three": Expected((0, 0, 0)),
    "clips/bare-masked-bare": Expected((0, 21), ("masked",)),
    "clips/empty-bare-empty": Expected((4,), ("left",)),
    "clips/mask-put-on": Expected(),
    "clips/masked-still": Expected(),
    "clips/masked-group": Expected(),
    "clips/masked-corridor": Expected(),
    "clips/masked-gowning": Expected(),
    "clips/room-backs": Expected(),
    "theatre/clips/bearded-doctor": Expected((None,), None),
    "theatre/clips/doctor-at-desk": Expected((None,), None),
    "theatre/clips/doctors-at-xray": Expected((None,) * 2, None),
    "theatre/clips/three-doctors-chin-mask": Expected((None,) * 3, None),
    "theatre/clips/blood-pressure-hands": Expected(),
    "theatre/clips/dentist-at-work": Expected(),
    "theatre/clips/dentist-microscope": Expected(),
    "theatre/clips/empty-corridor": Expected(),
    "theatre/clips/empty-dental-lamp": Expected(),
    "theatre/clips/empty-dental-room": Expected(),
    "theatre/clips/masked-consultation": Expected(),
}
COLOUR_CHANGES = {"green": np.diag([0.3, 1, 0.3]), "grey": np.full((3, 3), 1 / 3), "dim": 0.4 * np.eye(3)}
VARIANTS = ["plain", *COLOUR_CHANGES, "5fps"]


def frames(path: Path, variant: str) -> Iterator[Frame]:
    last_slot = -1
    for frame in VideoFile(path):
        slot = math.floor(frame.time * SLOW_FPS + 1e-6)
        if variant in COLOUR_CHANGES:
            yield replace(frame, bgr=cv2.transform(frame.bgr, COLOUR_CHANGES[variant]))
        elif variant == "plain" or slot > last_slot:
            yield frame
        last_slot = slot


def judge(events: list[Event], expected: Expected, hold_s: float) -> tuple[str, str]:
    """A verdict, and the events in words. A delay is counted from the end of the hold time."""
    alarms = [event.time for event in events if event.event == "alarm"]
    clears = tuple(event.reason for event in events if event.event == "cleared")
    words = f"alarms {len(alarms)}/{len(expected.bare_from_s)}"
    words += "".join(f"  {event.reason or event.event}#{event.track}@{event.time:.2f}" for event in events)
    if any(event.event == "fault" for event in events):
        return "FAULT", words
    if len(alarms) != len(expected.bare_from_s) or expected.clears not in (None, clears):
        return "WRONG", words
    timed = zip(alarms, expected.bare_from_s, strict=True)
    delays = [round(time - start - hold_s, 2) for time, start in timed if start is not None]
    if delays:
        words += "  delays " + " ".join(f"{delay:+.2f}" for delay in delays)
    # The times at which faces appear are known only to a fraction of a second.
    if any(delay < -0.5 for delay in delays):
        return "EARLY", words
    return "LATE" if any(delay > LATEST_S for delay in delays) else "ok", words


def play(detector: Detector, folder: Path, clip: str, variant: str = "plain", motion: str = "on") -> tuple[str, str]:
    """A verdict, and a line that describes the run."""
    config = Config() if motion == "on" else Config().without_motion()
    monitor = Monitor(clip, detector, config)
    events = [event for frame in frames(folder / f"{clip}.mp4", variant) for event in monitor.update(frame)]
    verdict, words = judge(events, CLIPS[clip], config.alarm_for(detector.operating_point).hold_s)
    return verdict, f"{Path(clip).name:<24}{variant:<6}motion {motion:<4}{monitor.summary().fps:5.0f} fps  {words}"


@click.command()
@click.option("--detector", default=DEFAULT, show_default=True)
@click.option("--clip", "clips", type=click.Choice(list(CLIPS)), multiple=True, default=list(CLIPS))
@click.option("--variant", "variants", type=click.Choice(VARIANTS), multiple=True, default=VARIANTS)
@click.option("--motion", "motions", type=click.Choice(["on", "off"]), multiple=True, default=["on", "off"])
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(__file__).resolve().parents[2] / "shared/data",
)
def main(detector: str, clips: list[str], variants: list[str], motions: list[str], folder: Path) -> None:
    """Exits with status 1 unless every run gives exactly the expected alarms and clears, in time."""
    logging.disable(logging.WARNING)
    loaded = orguard.load_detector(detector)
    # So that loading compiled code is not charged to the first clip.
    loaded.detect(next(iter(VideoFile(folder / f"{clips[0]}.mp4"))).bgr)
    passed = []
    for clip, variant, motion in product(clips, variants, motions):
        verdict, line = play(loaded, folder, clip, variant, motion)
        click.echo(f"{verdict:<6}{line}")
        passed.append(verdict == "ok")
    click.echo(f"{sum(passed)} of {len(passed)} as expected")
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
