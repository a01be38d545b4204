"""Sampled pictures from videos, picture files and live cameras."""

import logging
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from orguard.alarm.events import iso_time
from orguard.config import CameraSettings
from orguard.draw import hide_ignored
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.harvest.label_file import Record
from orguard.video import VIDEO_SUFFIXES, Frame, Outage, VideoFile, open_source
from orguard.video.sources import shown_name

log = logging.getLogger(__name__)

# A camera that has shown nothing for this long from the start is given up.
FIRST_PICTURE_S = 20.0


@dataclass(frozen=True, eq=False)
class Shot:
    """A picture, and the notes on its origin that go into its COCO record."""

    bgr: np.ndarray
    notes: Record


def file_shots(path: Path, name: str, every_s: float) -> Iterator[Shot]:
    name = shown_name(name)
    if path.suffix.lower() not in VIDEO_SUFFIXES:
        yield Shot(read_picture(path), {"original": name})
        return
    with closing(VideoFile(path).sample(every_s)) as frames:
        for frame in frames:
            yield Shot(frame.bgr, {"video": name, "time": round(frame.time, 2)})


def camera_shots(camera: CameraSettings, every_s: float, length_s: float, stop: threading.Event) -> Iterator[Shot]:
    """With the camera's ignore zones blanked. `length_s` limits a live camera only."""
    source, video, due_s, outage = open_source(camera), None, 0.0, None
    with closing(source.play(stop)) as played:
        for frame in played:
            if isinstance(frame, Outage):
                if video is None and frame.time >= min(FIRST_PICTURE_S, length_s):
                    raise InputError(f"{camera.camera_name}: {frame.reason}")
                if frame.reason != outage and not frame.pending:
                    log.warning("%s: %s", camera.camera_name, frame.reason)
                    outage = frame.reason
            elif frame.time >= due_s:
                video = video or f"{camera.camera_name} {_when(frame).get('utc', '')}".strip()
                due_s, outage = frame.time + every_s, None
                notes = {"video": video, "time": round(frame.time, 2), **_when(frame)}
                yield Shot(hide_ignored(frame.bgr, camera.zones), notes)
            if source.live and frame.time >= length_s:
                return


def _when(frame: Frame) -> Record:
    return {"utc": iso_time(frame.utc)} if frame.utc else {}
