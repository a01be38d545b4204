"""A rough estimate of a head's pose, by a perceptron with one hidden layer over HOG features.

`python -m benchmarks.pose` fits the weights, and measures them.
"""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

POSES = ("facing", "turned", "tilted")
WEIGHTS_FILE = Path(__file__).with_name("pose.npz")

_SIDE = 48
_SURROUNDINGS = 1.3
_HOG = cv2.HOGDescriptor((_SIDE, _SIDE), (16, 16), (8, 8), (8, 8), 12, _signedGradient=True)


def head_features(bgr: np.ndarray, box: np.ndarray, degrees: float = 0.0) -> np.ndarray:
    """Two rows of features: of the head, rotated by `degrees`, and of its mirror image."""
    centre, side = (box[:2] + box[2:]) / 2, _SURROUNDINGS * max(box[2:] - box[:2])
    # Cut out at four times the size and then averaged, since warping alone would alias.
    transform = cv2.getRotationMatrix2D(tuple(centre.tolist()), degrees, 4 * _SIDE / side)
    transform[:, 2] += 2 * _SIDE - centre
    large = cv2.warpAffine(bgr, transform, (4 * _SIDE, 4 * _SIDE), borderMode=cv2.BORDER_REPLICATE)
    head = cv2.resize(large, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    features = np.sqrt([np.ravel(_HOG.compute(view)) for view in (head, cv2.flip(head, 1))])
    return features - features.mean(1, keepdims=True)


def estimate_pose(bgr: np.ndarray, box: np.ndarray) -> str:
    """One of POSES."""
    weights = _weights()
    hidden = np.maximum(head_features(bgr, box) @ weights["hidden"] + weights["hidden_bias"], 0)
    return POSES[(hidden @ weights["output"] + weights["output_bias"]).sum(0).argmax()]


@cache
def _weights() -> dict[str, np.ndarray]:
    with np.load(WEIGHTS_FILE) as arrays:
        return {name: values.astype(np.float32) for name, values in arrays.items()}
