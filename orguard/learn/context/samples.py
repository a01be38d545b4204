"""The context classifier's training crops."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np

from orguard.detection import Label, Role
from orguard.detectors.classical.squares import squares_of
from orguard.detectors.context.crops import SIZE, SPAN
from orguard.detectors.deep.views import PADDING, cut
from orguard.errors import InputError
from orguard.learn.augment.drawn_masks import draw_back_of_head, draw_cap
from orguard.learn.augment.head_frame import keypoints_in, random_placement
from orguard.learn.augment.paste import paste_as_poster, paste_on_body, random_view
from orguard.learn.augment.portraits import as_captured, darken_skin, shift_hsv, smear
from orguard.learn.confirm.mining import Mined
from orguard.learn.context.recipe import ContextRecipe
from orguard.learn.data import Scene, repeats_of

_SIDE = SIZE / SPAN
_SMALLEST_FACE = 16  # pixels
_MASKED_WEIGHT = 0.3  # a masked head is seldom asked about
_RANDOM_SQUARE_WEIGHT = 0.004  # beside the square of a false candidate's score
_WANTED = ("labelled face", 'patient (an ignored box with "patient": true)', "background without faces")
# The chances of changes to a crop. Staff are also pasted into a room, and drawn from behind: they are still there.
_DARKER_SKIN, _SMEARED, _COARSE, _CUT_OFF, _TIGHT, _PASTED, _BACKS = 0.15, 0.08, 0.25, 0.25, 0.3, 0.2, 0.06


class Spot(NamedTuple):
    scene: int
    square: np.ndarray
    role: Role
    weight: float
    keypoints: np.ndarray | None = None


def shows_nobody(scene: Scene) -> bool:
    return not (len(scene.face_areas) or scene.picture.anyone_bare)


def draw_evenly(weights: np.ndarray, count: int) -> np.ndarray:
    """Indices in proportion to the weights. Unlike a random draw, it leaves out no more than it must."""
    totals = np.cumsum(weights)
    return np.searchsorted(totals, (np.arange(count) + 0.5) * totals[-1] / count)


def draw_spots(scenes: Sequence[Scene], mined: Sequence[Mined], recipe: ContextRecipe) -> list[Spot]:
    """As many of each role as the recipe asks."""
    spots = []
    for index, (scene, repeats) in enumerate(zip(scenes, repeats_of(scenes, recipe.repeats), strict=True)):
        # Neither a crowd nor a crate of fruit may outweigh the other pictures.
        for face in scene.faces:
            weight = repeats * (_MASKED_WEIGHT if face.label == Label.MASK else 1) / math.sqrt(len(scene.faces))
            keypoints = face.keypoints if math.isfinite(face.yaw) else None
            spots.append(Spot(index, squares_of(face.box[None])[0], Role.STAFF, weight, keypoints))
        spots += [Spot(index, square, Role.PATIENT, repeats) for square in squares_of(scene.patients)]
        if shows_nobody(scene):
            squares, misleading = mined[index][0], mined[index][1] ** 2 + _RANDOM_SQUARE_WEIGHT
            weights = misleading * repeats / math.sqrt(max(1, misleading.sum()))
            spots += [Spot(index, square, Role.NO_PERSON, each) for square, each in zip(squares, weights, strict=True)]
    drawn = []
    for role, count in zip(Role, recipe.crops, strict=True):
        usable = [spot for spot in spots if spot.role == role and spot.square[2] >= _SMALLEST_FACE]
        if not usable:
            raise InputError(f"the pictures show no {_WANTED[role]} of {_SMALLEST_FACE} px or more: add some")
        drawn += [usable[at] for at in draw_evenly(np.array([spot.weight for spot in usable]), count)]
    return drawn


def training_crop(
    spot: Spot, scenes: Sequence[Scene], rooms: Sequence[Scene], recipe: ContextRecipe, rng: np.random.Generator
) -> np.ndarray:
    picture, matrix = scenes[spot.scene].view(), _placement(spot, recipe, rng)
    bgr, outside = cut(picture, matrix, (SIZE, SIZE)), _beyond(picture, matrix)
    if rng.random() < _DARKER_SKIN:
        bgr = darken_skin(bgr, rng)
    if spot.keypoints is not None and (chance := rng.random()) < _BACKS + recipe.augmentation.caps:
        draw = draw_back_of_head if chance < _BACKS else draw_cap
        with suppress(InputError):  # keypoints that make no head
            bgr = draw(bgr, keypoints_in(spot.keypoints, matrix), rng)
    if spot.role == Role.STAFF and rng.random() < _PASTED:
        picture = rooms[int(rng.integers(len(rooms)))].view()
        paste = paste_on_body if rng.random() < 0.6 else paste_as_poster
        bgr = paste(bgr, _SIDE, cv2.resize(random_view(picture, rng), (SIZE, SIZE)), rng)
        outside[:] = False
    if rng.random() < _CUT_OFF:
        # With nothing around it, a patient's face cannot be told from anyone's.
        tight = spot.role != Role.PATIENT and rng.random() < _TIGHT
        margins = rng.uniform(0.5, 0.9, 4) if tight else rng.uniform(0.6, SPAN * 0.8, 4)
        for turns, margin in enumerate(margins):
            np.rot90(outside, turns)[: max(0, round(SIZE / 2 - margin * _SIDE))] = True
    if rng.random() < _SMEARED:
        bgr = smear(bgr, _SIDE * rng.uniform(0.05, 0.4), rng)
    if rng.random() < _COARSE:
        bgr = cv2.resize(bgr, (round(SPAN * rng.uniform(_SMALLEST_FACE, 32)),) * 2, interpolation=cv2.INTER_AREA)
    bgr = cv2.resize(as_captured(shift_hsv(bgr, rng), picture, recipe.augmentation, rng), (SIZE, SIZE))
    bgr[outside] = PADDING
    return bgr


def _placement(spot: Spot, recipe: ContextRecipe, rng: np.random.Generator) -> np.ndarray:
    """From the scene's coordinates to the crop's, as roughly as a detector would box the face."""
    any_roll = rng.random() < recipe.any_roll[spot.role]
    roll = rng.uniform(-180, 180) if any_roll else rng.triangular(-1, 0, 1) * recipe.augmentation.rotation_deg
    scale, middle = _SIDE / spot.square[2] * math.exp(rng.normal(0, 0.13)), SIZE / 2 + rng.normal(0, 0.07 * _SIDE, 2)
    return random_placement(spot.square[:2], middle, scale, roll, 0.06, rng)


def _beyond(picture: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Which of a crop's pixels lie outside its picture."""
    return cv2.warpAffine(np.ones(picture.shape[:2], np.uint8), matrix, (SIZE, SIZE), flags=cv2.INTER_NEAREST) == 0
