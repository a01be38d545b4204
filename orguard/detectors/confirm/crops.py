"""How a head is shown to the confirmer, and how its answer moves the head's box."""

import numpy as np
from numpy.typing import ArrayLike

from orguard.detection import box_iou
from orguard.detectors.deep.views import cut

SIZE = 96  # pixels a side
# A crop spans this many face sides. A hand or a lamp can pass for a face, but has no cap, neck or shoulders.
CONTEXT = 1.7
_LARGEST_SHIFT = 0.9
_CENTRED_IOU = 0.5


def sides_of(boxes: np.ndarray) -> np.ndarray:
    """(n, 1): the side of the square with each box's area."""
    return np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(1, keepdims=True))


def crops_of(bgr: np.ndarray, boxes: np.ndarray, mirrored: ArrayLike) -> np.ndarray:
    """(n, SIZE, SIZE, 3). `mirrored` is one truth value for all, or one for each."""
    scales = SIZE / CONTEXT / sides_of(boxes) * _directions(mirrored)
    corners = SIZE / 2 - scales * (boxes[:, :2] + boxes[:, 2:]) / 2
    placements = np.hstack([scales, corners]).tolist()
    return np.array([cut(bgr, np.array([[a, 0, x], [0, d, y]]), (SIZE, SIZE)) for a, d, x, y in placements])


def shift_to(centre: np.ndarray, size: np.ndarray) -> np.ndarray:
    """What the confirmer should answer for a face with this centre and size, both in the pixels of a crop."""
    side = SIZE / CONTEXT
    return np.append((centre - SIZE / 2) / side, np.log(size / side))


def shifted(boxes: np.ndarray, shifts: np.ndarray, mirrored: ArrayLike) -> np.ndarray:
    """The reverse of `shift_to`, in the picture's pixels."""
    shifts, sides = shifts.clip(-_LARGEST_SHIFT, _LARGEST_SHIFT), sides_of(boxes)
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2 + shifts[:, :2] * sides * _directions(mirrored)
    half = np.exp(shifts[:, 2:]) * sides / 2
    return np.hstack([centres - half, centres + half])


def off_centre(boxes: np.ndarray, placed: np.ndarray) -> np.ndarray:
    """Which faces lay too far from the middle of their crops to be judged."""
    return box_iou(boxes, placed).diagonal() < _CENTRED_IOU


def _directions(mirrored: ArrayLike) -> np.ndarray:
    return np.where(np.reshape(mirrored, (-1, 1)), (-1, 1), 1)
