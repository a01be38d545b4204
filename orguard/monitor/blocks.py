"""Block matching: finding a head again by its pixels. The blocks are tiny, and last only as long as the head."""

import math

import numpy as np
from numba import njit

from orguard.alarm.events import Box
from orguard.alarm.heads import centre, moved, size

# The likeness from which a block shows the same head, and from which it shows that nothing has changed.
FOUND, UNCHANGED = 0.65, 0.85
_FACE = 12  # cells to a face width
# A cell is the mean of this many pixels a side, spread over it, so a large face costs no more than a small one.
_SAMPLES = 3
_BEYOND_THE_PICTURE = 114
# A match one face width away must correlate this much better than one on the spot, since people look alike.
_COST_OF_MOVING = 0.04
_FLAT = 1.0  # a sum of squares that stands for no pattern at all


def block_of(bgr: np.ndarray, box: Box, margin: int = 0) -> np.ndarray:
    """A face's cells (3, side, side), with `margin` more on each side."""
    middle = centre(box)
    return _cells(bgr, middle.real, middle.imag, size(box) / _FACE, _FACE + 2 * margin)


def match(block: np.ndarray, bgr: np.ndarray, near: Box, reach: float = 0.0) -> tuple[Box, float]:
    """Where a block lies, within `reach` face widths of a box, and its likeness there."""
    across, down, likeness = _best_place(block, block_of(bgr, near, math.ceil(reach * _FACE)))
    return moved(near, complex(across, down) * size(near)), likeness


def unchanged(block: np.ndarray, bgr: np.ndarray, box: Box) -> bool:
    """Whether a place looks as it did when the block was taken."""
    return match(block, bgr, box)[1] >= UNCHANGED


def compile_matching() -> None:
    """The first use after an install takes seconds, which must not come just as someone walks in."""
    bgr, box = np.zeros((2, 2, 3), np.uint8), (0.0, 0.0, 2.0, 2.0)
    match(block_of(bgr, box), bgr, box)


@njit(cache=True, nogil=True)
def _cells(bgr: np.ndarray, x: float, y: float, cell: float, side: int) -> np.ndarray:
    """Brightness, and red against blue and green. Brightness alone would hardly show that a mask has come off."""
    offsets = ((np.arange(side * _SAMPLES) + 0.5) / _SAMPLES - side / 2) * cell
    columns, rows = np.floor(x + offsets).astype(np.int64), np.floor(y + offsets).astype(np.int64)
    cells = np.empty((3, side, side), np.float32)
    for down in range(side):
        for across in range(side):
            blue = green = red = 0
            for row in rows[down * _SAMPLES : (down + 1) * _SAMPLES]:
                for sample in range(_SAMPLES):
                    column = columns[across * _SAMPLES + sample]
                    if 0 <= row < bgr.shape[0] and 0 <= column < bgr.shape[1]:
                        blue += bgr[row, column, 0] - _BEYOND_THE_PICTURE
                        green += bgr[row, column, 1] - _BEYOND_THE_PICTURE
                        red += bgr[row, column, 2] - _BEYOND_THE_PICTURE
            cells[0, down, across] = green * (0.5 / _SAMPLES**2)
            cells[1, down, across] = (red - blue) * (0.7 / _SAMPLES**2)
            cells[2, down, across] = (red - green) * (0.7 / _SAMPLES**2)
    return cells


@njit(nogil=True, fastmath=True)
def _add_scaled(totals: np.ndarray, values: np.ndarray, weight: float) -> None:
    for at in range(len(totals)):
        totals[at] += weight * values[at]


@njit(nogil=True, fastmath=True)
def _block_sums(cells: np.ndarray, side: int, count: int) -> np.ndarray:
    """The sum of the block that begins at each of the first `count` cells of a flat window."""
    columns, sums = np.zeros(count + _FACE - 1), np.zeros(count)
    for down in range(_FACE):
        _add_scaled(columns, cells[down * side :], 1.0)
    for across in range(_FACE):
        _add_scaled(sums, columns[across:], 1.0)
    return sums


@njit(cache=True, nogil=True, fastmath=True)
def _best_place(block: np.ndarray, window: np.ndarray) -> tuple[float, float, float]:
    """The shift, in face widths, with the best normalised correlation; and that less the change of mean colour.

    `cv2.matchTemplate` takes several times as long at this size. The window is read flat, so that loops are long.
    """
    side, area = window.shape[1], _FACE**2
    places = side - _FACE + 1
    count = (places - 1) * side + places
    products, spreads, changes, own_spread = np.zeros(count, np.float32), np.zeros(count), np.zeros(count), 0.0
    for channel in range(3):
        cells, mean = window[channel].ravel(), block[channel].sum() / area
        for down in range(_FACE):
            for across in range(_FACE):
                weight = np.float32(block[channel, down, across] - mean)
                own_spread += float(weight * weight)
                _add_scaled(products, cells[down * side + across :], weight)
        sums, squares = _block_sums(cells, side, count), _block_sums(cells * cells, side, count)
        for at in range(count):
            spreads[at] += squares[at] - sums[at] ** 2 / area
            changes[at] += (sums[at] / area - mean) ** 2
    best, found = -1e9, (0.0, 0.0, 0.0)
    for down in range(places):
        for across in range(places):
            at, x, y = down * side + across, (across - places // 2) / _FACE, (down - places // 2) / _FACE
            correlation = (products[at] + _FLAT) / math.sqrt((spreads[at] + _FLAT) * (own_spread + _FLAT))
            gain = correlation - _COST_OF_MOVING * math.sqrt(x * x + y * y)
            if gain > best:
                best, found = gain, (x, y, correlation - math.sqrt(changes[at]) / 255)
    return found
