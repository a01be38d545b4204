"""OpenCV's INTER_LINEAR_EXACT, a band of rows at a time, so that a scan never has to return to Python."""

import numpy as np
from numba import njit

from orguard.detectors.classical.lanes import inlined


@inlined
def _neighbours(index: int, length: int, source_length: int) -> tuple[int, int]:
    """The first of the two source pixels that a pixel lies between, and the second one's weight out of 256."""
    position = min(max(1 / (length / source_length) * (index + 0.5) - 0.5, 0.0), source_length - 1)
    return int(position), round((position - int(position)) * 256)


@njit(nogil=True)
def resize_rows(source: np.ndarray, width: int, height: int, top: int, count: int, band: np.ndarray) -> None:
    """Write `count` rows of the resized picture, from `top` on, into the corner of `band`."""
    source_height, source_width = source.shape
    if (width, height) == (source_width, source_height):
        for y in range(count):
            row, out = source[top + y], band[y]
            for x in range(width):
                out[x] = row[x]
        return
    lefts, weights = np.empty(width, np.uint32), np.empty(width, np.uint32)
    for x in range(width):
        lefts[x], weights[x] = _neighbours(x, width, source_width)
    blended = np.zeros(source_width + 1, np.uint16)
    # Every 32-bit word of `blended` that begins at one of its entries: a pixel and its right neighbour in one load.
    pairs, gathered = np.lib.stride_tricks.as_strided(blended[:2].view(np.uint32), (source_width,), (2,)), lefts.copy()
    for y in range(count):
        first, weight = _neighbours(top + y, height, source_height)
        above, below, out = source[first], source[min(first + 1, source_height - 1)], band[y]
        for x in range(source_width):
            blended[x] = above[x] * np.uint16(256 - weight) + below[x] * np.uint16(weight)
        for x in range(width):
            gathered[x] = pairs[lefts[x]]
        for x in range(width):
            left, right = np.uint32(gathered[x] & 0xFFFF), np.uint32(gathered[x] >> 16)
            out[x] = np.uint32(left * np.uint32(256 - weights[x]) + right * weights[x] + np.uint32(32768)) >> 16
