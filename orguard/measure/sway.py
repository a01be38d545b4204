"""Views of a photograph as a camera would give them of a still scene: slightly swayed, noisy and compressed."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from orguard.detection import Detections

VIEWS = 4

_TURN_DEGREES, _ZOOM, _SHIFT_PX = 1.0, 0.01, (3.0, 2.0)
_NOISE_LEVELS = 2.0
_NOISE_TILE = 256
_JPEG_QUALITY = 85


class SwayedView(NamedTuple):
    bgr: np.ndarray
    to_picture: np.ndarray  # (2, 3), affine


def placed(found: Detections, to_picture: np.ndarray) -> Detections:
    """What was found in a view, moved to where it lies in the photograph."""
    return Detections(moved(found.boxes, to_picture), found.scores, found.labels)


def moved(boxes: np.ndarray, affine: np.ndarray) -> np.ndarray:
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    return boxes + np.tile(centres @ affine[:, :2].T + affine[:, 2] - centres, 2)


def swayed_views(bgr: np.ndarray, count: int) -> Iterator[SwayedView]:
    """They are the same on every run."""
    height, width = bgr.shape[:2]
    for index in range(count):
        # Each kind of movement goes once round its range, out of step with the others.
        turn, zoom, right, down = np.sin(2 * np.pi * (index + 0.3) / count + np.array([0, 2.2, 4.1, 5.5]))
        warp = cv2.getRotationMatrix2D((width / 2, height / 2), _TURN_DEGREES * turn, 1 + _ZOOM * zoom)
        warp[:, 2] += np.multiply(_SHIFT_PX, (right, down))
        warped = cv2.warpAffine(bgr, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)
        noise = np.tile(_noise(index), (-(-height // _NOISE_TILE), -(-width // _NOISE_TILE), 1))[:height, :width]
        yield SwayedView(_compressed(cv2.add(warped, noise, dtype=cv2.CV_8U)), cv2.invertAffineTransform(warp))


@cache
def _noise(seed: int) -> np.ndarray:
    """Grey sensor noise."""
    levels = np.random.default_rng(seed).normal(0, _NOISE_LEVELS, (_NOISE_TILE, _NOISE_TILE, 1))
    return levels.round().astype(np.int8).repeat(3, 2)


def _compressed(bgr: np.ndarray) -> np.ndarray:
    encoded, jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])
    decoded = cv2.imdecode(jpeg, cv2.IMREAD_COLOR) if encoded else None
    return bgr if decoded is None else decoded  # JPEG holds no side over 65,500 px
