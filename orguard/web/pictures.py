"""The live pictures that viewers get, as JPEG. All but the zone editor's are blanked."""

import weakref
from dataclasses import replace

import cv2
import numpy as np

from orguard.alarm.events import Box
from orguard.draw import ALARM_COLOUR, annotate, outline_zones, shrink, to_jpeg
from orguard.monitor.analysed import AnalysedFrame
from orguard.monitor.camera import Camera

# Few sizes, so that viewers share them.
WIDTHS = (160, 240, 320, 480, 640, 960)
# In a narrower picture, captions would cover the room.
CAPTIONED_WIDTH = 640
# A close-up's side, in longer sides of the face's box. Colleagues know each other by cap and shoulders too.
CLOSE_UP_SIDE = 2.5


class CardPictures:
    """Each camera's latest frame, drawn once for each size however many viewers ask. For one thread."""

    def __init__(self) -> None:
        self._made = weakref.WeakKeyDictionary[Camera, tuple[weakref.ref[AnalysedFrame], dict[int, bytes]]]()

    def jpeg(self, camera: Camera, width: int) -> bytes | None:
        """The smallest size that is at least `width` pixels wide, or else the largest."""
        if isinstance(analysed := camera.picture(), str):
            return None
        if camera not in self._made or self._made[camera][0]() is not analysed:
            self._made[camera] = weakref.ref(analysed), {}
        jpegs = self._made[camera][1]
        width = next((size for size in WIDTHS if size >= width), WIDTHS[-1])
        if width not in jpegs:
            jpegs[width] = to_jpeg(_draw(analysed, width))
        return jpegs[width]


def close_up(camera: Camera, face: Box, width: int) -> bytes | None:
    """The part of the latest frame around a face, at most `width` wide."""
    if isinstance(analysed := camera.picture(), str):
        return None
    canvas = analysed.blanked()
    _ring(canvas, face, max(1, round((face[2] - face[0]) / 30)))
    size = np.array(canvas.shape[1::-1])
    sides = np.minimum(round(CLOSE_UP_SIDE * max(face[2] - face[0], face[3] - face[1], 1)), size)
    left, top = np.clip((np.add(face[:2], face[2:]) - sides) / 2, 0, size - sides).astype(int)
    return to_jpeg(shrink(canvas[top : top + sides[1], left : left + sides[0]], min(width, WIDTHS[-1])))


def whole_picture(camera: Camera) -> bytes | None:
    """The latest frame with nothing blanked, for the zone editor."""
    analysed = camera.latest
    return None if analysed is None else to_jpeg(shrink(analysed.frame.bgr, WIDTHS[-1]))


def _draw(analysed: AnalysedFrame, width: int) -> np.ndarray:
    canvas = analysed.blanked(width)
    scale = canvas.shape[1] / analysed.frame.bgr.shape[1]
    if width >= CAPTIONED_WIDTH:
        canvas = annotate(canvas, replace(analysed.detections, boxes=analysed.detections.boxes * scale))
        outline_zones(canvas, analysed.zones)
    for alarm in analysed.alarms:
        _ring(canvas, np.multiply(alarm.box, scale).tolist(), max(2, canvas.shape[1] // 200))
    return canvas


def _ring(canvas: np.ndarray, face: Box, line: int) -> None:
    """A double frame, which stands out without its colour."""
    x0, y0, x1, y1 = map(round, face)
    for colour, margin in (((255, 255, 255), 2 * line), (ALARM_COLOUR, line)):
        cv2.rectangle(canvas, (x0 - margin, y0 - margin), (x1 + margin, y1 + margin), colour, line)
