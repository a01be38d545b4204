"""What a camera and its detector see while someone walks through the room."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from threading import Event

import cv2
import numpy as np

from orguard.alarm.zones import Zones
from orguard.detection import Detections, Detector, Label, box_areas, resolve_overlaps
from orguard.doctor.cameras import frames_of
from orguard.doctor.pose import estimate_pose
from orguard.draw import hide_heads
from orguard.light import Light, judge_light
from orguard.video import Frame, Source, VideoFile
from orguard.video.picture import Miniature

SAMPLE_EVERY_S = 0.5
MOST_SAMPLES = 120
# Below this size in pixels, faces begin to be missed. docs/accuracy.md has the figures.
SMALL_FACE = 24
# Degrees clockwise, as in a camera's `rotate` setting.
ROTATIONS = (0, 90, 180, 270)

_ROTATE_EVERY = 3
_LIKELY_FACE = 0.5
_BACKGROUND_FRAMES = 8
# A larger picture is not enlarged, since that takes too long.
_MOST_ENLARGED_PIXELS = 1920 * 1080
_GLARE_LEVEL = 250


@dataclass(frozen=True, eq=False)
class Face:
    """One face in one frame. `level` is the brightness of its highlights, from 0 to 255."""

    time: float
    box: np.ndarray
    label: Label
    pose: str
    level: float

    @property
    def size(self) -> float:
        return float(np.sqrt(np.prod(self.box[2:] - self.box[:2])))

    @property
    def centre(self) -> np.ndarray:
        return (self.box[:2] + self.box[2:]) / 2


@dataclass(frozen=True)
class Lighting:
    """The light in one frame. `level` is that of its highlights, and `glare` the share that is pure white."""

    time: float
    problem: str | None
    light: Light
    level: float
    glare: float


@dataclass
class Walkthrough:
    """`faces` leaves out those that the zones do. `scores` sums the faces' scores for each rotation of the picture."""

    zones: Zones
    lighting: list[Lighting] = field(default_factory=list)
    faces: list[Face] = field(default_factory=list)
    scores: Counter[int] = field(default_factory=Counter)
    _patients: list[np.ndarray] = field(default_factory=list)
    _kept: list[np.ndarray] = field(default_factory=list)
    _keep_every: int = 1

    @property
    def length_s(self) -> float:
        return self.lighting[-1].time - self.lighting[0].time

    @property
    def size(self) -> tuple[int, int]:
        return self._kept[0].shape[1], self._kept[0].shape[0]

    def background(self) -> np.ndarray:
        """The median picture, from which people who kept moving have gone. Patients' heads are blanked."""
        picture = np.median(self._kept, axis=0).astype(np.uint8)
        hide_heads(picture, np.concatenate(self._patients))
        return picture

    def add(self, frame: Frame, detector: Detector) -> None:
        # A stream may change its size.
        bgr = cv2.resize(frame.bgr, self.size) if self._kept else frame.bgr
        level = bgr.max(2)
        found = _with_small_faces(detector.detect(bgr), bgr, detector)
        self._patients.append(found.patients)
        if len(self.lighting) % _ROTATE_EVERY == 0:
            for degrees in ROTATIONS:
                # A confirmer knows heads at any tilt, so only the finder is asked.
                presence = detector.proposals(np.ascontiguousarray(np.rot90(bgr, -degrees // 90))).presence
                self.scores[degrees] += presence[presence >= _LIKELY_FACE].sum()
        found = self.zones.select(found, bgr.shape[1], bgr.shape[0])
        for box, label in zip(found.boxes, found.labels, strict=True):
            x0, y0, x1, y1 = np.maximum(box, 0).astype(int)
            highlights = np.percentile(level[y0 : y1 + 1, x0 : x1 + 1], 90)
            self.faces.append(Face(frame.time, box, Label(label), estimate_pose(bgr, box), float(highlights)))
        if len(self.lighting) % self._keep_every == 0:
            self._kept.append(bgr)
        if len(self._kept) == 2 * _BACKGROUND_FRAMES:
            self._kept, self._keep_every = self._kept[::2], 2 * self._keep_every
        glare = float((bgr[::4, ::4].min(2) >= _GLARE_LEVEL).mean())
        highlights = np.percentile(level[::4, ::4], 95)
        self.lighting.append(Lighting(frame.time, Miniature(bgr).problem(), judge_light(bgr), float(highlights), glare))


def watch_walkthrough(source: Source, detector: Detector, zones: Zones, seconds: float, stop: Event) -> Walkthrough:
    """Sample a live source for `seconds`, or the whole of a file, at most MOST_SAMPLES times."""
    walkthrough = Walkthrough(zones)
    for frame in _sampled(source, seconds):
        walkthrough.add(frame, detector)
        if stop.is_set():
            break
    return walkthrough


def _sampled(source: Source, seconds: float) -> Iterator[Frame]:
    if isinstance(source, VideoFile):
        yield from source.sample(max(SAMPLE_EVERY_S, source.length_s / MOST_SAMPLES))
        return
    began, due = None, 0.0
    with closing(frames_of(source)) as frames:
        for frame in frames:
            began = frame.time if began is None else began
            if frame.time >= due:
                due = frame.time + max(SAMPLE_EVERY_S, seconds / MOST_SAMPLES)
                yield frame
            if frame.time - began >= seconds:
                return


def _with_small_faces(found: Detections, bgr: np.ndarray, detector: Detector) -> Detections:
    """Add the faces that are too small to be found, except in an enlarged copy of the picture."""
    if bgr.shape[0] * bgr.shape[1] > _MOST_ENLARGED_PIXELS:
        return found
    large = detector.detect(cv2.resize(bgr, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC))
    # With no score, these give way to a face that was found already.
    extra = Detections(large.boxes / 2, np.zeros(len(large)), large.labels, large.patients / 2)
    return resolve_overlaps(Detections.concatenate([found, extra[box_areas(extra.boxes) < SMALL_FACE**2]]))
