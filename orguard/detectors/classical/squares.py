"""Faces as squares, (n, 3) of centre x, centre y and side, and the crops cut around them."""

import threading

import numpy as np
from numba import njit

from orguard.detectors.classical.pyramid import halve

# The side of the smallest part of a picture that is scanned, of the colour filters' window, and at most of a cascade's.
WINDOW = 20
WINDOW_CONTEXT = 1.1  # the usual side of a window, over that of the face in it


def squares_of(boxes: np.ndarray) -> np.ndarray:
    """The square with each xyxy box's centre and area."""
    return np.column_stack([(boxes[:, :2] + boxes[:, 2:]) / 2, np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(1))])


def boxes_of(squares: np.ndarray) -> np.ndarray:
    half = squares[:, 2:] / 2
    return np.hstack([squares[:, :2] - half, squares[:, :2] + half])


def squares_of_hits(hits: np.ndarray, scales: np.ndarray, window: int, context: float | np.ndarray) -> np.ndarray:
    """The face that each of the scanner's hits stands for, given its level's (x, y) scale and its window's context."""
    return np.column_stack([(hits[:, :2] + window / 2) * scales, scales.mean(1) * (window / context)])


class Cropper:
    """Cuts crops of one size from a BGR picture, from halved copies where the full one would alias."""

    def __init__(self, bgr: np.ndarray) -> None:
        self._octaves = [np.ascontiguousarray(bgr)]
        self._lock = threading.Lock()

    def cut(self, squares: np.ndarray, size: int, context: float) -> np.ndarray:
        """(n, size, size, 3), each showing `context` times its square. Beyond the picture, its edge is repeated."""
        crops = np.empty((len(squares), size, size, 3), np.uint8)
        # The octave is chosen so that samples lie less than 1.6 pixels apart, where interpolation still blends them.
        wanted = np.log2(np.maximum(squares[:, 2] * (context / size / 0.8), 1)).astype(np.int64)
        deepest = wanted.max(initial=0)
        with self._lock:
            while len(self._octaves) <= deepest and min(self._octaves[-1].shape[:2]) >= 2:
                self._octaves.append(halve(self._octaves[-1]))
        wanted = np.minimum(wanted, len(self._octaves) - 1)
        for octave in set(wanted.tolist()):
            _resample(self._octaves[octave], squares / 2**octave, context, wanted == octave, crops)
        return crops


@njit(nogil=True, inline="always")
def _neighbours(position: float, length: int) -> tuple[int, int, int]:
    """The pixels on either side of a position, and the second one's weight out of 256."""
    fixed = int(min(max(0.0, position - 0.5), length - 1) * 256 + 0.5)
    return fixed >> 8, min((fixed >> 8) + 1, length - 1), fixed & 255


@njit(cache=True, nogil=True)
def _resample(bgr: np.ndarray, squares: np.ndarray, context: float, chosen: np.ndarray, crops: np.ndarray) -> None:
    """Bilinear: the two rows are blended first, which is vectorised, and then the columns."""
    height, width = bgr.shape[:2]
    rows, size = bgr.reshape(height, -1), crops.shape[1]
    columns = np.empty((size, 3), np.uint32)
    blended = np.empty(3 * width, np.uint16)
    for index in np.flatnonzero(chosen):
        pitch = squares[index, 2] * context / size
        for x in range(size):
            left, right, weight = _neighbours(squares[index, 0] + (x + 0.5 - size / 2) * pitch, width)
            columns[x, 0], columns[x, 1], columns[x, 2] = 3 * left, 3 * right, weight
        start, stop = np.uint64(columns[0, 0]), np.uint64(columns[-1, 1] + 3)
        for y in range(size):
            top, bottom, weight = _neighbours(squares[index, 1] + (y + 0.5 - size / 2) * pitch, height)
            for at in range(start, stop):
                blended[at] = rows[top, at] * np.uint16(256 - weight) + rows[bottom, at] * np.uint16(weight)
            for x in range(size):
                before, after, share = columns[x, 0], columns[x, 1], np.int64(columns[x, 2])
                for channel in range(3):
                    first = np.int64(blended[before + np.uint64(channel)])
                    second = np.int64(blended[after + np.uint64(channel)])
                    crops[index, y, x, channel] = first * (256 - share) + second * share + 32768 >> 16
