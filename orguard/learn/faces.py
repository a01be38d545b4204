"""Labelled faces in the frame that the cascades learn: a square, and the roll that makes it upright."""

from dataclasses import dataclass

import numpy as np

from orguard.datasets import Picture
from orguard.detection import Label
from orguard.detectors.classical.squares import squares_of

# Eyes, nose and mouth corners of an upright frontal face, from the centre of its square, in sides.
USUAL_KEYPOINTS = np.array([[-0.205, -0.165], [0.205, -0.165], [0, 0.07], [-0.175, 0.245], [0.175, 0.245]])
_EYES_TO_MOUTH = 0.41
_FEATURES_BELOW_CENTRE = 0.04
# Keypoints and boxes are both noisy, and box habits differ between labellers.
_TRUST_IN_KEYPOINTS = 0.7


@dataclass(frozen=True, eq=False)
class Face:
    label: Label
    box: np.ndarray  # x0, y0, x1, y1, as labelled
    square: np.ndarray  # centre x, centre y, side
    keypoints: np.ndarray
    roll: float = 0.0  # radians, clockwise
    yaw: float = 0.0  # see `CascadeRecipe.max_yaw`; infinite for a face too hidden to get keypoints
    # As `signed_yaw`, but judged by the face's looks, and about 1 at most. Only `cascade.poses` sets it.
    turn: float = 0.0

    @property
    def signed_yaw(self) -> float:
        """`yaw`, above 0 for a face that looks to the picture's right; 0 without keypoints."""
        if not 0 < self.yaw < np.inf:
            return 0.0
        left_eye, right_eye, nose = self.keypoints[:3]
        return float(np.copysign(self.yaw, (nose - (left_eye + right_eye) / 2) @ (right_eye - left_eye)))


def faces_of(picture: Picture) -> list[Face]:
    """Keypoints align the faces that have them, and boxes the rest."""
    faces = []
    for index, (box, square) in enumerate(zip(picture.boxes, squares_of(picture.boxes), strict=True)):
        label = Label(picture.labels[index])
        points = None if picture.keypoints is None else picture.keypoints[index]
        aligned = None if points is None else _aligned(label, box, square[2], points)
        usual = square[:2] + USUAL_KEYPOINTS * square[2]
        faces.append(aligned or Face(label, box, square, usual, yaw=0.0 if points is None else np.inf))
    return faces


def _aligned(label: Label, box: np.ndarray, box_side: float, points: np.ndarray) -> Face | None:
    eyes, mouth, across = points[:2].mean(0), points[3:].mean(0), points[1] - points[0]
    down = mouth - eyes
    height, width = np.hypot(*down), np.hypot(*across)
    # Turning the head brings the eyes together, and nodding brings the mouth up.
    side = max(height, (height + width) / 2) / _EYES_TO_MOUTH
    if not (box_side / 2 < side < box_side * 2 and height > 0 and width > 0):  # false for NaN too
        return None
    side = side**_TRUST_IN_KEYPOINTS * box_side ** (1 - _TRUST_IN_KEYPOINTS)
    centre = (eyes + mouth) / 2 - _FEATURES_BELOW_CENTRE * side * down / height
    sideways = across + np.array([down[1], -down[0]])
    yaw = abs((points[2] - eyes) @ across) / width**2
    return Face(label, box, np.append(centre, side), points, float(np.arctan2(sideways[1], sideways[0])), float(yaw))
