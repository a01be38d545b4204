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
_FACE, _BLOCK = 12, 14
# Brightness, and red against blue and against green. Brightness alone would hardly show that a mask has come off.
_STRESSED_COLOUR = np.array([[0, 0.5, 0, 0], [-0.7, 0, 0.7, 128], [0, -0.7, 0.7, 128]])
# A match one face width away must correlate this much better than one on the spot, since people look alike.
_COST_OF_MOVING = 0.04
# The square about a head and its chest, in pixels, four to a face width; and its parts, as rows and columns.
_FIGURE = 16
_HEAD, _BESIDE, _CHEST = np.s_[3:7, 7:9], np.s_[2:7, [1, 2, 13, 14]], np.s_[10:, 5:11]
# Two colours are the same if they differ by less than this share of the brighter.
_SAME_COLOUR = 0.2


def _square(bgr: np.ndarray, middle: complex, scale: float, side: int) -> np.ndarray:
    matrix = np.array([[scale, 0, side / 2 - scale * middle.real], [0, scale, side / 2 - scale * middle.imag]])
    return cut(bgr, matrix, (side, side))


def block_of(bgr: np.ndarray, box: Box) -> np.ndarray:
    return _square(bgr, centre(box), _FACE / size(box), _BLOCK)


def likeness_of(block: np.ndarray, other: np.ndarray) -> float:
    """Their correlation, from -1 to 1."""
    first, second = (cv2.transform(each, _STRESSED_COLOUR) for each in (block, other))
    return cv2.matchTemplate(first, second, cv2.TM_CCOEFF_NORMED).item()


def match(block: np.ndarray, bgr: np.ndarray, near: Box, reach: float) -> tuple[Box, float]:
    """Where a block lies, within `reach` face widths of a box, and its likeness there."""
    margin = math.ceil(reach * _FACE)
    window, offsets = _square(bgr, centre(near), _FACE / size(near), _BLOCK + 2 * margin), np.r_[-margin : margin + 1]
    by_green = cv2.matchTemplate(window[..., 1], block[..., 1], cv2.TM_CCOEFF_NORMED)
    best = (by_green - _COST_OF_MOVING / _FACE * np.hypot(offsets, offsets[:, None])).argmax()
    row, column = divmod(int(best), len(offsets))
    shift = complex(column - margin, row - margin) * size(near) / _FACE
    return moved(near, shift), likeness_of(block, window[row : row + _BLOCK, column : column + _BLOCK])


def figure_of(bgr: np.ndarray, box: Box) -> np.ndarray:
    """A head and its chest, down to the picture's edge."""
    middle, scale = centre(box) + 0.75j * size(box), 4 / size(box)
    return _square(bgr, middle, scale, _FIGURE)[: max(0, int(_FIGURE / 2 + scale * (len(bgr) - middle.imag)))]


def still_stands(earlier: np.ndarray, figure: np.ndarray) -> bool:
    """Whether someone whose face is unseen is in the same place: the same gown, under a head that stands out.

    MOG2 cannot tell: whoever was there from the start, or keeps still for long, is its background.
    """
    if not (earlier[_CHEST].size and figure[_CHEST].size):
        return False
    return _same_colour(earlier[_CHEST], figure[_CHEST]) and not _same_colour(figure[_HEAD], figure[_BESIDE])


def _same_colour(pixels: np.ndarray, others: np.ndarray) -> bool:
    first, second = (np.median(each.reshape(-1, 3), 0) for each in (pixels, others))
    return bool(np.abs(first - second).max() <= _SAME_COLOUR * max(first.max(), second.max()))
