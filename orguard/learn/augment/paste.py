"""Heads pasted into other rooms, so that a detector cannot tell a face by the street behind it."""

import cv2
import numpy as np

# A head's half width and half height, in those of its face box. The neck and a little of the shoulders come along.
_HEAD = (1.35, 1.45)
_SHOULDERS = (2.2, 2.0)


def paste_heads(bgr: np.ndarray, boxes: np.ndarray, backdrop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A copy of `backdrop`, at the size of `bgr`, that keeps the heads around the xyxy `boxes`.

    Paste some boxes without a face too, or the seam will be learnt as a sign of one.
    """
    weight: np.ndarray = np.zeros(bgr.shape[:2], np.float32)
    for box in boxes:
        centre, half = (box[:2] + box[2:]) / 2, (box[2:] - box[:2]) / 2 * rng.uniform(0.95, 1.25)
        for below, reach in ((-0.15, _HEAD), (2.9, _SHOULDERS)):
            middle, axes = (centre[0], centre[1] + below * half[1]), 2 * half * reach
            cv2.ellipse(weight, (middle, axes.tolist(), 0), (1,), cv2.FILLED)
    feather = 2 * int(rng.integers(1, 4)) + 1
    weight = cv2.blur(weight, (feather, feather))
    return cv2.blendLinear(bgr, cv2.resize(backdrop, bgr.shape[1::-1]), weight, 1 - weight)


def random_view(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A random square of a picture, to serve as a backdrop."""
    side = max(1, round(min(bgr.shape[:2]) * rng.uniform(0.15, 0.7)))
    top, left = (rng.integers(length - side + 1) for length in bgr.shape[:2])
    return bgr[top : top + side, left : left + side]
