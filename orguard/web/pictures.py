"""The live pictures that viewers get: none of a room that is not armed, and with the ignore zones blanked."""

import weakref
from dataclasses import replace

import cv2
import numpy as np

from orguard.alarm.status import Status
from orguard.draw import ALARM_COLOUR, annotate, outline_zones, shrink, to_jpeg
from orguard.monitor.analysed import AnalysedFrame
from orguard.monitor.camera import Camera
from orguard.monitor.room import Room

# Few sizes, so that viewers share them.
WIDTHS = (160, 240, 320, 480, 640, 960)
# In a narrower picture, captions would cover the room.
CAPTIONED_WIDTH = 640


def first_camera(room: Room) -> Camera:
    return next(iter(room.cameras.values()))


def why_withheld(room: Room, status: Status, allowed: bool) -> str | None:
    """Why viewers get no picture of the room now, or None if they get one."""
    if not allowed:
        return "Pictures are turned off"
    picture = first_camera(room).picture()
    return picture if isinstance(picture, str) else None


class Pictures:
    """Each room's latest frame as JPEG, made once for each size however many viewers ask. For one thread."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[weakref.ref[AnalysedFrame], dict[int, bytes]]] = {}

    def jpeg(self, room: Room, width: int) -> bytes | None:
        """The smallest size that is at least `width` pixels wide, or else the largest."""
        view = first_camera(room).picture()
        if isinstance(view, str):
            return None
        if room.name not in self._made or self._made[room.name][0]() is not view:
            self._made[room.name] = weakref.ref(view), {}
        jpegs = self._made[room.name][1]
        width = next((size for size in WIDTHS if size >= width), WIDTHS[-1])
        if width not in jpegs:
            jpegs[width] = to_jpeg(_draw(view, width))
        return jpegs[width]


def whole_picture(room: Room) -> bytes | None:
    """The latest frame with nothing blanked, for the zone editor."""
    view = first_camera(room).latest
    return None if view is None else to_jpeg(shrink(view.frame.bgr, WIDTHS[-1]))


def _draw(view: AnalysedFrame, width: int) -> np.ndarray:
    canvas = view.blanked(width)
    scale = canvas.shape[1] / view.frame.bgr.shape[1]
    if width >= CAPTIONED_WIDTH:
        canvas = annotate(canvas, replace(view.detections, boxes=view.detections.boxes * scale))
        outline_zones(canvas, view.zones)
    line = max(2, canvas.shape[1] // 200)
    for alarm in view.alarms:
        x0, y0, x1, y1 = (round(edge * scale) for edge in alarm.box)
        # A double frame, which stands out without its colour.
        for colour, margin in (((255, 255, 255), 2 * line), (ALARM_COLOUR, line)):
            cv2.rectangle(canvas, (x0 - margin, y0 - margin), (x1 + margin, y1 + margin), colour, line)
    return canvas
