"""Annotated copies of frames. Every colour is backed by a word, for those who cannot tell colours apart."""

from collections.abc import Sequence

import cv2
import numpy as np

from orguard.alarm import Track
from orguard.alarm.zones import Polygon, Zones
from orguard.captions import FONT, WHITE, Colour, caption, scale_for
from orguard.detection import Detections

ALARM_COLOUR: Colour = (30, 30, 210)
FAULT_COLOUR: Colour = (70, 70, 70)
ZONE_COLOUR: Colour = (178, 114, 0)
LONGEST_JPEG_SIDE = 960
# In face widths on every side: it takes in the hair and ears of a head that lies any way round.
HEAD_MARGIN = 0.5


def annotate(bgr: np.ndarray, detections: Detections, alarms: Sequence[Track] = ()) -> np.ndarray:
    """Box each face; and ring each person in alarm, seen in this frame or not."""
    canvas = detections.plot(bgr)
    scale = scale_for(canvas)
    margin = round(5 * scale)
    for track in alarms:
        x0, y0, x1, y1 = map(round, track.box)
        cv2.rectangle(canvas, (x0 - margin, y0), (x1 + margin, y1 + margin), ALARM_COLOUR, round(3 * scale))
        caption(canvas, f"ALARM #{track.id}", (x0 - margin, y1 + margin), ALARM_COLOUR, above=False)
    if alarms:
        _banner(canvas[-_banner_height(canvas) :], f"ALARM: {len(alarms)} without a mask", ALARM_COLOUR)
    return canvas


def outline_zones(canvas: np.ndarray, zones: Zones) -> None:
    for word, polygons in (("ignored", zones.ignore), ("required", zones.require)):
        for corners in _in_pixels(canvas, polygons):
            cv2.polylines(canvas, [corners], True, ZONE_COLOUR, round(2 * scale_for(canvas)), cv2.LINE_AA)
            caption(canvas, word, corners[corners[:, 1].argmin()].tolist(), ZONE_COLOUR, above=False)


def hide_ignored(bgr: np.ndarray, zones: Zones) -> np.ndarray:
    """A copy without what lies in the ignore zones: the patient, above all."""
    canvas = bgr.copy()
    for corners in _in_pixels(canvas, zones.ignore):
        cv2.fillPoly(canvas, [corners], FAULT_COLOUR)
    return canvas


def hide_heads(canvas: np.ndarray, faces: np.ndarray) -> None:
    """Blank the head around each of the boxes (n, 4)."""
    margins = HEAD_MARGIN * (faces[:, 2:] - faces[:, :2]).max(1, keepdims=True)
    for x0, y0, x1, y1 in (faces + margins * (-1, -1, 1, 1)).round().astype(int).tolist():
        cv2.rectangle(canvas, (x0, y0), (x1, y1), FAULT_COLOUR, cv2.FILLED)


def mark_fault(canvas: np.ndarray, reason: str) -> None:
    """Write a fault along the top, which leaves the bottom to the alarms that may go on during it."""
    _banner(canvas[: _banner_height(canvas)], f"FAULT: {reason}", FAULT_COLOUR)


def shrink(bgr: np.ndarray, width: int) -> np.ndarray:
    """The picture at most `width` wide. It reads four pixels for each that it makes, whatever the picture's size."""
    if bgr.shape[1] <= width:
        return bgr
    height = max(1, round(bgr.shape[0] * width / bgr.shape[1]))
    if bgr.shape[1] > 2 * width:
        bgr = cv2.resize(bgr, (2 * width, 2 * height), interpolation=cv2.INTER_NEAREST_EXACT)
    return cv2.resize(bgr, (width, height), interpolation=cv2.INTER_LINEAR)


def fit(bgr: np.ndarray, longest_side: int) -> np.ndarray:
    """The picture with no side longer than `longest_side`."""
    return shrink(bgr, max(1, longest_side * bgr.shape[1] // max(bgr.shape[:2])))


def to_jpeg(bgr: np.ndarray, longest_side: int = LONGEST_JPEG_SIDE, quality: int = 75) -> bytes:
    bgr = fit(bgr, longest_side)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def no_picture() -> np.ndarray:
    """The picture that stands in for a lost camera, whose last frame would look as if all were well."""
    canvas = np.zeros((480, 640, 3), np.uint8)
    mark_fault(canvas, "no picture from the camera")
    return canvas


def _in_pixels(canvas: np.ndarray, polygons: Sequence[Polygon]) -> list[np.ndarray]:
    return [np.multiply(polygon, canvas.shape[1::-1]).round().astype(np.int32) for polygon in polygons]


def _banner_height(canvas: np.ndarray) -> int:
    return round(44 * scale_for(canvas))


def _banner(strip: np.ndarray, text: str, colour: Colour) -> None:
    """Fill a strip with one line, in letters small enough for all of it to show."""
    height, width = strip.shape[:2]
    margin = round(0.3 * height)
    size = min(0.02 * height, max(1, width - 2 * margin) / cv2.getTextSize(text, FONT, 1, 2)[0][0])
    strip[:] = colour
    cv2.putText(strip, text, (margin, height - margin), FONT, size, WHITE, max(1, round(2.2 * size)), cv2.LINE_AA)
