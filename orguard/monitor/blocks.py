"""Block matching: finding a head again by its pixels. The blocks are tiny, and last only as long as the head."""

import math

import cv2
import numpy as np

from orguard.alarm.events import Box
from orguard.alarm.heads import centre, moved, size
from orguard.detectors.deep.views import cut

# The likeness from which a block shows the same head, and from which it shows that nothing has changed.
FOUND, UNCHANGED = 0.65, 0.85
# Pixels to a face width, and to a block's side. A larger block would hold more of the room behind a walker.
_FACE, _BLOCK = 12, 12
# Brightness, and red against blue and against green. Brightness alone would hardly show that a mask has come off.
_STRESSED_COLOUR = np.array([[0, 0.5, 0, 0], [-0.7, 0, 0.7, 128], [0, -0.7, 0.7, 128]])
# A match one face width away must correlate this much better than one on the spot, since people look alike.
_COST_OF_MOVING = 0.04
# The square about a head and its chest, in pixels, four to a face width; and its parts, as rows and columns.
_FIGURE = 16
_HEAD, _BESIDE, _CHEST = np.s_[3:7, 7:9], np.s_[2:7, [1, 2, 13, 14]], np.s_[10:, 5:11]
# Two colours are the same if they differ by less than this share of the brighter. A gown's back and front are
# lit differently, by up to the second factor.
_SAME_COLOUR, _GOWN_SHADING = 0.15, 1.35


def _square(bgr: np.ndarray, middle: complex, scale: float, side: int) -> np.ndarray:
    matrix = np.array([[scale, 0, side / 2 - scale * middle.real], [0, scale, side / 2 - scale * middle.imag]])
    return cut(bgr, matrix, (side, side))


def _pixels(bgr: np.ndarray, box: Box, side: int) -> np.ndarray:
    return cv2.transform(_square(bgr, centre(box), _FACE / size(box), side), _STRESSED_COLOUR)


def block_of(bgr: np.ndarray, box: Box) -> np.ndarray:
    return _pixels(bgr, box, _BLOCK)


def likeness_of(block: np.ndarray, other: np.ndarray) -> float:
    """Their correlation, from -1 to 1."""
    return cv2.matchTemplate(block, other, cv2.TM_CCOEFF_NORMED).item()


def match(block: np.ndarray, bgr: np.ndarray, near: Box, reach: float) -> tuple[Box, float]:
    """Where a block lies, within `reach` face widths of a box, and its likeness there."""
    margin = math.ceil(reach * _FACE)
    likenesses = cv2.matchTemplate(_pixels(bgr, near, _BLOCK + 2 * margin), block, cv2.TM_CCOEFF_NORMED)
    offsets = np.arange(-margin, margin + 1) / _FACE
    row, column = divmod(
        int((likenesses - _COST_OF_MOVING * np.hypot(offsets, offsets[:, None])).argmax()), len(offsets)
    )
    return moved(near, complex(offsets[column], offsets[row]) * size(near)), likenesses[row, column].item()


def gown_of(bgr: np.ndarray, box: Box) -> np.ndarray | None:
    """The colour of the chest below a face, if the picture shows it."""
    chest = _figure(bgr, box)[_CHEST]
    return _colour(chest) if chest.size else None


def still_stands(gown: np.ndarray, bgr: np.ndarray, box: Box) -> bool:
    """Whether someone whose face is unseen is in the same place: the same gown, under a head that stands out.

    MOG2 cannot tell: whoever was there from the start, or keeps still for long, is its background.
    """
    figure = _figure(bgr, box)
    if not figure[_CHEST].size or not _same_colour(gown, _colour(figure[_CHEST]), _GOWN_SHADING):
        return False
    return not _same_colour(_colour(figure[_HEAD]), _colour(figure[_BESIDE]))


def _figure(bgr: np.ndarray, box: Box) -> np.ndarray:
    """A head and its chest, down to the picture's edge."""
    middle, scale = centre(box) + 0.75j * size(box), 4 / size(box)
    return _square(bgr, middle, scale, _FIGURE)[: max(0, int(_FIGURE / 2 + scale * (len(bgr) - middle.imag)))]


def _colour(pixels: np.ndarray) -> np.ndarray:
    return np.median(pixels.reshape(-1, 3), 0)


def _same_colour(first: np.ndarray, second: np.ndarray, shading: float = 1.0) -> bool:
    """The second may be brighter or darker by a factor of `shading`."""
    second = second * np.clip((first.sum() + 1) / (second.sum() + 1), 1 / shading, shading)
    return bool(np.abs(first - second).max() <= _SAME_COLOUR * max(first.max(), second.max()))
