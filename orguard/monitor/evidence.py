"""Captures a clean frame and a short clip around each alarm, and around random quiet moments."""

import logging
import random
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import cv2
import numpy as np

from orguard.alarm.events import Event, new_id
from orguard.draw import hide_heads, to_jpeg
from orguard.errors import OrguardError
from orguard.monitor.analysed import AnalysedFrame
from orguard.record.evidence import Evidence, MomentKind
from orguard.video import VideoWriter

log = logging.getLogger(__name__)

BEFORE_S, AFTER_S = 4.0, 2.0
CLIP_FPS = 10
CLIP_SIDE = 640
STILL_QUALITY = 92
# Past this many waiting clips, evidence is kept without its clip, so that memory stays bounded.
MOST_WAITING = 32


class ClipFrame(NamedTuple):
    """A blanked picture as a JPEG, which takes a twentieth of the memory, and the patients' boxes in it."""

    time_s: float
    jpeg: bytes
    patients: np.ndarray


Clip = list[ClipFrame]


class ClipEncoder:
    """One thread that encodes the clips of every room, and hands the finished evidence to `keep`."""

    def __init__(self, keep: Callable[[Evidence], None]) -> None:
        self._keep = keep
        self._thread = ThreadPoolExecutor(1, "orguard-evidence")
        self._places = threading.Semaphore(MOST_WAITING)
        self._closing = self._failed = False

    def submit(self, evidence: Evidence, clip: Clip) -> None:
        if not self._closing and self._places.acquire(blocking=False):
            self._thread.submit(self._finish, evidence, clip)
        else:
            self._keep(evidence)

    def close(self, timeout_s: float) -> None:
        """Evidence that is still waiting after `timeout_s` is kept without its clip."""
        drained = threading.Event()
        self._thread.submit(drained.set)
        drained.wait(timeout_s)
        self._closing = True
        self._thread.shutdown()

    def _finish(self, evidence: Evidence, clip: Clip) -> None:
        try:
            if not self._closing:
                evidence = replace(evidence, mp4=_encode(clip))
        except (OrguardError, OSError) as error:
            if not self._failed:
                log.warning("an alarm's clip could not be made, so only its picture is kept: %s", error)
            self._failed = True
        finally:
            self._places.release()
            self._keep(evidence)


class EvidenceRecorder:
    """One camera's recent frames, blanked. Nothing is held from a time when its picture could not be shown.

    Alarms are captured if `alarms`; quiet moments come at random, on average every `quiet_every_s` of quiet watching.
    """

    def __init__(self, room: str, encoder: ClipEncoder, alarms: bool, quiet_every_s: float | None) -> None:
        self._room = room
        self._encoder = encoder
        self._alarms = alarms
        self._quiet_every_s = quiet_every_s
        self._recent: deque[ClipFrame] = deque()
        self._unfinished: deque[tuple[float, Evidence]] = deque()
        self._previous: AnalysedFrame | None = None
        self._lock = threading.Lock()

    def take(self, picture: AnalysedFrame | None, alarms: Sequence[Event], quiet: bool, now: float) -> None:
        """Take each frame with its new alarms. `picture` is None while there is none that may be stored."""
        with self._lock:
            previous, self._previous = self._previous, picture
            if picture and previous and picture.zones is not previous.zones:
                self._recent.clear()  # they may show what a new ignore zone is meant to hide
            if not picture:
                self._finish(until_s=np.inf)
                self._recent.clear()
                return
            time_s = picture.frame.time
            self._remember(picture)
            for alarm in alarms:
                if self._alarms and alarm.id:
                    self._unfinished.append((time_s, self._still(picture, alarm.id, "alarm", now)))
            if quiet and previous and self._quiet_moment_due(time_s - previous.frame.time):
                self._unfinished.append((time_s, self._still(picture, new_id(), "quiet", now)))
            self._finish(until_s=time_s - AFTER_S)

    def close(self) -> None:
        self.take(None, [], False, 0.0)

    def _quiet_moment_due(self, frame_s: float) -> bool:
        return bool(self._quiet_every_s and random.random() < frame_s / self._quiet_every_s)

    def _remember(self, picture: AnalysedFrame) -> None:
        time_s, (height, width) = picture.frame.time, picture.frame.bgr.shape[:2]
        if not self._recent or int(time_s * CLIP_FPS) != int(self._recent[-1].time_s * CLIP_FPS):
            small = picture.blanked(max(1, CLIP_SIDE * width // max(height, width)))
            self._recent.append(ClipFrame(time_s, to_jpeg(small), picture.patients * (small.shape[1] / width)))
        while time_s - self._recent[0].time_s > BEFORE_S + AFTER_S:
            self._recent.popleft()

    def _still(self, picture: AnalysedFrame, name: str, kind: MomentKind, now: float) -> Evidence:
        clean = picture.blanked()
        jpeg = to_jpeg(clean, max(clean.shape), STILL_QUALITY)
        return Evidence(name, self._room, now, kind, jpeg, None, picture.detections.to_records())

    def _finish(self, until_s: float) -> None:
        while self._unfinished and self._unfinished[0][0] <= until_s:
            time_s, evidence = self._unfinished.popleft()
            self._encoder.submit(evidence, [frame for frame in self._recent if frame.time_s >= time_s - BEFORE_S])


def _encode(clip: Clip) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "clip.mp4")
        with closing(VideoWriter(path, CLIP_FPS)) as writer:
            for place, frame in enumerate(clip):
                bgr = np.asarray(cv2.imdecode(np.frombuffer(frame.jpeg, np.uint8), cv2.IMREAD_COLOR))
                # A patient is in the picture before being known as one.
                hide_heads(bgr, np.concatenate([later.patients for later in clip[place:]]))
                writer.write(bgr, frame.time_s)
        return path.read_bytes()
