"""How far each labelled head is turned, and which way, judged by its looks so that no keypoints are needed.

A frontal face looks like its mirror image and a turned one does not, so the turn is read from the difference between
their descriptors, along one direction. Where a set has keypoints, regression on them finds that direction; they are
too often wrong on a masked profile to be used as they are. Otherwise it is the first principal component.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import Ridge

from orguard.detectors.classical.descriptor import describe
from orguard.detectors.classical.skin import SkinRange
from orguard.detectors.classical.squares import Cropper, squares_of
from orguard.learn.data import Scene
from orguard.learn.faces import Face
from orguard.threads import parallel_map

CROP_SIZE, CROP_CONTEXT = 24, 1.25
_FEATURE_COLUMNS = slice(15, 20)  # of a crop: where the eyes, nose and mouth lie when the head looks right
_ANY_SKIN = SkinRange(start_deg=340, end_deg=50)  # the paper's
_CLEAR_YAW, _FEWEST_CLEAR = 0.5, 100  # regression needs this many faces whose keypoints show such a turn
_RIDGE_PENALTY = 3e5
_NOISE_LEVELS = 4
_USUAL_SPREAD = 0.3  # of the turn in photographs; it gives the principal component its unit
# Keypoints place the square of a turned face at its front edge, and often wrongly. From this turn on, its box does.
_BOXED_TURN = 0.35


def with_turns(scenes: Sequence[Scene], advance: Callable[[], None]) -> list[Scene]:
    """The same scenes, with each face's `turn`, and with turned faces placed by their boxes."""
    crops = []
    for part in parallel_map(_crops, scenes):
        crops.append(part)
        advance()
    yaws = np.array([face.signed_yaw for scene in scenes for face in scene.faces])
    turns = iter(estimate_turns(np.concatenate(crops), yaws).tolist())
    return [replace(scene, faces=[_turned(face, next(turns)) for face in scene.faces]) for scene in scenes]


def _turned(face: Face, turn: float) -> Face:
    if abs(turn) < _BOXED_TURN:
        return replace(face, turn=turn)
    return replace(face, turn=turn, square=squares_of(face.box[None])[0], roll=0.0)


def _crops(scene: Scene) -> np.ndarray:
    if not scene.faces:
        return np.empty((0, CROP_SIZE, CROP_SIZE, 3), np.uint8)
    squares = squares_of(np.array([face.box for face in scene.faces]))
    return Cropper(scene.view()).cut(squares, CROP_SIZE, CROP_CONTEXT)


def estimate_turns(crops: np.ndarray, yaws: np.ndarray) -> np.ndarray:
    """The turn of the face in each crop. `yaws` are those that keypoints give, and 0 where there are none."""
    plain, mirrored = (describe(side, _ANY_SKIN.mask(side)) for side in (crops, crops[:, :, ::-1]))
    differences = plain.astype(np.float32) - mirrored
    if np.count_nonzero(np.abs(yaws) >= _CLEAR_YAW) >= _FEWEST_CLEAR:
        known = yaws != 0
        ridge = Ridge(_RIDGE_PENALTY, fit_intercept=False).fit(differences[known], yaws[known].clip(-1, 1))
        return np.asarray(ridge.predict(differences))
    scaled = differences / (differences.std(0) + _NOISE_LEVELS)
    turns = scaled @ np.linalg.eigh(scaled.T @ scaled)[1][:, -1]
    # A component has no sign. Over a whole set, the side that heads look to has more edges than their cheeks have.
    edges = np.abs(np.diff(crops[..., 1].astype(np.int16), axis=1)).sum(1)
    right, left = (side[:, _FEATURE_COLUMNS].sum(1) + 1 for side in (edges, edges[:, ::-1]))
    return turns * np.copysign(_USUAL_SPREAD / max(np.sqrt(np.mean(turns**2)), 1e-6), turns @ np.log(right / left))
