"""Block matching: finding a head again by its pixels. The blocks are tiny, and last only as long as the head."""

import math

import cv2
import numpy as np

from orguard.alarm.events import Box
from orguard.alarm.heads import centre, moved, size
from orguard.detectors.deep.views import cut

# The likeness from which a block shows the same head, and from which it shows that nothing has changed.
FOUND, UNCHANGED = 0.65, 0.85
_FACE = 12  # pixels to a face width
# Brightness, and red against blue and against green. Brightness alone would hardly show that a mask has come off.
_STRESSED_COLOUR = np.array([[0, 0.5, 0, 0], [-0.7, 0, 0.7, 128], [0, -0.7, 0.7, 128]])
# A match one face width away must correlate this much better than one on the spot, since people look alike.
_COST_OF_MOVING = 0.04


def block_of(bgr: np.ndarray, box: Box, margin: int = 0) -> np.ndarray:
    """A face's pixels, with `margin` more on each side."""
    scale, side = _FACE / size(box), _FACE + 2 * margin
    corner = complex(side, side) / 2 - scale * centre(box)
    square = cut(bgr, np.array([[scale, 0, corner.real], [0, scale, corner.imag]]), (side, side))
    return cv2.transform(square, _STRESSED_COLOUR)


def likeness_of(block: np.ndarray, other: np.ndarray) -> float:
    """Their correlation, less any change of their mean colour, which a correlation does not show."""
    change = math.dist(cv2.mean(block), cv2.mean(other)) / 255
    return cv2.matchTemplate(block, other, cv2.TM_CCOEFF_NORMED).item() - change


def match(block: np.ndarray, bgr: np.ndarray, near: Box, reach: float) -> tuple[Box, float]:
    """Where a block lies, within `reach` face widths of a box, and its likeness there."""
    margin = math.ceil(reach * _FACE)
    window = block_of(bgr, near, margin)
    likenesses = cv2.matchTemplate(window, block, cv2.TM_CCOEFF_NORMED)
    offsets = np.arange(-margin, margin + 1) / _FACE
    row, column = divmod(
        int((likenesses - _COST_OF_MOVING * np.hypot(offsets, offsets[:, None])).argmax()), len(offsets)
    )
    found = window[row : row + _FACE, column : column + _FACE]
    return moved(near, complex(offsets[column], offsets[row]) * size(near)), likeness_of(block, found)
