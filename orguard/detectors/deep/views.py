"""The pictures that a network is shown: cuts of a frame at some scale."""

import math

import cv2
import numpy as np

from orguard.detectors.deep.architecture import STRIDES
from orguard.light import lamp_colour

PADDING = (114, 114, 114)
# Below this scale, interpolation skips pixels.
_ALIASING_SCALE = 0.55
_BRIGHT_ENOUGH = 190
_MOST_GAIN = 6  # more would show mostly noise


def cut(bgr: np.ndarray, matrix: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """A picture of this width and height. `matrix` (2, 3) maps the coordinates of `bgr` to its own."""
    (a, b, x), (c, d, y) = matrix.tolist()
    determinant = a * d - b * c
    scale = math.sqrt(abs(determinant))
    if scale < _ALIASING_SCALE:
        shrink = 2 ** math.ceil(math.log2(_ALIASING_SCALE / scale))
        corners = [(u - x, v - y) for u in (0, size[0]) for v in (0, size[1])]
        left, right = _span([(d * u - b * v) / determinant for u, v in corners], shrink, bgr.shape[1])
        top, bottom = _span([(a * v - c * u) / determinant for u, v in corners], shrink, bgr.shape[0])
        if left >= right or top >= bottom:
            return np.full((size[1], size[0], 3), PADDING, np.uint8)
        bgr = _shrunk(bgr[top:bottom, left:right], shrink)
        x, y = x + a * left + b * top, y + c * left + d * top
        a, b, c, d = a * shrink, b * shrink, c * shrink, d * shrink
    # OpenCV's coordinates are those of pixel centres, half a pixel from ours.
    centred = np.array([[a, b, x + (a + b - 1) / 2], [c, d, y + (c + d - 1) / 2]])
    return cv2.warpAffine(bgr, centred, size, borderValue=PADDING)


def _span(coordinates: list[float], step: int, length: int) -> tuple[int, int]:
    """A range around the coordinates, within 0..length, that is a whole number of steps long."""
    start = max(math.floor(min(coordinates)) - step, 0)
    stop = min(math.ceil(max(coordinates)) + 2 * step, length)
    return start, stop - (stop - start) % step


def _shrunk(bgr: np.ndarray, factor: int) -> np.ndarray:
    """By a power of two that divides both sides. OpenCV halves much faster than it averages larger blocks."""
    for _ in range(factor.bit_length() - 1):
        bgr = cv2.resize(bgr, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return bgr


def scaled(bgr: np.ndarray, scale: float) -> np.ndarray:
    width, height = (max(1, round(side * scale)) for side in bgr.shape[1::-1])
    while scale < _ALIASING_SCALE and min(bgr.shape[:2]) > 1:
        bgr, scale = cv2.resize(bgr, (bgr.shape[1] // 2, bgr.shape[0] // 2)), 2 * scale
    return cv2.resize(bgr, (width, height))


def padded(bgr: np.ndarray) -> np.ndarray:
    """Extended to the right and below, to sides that the network takes."""
    below, right = (-side % STRIDES[-1] for side in bgr.shape[:2])
    return cv2.copyMakeBorder(bgr, 0, below, 0, right, cv2.BORDER_CONSTANT, value=PADDING) if below or right else bgr


def gains_for(bgr: np.ndarray) -> np.ndarray | None:
    """What B, G and R must be multiplied by to undo dim or coloured light; None in good light."""
    lamp = lamp_colour(bgr)
    return None if lamp.min() >= _BRIGHT_ENOUGH else np.clip(_BRIGHT_ENOUGH / (lamp + 1.0), 1, _MOST_GAIN)


def relit(bgr: np.ndarray, gains: np.ndarray | None) -> np.ndarray:
    return bgr if gains is None else cv2.transform(bgr, np.diag(gains))
