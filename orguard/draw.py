"""Annotated copies of frames. Every colour is backed by a word, for those who cannot tell colours apart."""

from collections.abc import Sequence

import cv2
import numpy as np

from orguard.alarm import Track
from orguard.detection import Detections, Label

Colour = tuple[int, int, int]

LABEL_COLOURS: dict[Label, Colour] = {
    Label.MASK: (80, 130, 0),
    Label.NO_MASK: (0, 95, 213),
    Label.INCORRECT: (160, 60, 170),
}
ALARM_COLOUR: Colour = (30, 30, 210)
FAULT_COLOUR: Colour = (70, 70, 70)

_FONT = cv2.FONT_HERSHEY_SIMPLEX
_WHITE = (255, 255, 255)


def annotate(bgr: np.ndarray, detections: Detections, alarms: Sequence[Track] = ()) -> np.ndarray:
    """Box each face; and ring each person in alarm, seen in this frame or not."""
    canvas = bgr.copy()
    scale = _scale(canvas)
    for box, label, score in zip(detections.boxes, map(Label, detections.labels), detections.scores, strict=True):
        x0, y0, x1, y1 = map(round, box)
        cv2.rectangle(canvas, (x0, y0), (x1, y1), LABEL_COLOURS[label], round(2 * scale))
        _caption(canvas, f"{label!s} {score:.2f}", (x0, y0), LABEL_COLOURS[label], above=True)
    margin = round(5 * scale)
    for track in alarms:
        x0, y0, x1, y1 = map(round, track.box)
        cv2.rectangle(canvas, (x0 - margin, y0), (x1 + margin, y1 + margin), ALARM_COLOUR, round(3 * scale))
        _caption(canvas, f"ALARM #{track.id}", (x0 - margin, y1 + margin), ALARM_COLOUR, above=False)
    if alarms:
        _banner(canvas, f"ALARM: {len(alarms)} without a mask", ALARM_COLOUR)
    return canvas


def no_picture() -> np.ndarray:
    """What stands in for a lost camera, whose last frame would look as if all were well."""
    canvas = np.zeros((480, 640, 3), np.uint8)
    _banner(canvas, "FAULT: no picture from the camera", FAULT_COLOUR)
    return canvas


def _scale(canvas: np.ndarray) -> float:
    return max(0.7, max(canvas.shape[:2]) / 800)


def _caption(canvas: np.ndarray, text: str, corner: tuple[int, int], colour: Colour, above: bool) -> None:
    scale = _scale(canvas)
    pad, thickness = round(4 * scale), round(scale)
    (width, height), _ = cv2.getTextSize(text, _FONT, 0.55 * scale, thickness)
    width, height = width + 2 * pad, height + 2 * pad
    x = max(0, min(corner[0], canvas.shape[1] - width))
    y = max(0, min(corner[1] - height * above, canvas.shape[0] - height))
    cv2.rectangle(canvas, (x, y), (x + width, y + height), colour, cv2.FILLED)
    cv2.putText(canvas, text, (x + pad, y + height - pad), _FONT, 0.55 * scale, _WHITE, thickness, cv2.LINE_AA)


def _banner(canvas: np.ndarray, text: str, colour: Colour) -> None:
    scale = _scale(canvas)
    bottom = canvas.shape[0]
    canvas[-round(44 * scale) :] = colour
    origin = (round(12 * scale), bottom - round(13 * scale))
    cv2.putText(canvas, text, origin, _FONT, 0.9 * scale, _WHITE, round(2 * scale), cv2.LINE_AA)
