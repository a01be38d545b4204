"""Which sizes of a picture are scanned."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from orguard.detectors.classical.scanner import Level


def _scales(size: tuple[int, int], window: tuple[int, int], factor: float, scale: float = 1.0) -> Iterator[float]:
    while round(window[0] * scale) <= size[0] and round(window[1] * scale) <= size[1]:
        yield scale
        scale *= factor


def opencv_levels(grey: np.ndarray, window: tuple[int, int], factor: float) -> tuple[list[Level], np.ndarray]:
    """The levels of `detectMultiScale`, and their float32 scales."""
    height, width = grey.shape
    scales = np.fromiter(_scales((width, height), window, factor), np.float32)
    sizes = np.rint(np.array([width, height], np.float32) / scales[:, None]).astype(int).tolist()
    # OpenCV shares out the rows in equal stripes, and loses a last row that falls outside them.
    stripes = math.ceil((width - window[0] + 1) / 32)
    levels = []
    for scale, (level_width, level_height) in zip(scales.tolist(), sizes, strict=True):
        step = 2 if scale < 2 else 1
        stripe = step * max(1, math.ceil((level_height - window[1] + 1) // step / stripes))
        levels.append(Level(grey, (level_width, level_height), step, stripes * stripe))
    return levels, scales


def halve(picture: np.ndarray) -> np.ndarray:
    """Average each 2x2 block. An odd last row or column is left out, so coordinates halve exactly."""
    height, width = picture.shape[0] // 2, picture.shape[1] // 2
    return cv2.resize(picture[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)


def smooth_levels(
    grey: np.ndarray, window: int, smallest: int, factor: float, coarse: bool = False
) -> tuple[list[Level], np.ndarray]:
    """Levels made from the nearest halved copy, so that large faces are not aliased, and their (x, y) scales.

    On the first, a window covers `smallest` pixels a side. Windows step by the whole pixels in a tenth of their side.
    Unless `coarse`, they step by 1 from a scale of 2 on, as in OpenCV.
    """
    levels, scales = [], []
    source, shrunk = grey, 1
    for scale in _scales((grey.shape[1], grey.shape[0]), (window, window), factor, smallest / window):
        while scale >= 2 * shrunk:
            source, shrunk = halve(source), 2 * shrunk
        width, height = (max(window, round(side * shrunk / scale)) for side in source.shape[::-1])
        levels.append(Level(source, (width, height), window // 10 if coarse or scale < 2 else 1, height))
        scales.append((source.shape[1] * shrunk / width, source.shape[0] * shrunk / height))
    return levels, np.array(scales).reshape(-1, 2)
