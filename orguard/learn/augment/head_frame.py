"""Where a head lies, how it is tilted and how far it is turned, from five keypoints."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from orguard.errors import InputError

Point = tuple[float, float]


def random_placement(
    source: np.ndarray, target: np.ndarray | float, scale: float, roll: float, spread: float, rng: np.random.Generator
) -> np.ndarray:
    """An affine matrix from one point to another. It rolls by degrees, stretches by about `spread`, and may mirror."""
    stretch = math.exp(rng.normal(0, spread))
    linear = cv2.getRotationMatrix2D((0, 0), roll, scale)[:, :2] * [[stretch * rng.choice([-1, 1])], [1 / stretch]]
    return np.column_stack([linear, target - linear @ source])


def keypoints_in(keypoints: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Five keypoints after an affine `matrix` (2, 3). In a mirror image, left and right change places."""
    mirrored = matrix[0, 0] * matrix[1, 1] < matrix[0, 1] * matrix[1, 0]
    return (keypoints @ matrix[:, :2].T + matrix[:, 2])[[1, 0, 2, 4, 3] if mirrored else ...]


@dataclass(frozen=True)
class Head:
    """A head in its own upright frame: x across, y down, the origin between the eyes, and the mouth at y = 1."""

    origin: np.ndarray
    axes: np.ndarray  # (2, 2): the x and y unit vectors, in pixels
    unit_px: float
    nose: Point
    mouth_x: float
    left: float  # the outline at the cheekbones
    right: float
    turn: float  # from -1, in profile towards the picture's left, to 1

    @classmethod
    def of(cls, keypoints: np.ndarray) -> "Head":
        if keypoints.shape != (5, 2) or not np.isfinite(keypoints).all():
            raise InputError("drawing on a face needs five finite keypoints: eyes, nose and mouth corners")
        origin = (keypoints[0] + keypoints[1]) / 2
        to_mouth = (keypoints[3] + keypoints[4]) / 2 - origin
        eye_line = keypoints[1] - keypoints[0]
        # In profile the eyes nearly coincide, so the line to the mouth has a say in the roll too.
        down = np.array([-eye_line[1], eye_line[0]]) + 0.3 * to_mouth
        if down @ to_mouth <= 0:
            raise InputError("keypoints must start with the eye on the picture's left, and have the mouth below")
        down *= (down @ to_mouth) / (down @ down)
        axes = np.array([[down[1], -down[0]], down])
        _, eye, nose, *corners = ((keypoints - origin) @ axes.T / (down @ down)).tolist()
        mouth_x = (corners[0][0] + corners[1][0]) / 2
        # As the head turns, the far cheek hides behind the nose and the near one widens.
        turn = min(max((nose[0] - mouth_x / 2) / 0.45, -1), 1)
        left, right = (eye[0] + 0.56 + (0.75 if away > 0 else 0.42) * away for away in (turn, -turn))
        tip = nose[0], min(max(nose[1], 0.4), 0.8)
        return cls(origin, axes, math.hypot(*down), tip, mouth_x, -left, right, turn)

    def to_pixels(self, points: np.ndarray) -> np.ndarray:
        return points @ self.axes + self.origin

    def grid(self, shape: tuple[int, ...]) -> np.ndarray:
        """(2, height, width): the x and y of every pixel of a picture."""
        across, down = (np.arange(shape[1 - axis], dtype=np.float32) - float(self.origin[axis]) for axis in (0, 1))
        from_pixels = (self.axes / self.unit_px**2).astype(np.float32)[..., None, None]
        return from_pixels[:, 0] * across + from_pixels[:, 1] * down[:, None]
