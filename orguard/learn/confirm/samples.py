"""The confirmer's training crops, and what it should say of each."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np
from torch.utils.data import Dataset

from orguard.detection import Label, box_iou
from orguard.detectors.classical.squares import boxes_of, squares_of
from orguard.detectors.confirm.confirmer import NO_FACE
from orguard.detectors.confirm.crops import CONTEXT, SIZE, crops_of, shift_to
from orguard.detectors.deep.views import PADDING, cut
from orguard.errors import InputError
from orguard.learn.augment.cartoons import draw_cartoon
from orguard.learn.augment.drawn_masks import draw_back_of_head, draw_cap, draw_mask
from orguard.learn.augment.head_frame import keypoints_in, random_placement
from orguard.learn.augment.paste import pass_in_front, paste_heads, random_view
from orguard.learn.augment.portraits import as_captured, darken_skin, dye_scrubs, overlay, shift_hsv, smear
from orguard.learn.confirm.mining import Mined
from orguard.learn.confirm.recipe import Crops
from orguard.learn.data import Scene, repeats_of
from orguard.learn.faces import Face
from orguard.learn.recipe import Augmentation
from orguard.measure.conditions import SKIN_TONES, lighting_group, sample_skin, skin_tone_groups

SMALLEST_FACE = 14  # pixels
PART, NEGATIVE = len(Label), len(Label) + 1  # the kinds of spot after the labels, in the order of `Crops.shares`
# A crop shows a face from the first IoU up, and none below the second. Between them, either answer is right.
_ON_A_FACE, _OFF_A_FACE = 0.25, 0.1
# A cheek and an ear look the same with a mask and without, so a bare face must lie nearer the middle.
_ON_A_BARE_FACE, _OFF_A_BARE_FACE = 0.38, 0.22
_TURNED_YAW, _CHEEK_WEIGHT = 0.4, 4
_WORTH_MOVING = 0.15
# How likely a label is to be wrong. Once the network is surer than this of another class, the crop stops teaching.
_LABEL_NOISE = 0.015
_MISWORN_IN_TWO_CLASSES = 0.3
_DRAWN_MISWORN = 0.4  # of the drawn masks
_CUT_BY_THE_EDGE, _COARSE, _TINTED, _BENT, _PLAIN_WALL, _OVERLAID = 0.06, 0.15, 0.15, 0.4, 0.08, 0.15
_COLD_LIGHT = np.array([1.2, 1.1, 0.7])  # gains for B, G and R
_SIDE = SIZE / CONTEXT
_LONGEST_SMEAR, _SMEAR_HIDING_A_NOSE = 0.55, 0.25  # in face widths
_SMALLEST_WITH_A_NOSE = 20  # pixels
_NOSE_AND_MOUTH = np.s_[SIZE // 2 : SIZE * 3 // 4, SIZE * 3 // 8 : SIZE * 5 // 8]
# With this much of them hidden, a bare face may pass; with the second share, it must.
_PARTLY_HIDDEN, _HIDDEN = 0.35, 0.8


class Sample(NamedTuple):
    bgr: np.ndarray
    likelihood: np.ndarray  # of the label, were each class the true one
    shift: np.ndarray  # NaN where there is no face to move to
    spot: int


class Spots(NamedTuple):
    """The places that crops are cut around, as parallel arrays."""

    scenes: np.ndarray
    squares: np.ndarray
    kinds: np.ndarray  # a `Label`, `PART` or `NEGATIVE`
    weights: np.ndarray
    anywhere: np.ndarray  # whether any part of the square may be cut out, and not just its middle


class CropSet(Dataset[Sample]):
    """Indexed by a spot and a seed."""

    def __init__(
        self, scenes: Sequence[Scene], mined: Sequence[Mined], settings: Crops, augmentation: Augmentation
    ) -> None:
        self._scenes, self._settings, self._augmentation = scenes, settings, augmentation
        self._boxes = [scene.boxes for scene in scenes]
        self._heads = [boxes_of(squares_of(boxes)) for boxes in self._boxes]
        self._complete = [scene.named_by(settings.complete) is not None for scene in scenes]
        repeats = repeats_of(scenes, settings.repeats)
        self._rooms = np.arange(len(scenes)).repeat(repeats * [not len(boxes) for boxes in self._boxes])
        parts = [self._spots_in(index, *found, repeats[index]) for index, found in enumerate(mined)]
        self.spots = Spots(*(np.concatenate(column) for column in zip(*parts, strict=True)))
        self._passers = np.flatnonzero((self.spots.kinds < PART) & (self.spots.squares[:, 2] >= 2 * SMALLEST_FACE))

    def _spots_in(self, index: int, mined: np.ndarray, scores: np.ndarray, repeats: int) -> Spots:
        scene, heads = self._scenes[index], squares_of(self._heads[index])
        labels = np.array([face.label for face in scene.faces] + [PART] * len(scene.ignored), np.int64)
        usable = (heads[:, 2] >= SMALLEST_FACE) & ((labels != PART) | self._ignored_are_masked(index))
        large = usable & (labels != PART) & (heads[:, 2] >= 2 * SMALLEST_FACE)
        ious, sizable = box_iou(boxes_of(mined), self._heads[index]), mined[:, 2] >= SMALLEST_FACE
        clear = sizable & (ious.max(1, initial=0) < _OFF_A_FACE)
        # What a finder proposes beside the middle of a masked head is mostly its cheek and ear.
        on_masked = ious[:, labels == Label.MASK].max(1, initial=0)
        cheeks = sizable & ~clear & (on_masked >= _OFF_A_FACE) & (on_masked < 0.5)
        squares = np.vstack([heads[usable], heads[large], mined[cheeks], mined[clear]])
        parts = np.full(large.sum() + cheeks.sum(), PART)
        kinds = np.concatenate([labels[usable], parts, np.full(clear.sum(), NEGATIVE)])
        # Small faces weigh less. A repeated scene is also mined in more views, so its candidates get the root below.
        detail = np.minimum(heads[:, 2] / (5 * SMALLEST_FACE), 1) * repeats
        if len(heads):
            bgr = scene.view()
            tones = skin_tone_groups(sample_skin(bgr, self._boxes[index]), np.array(lighting_group(bgr)))
            detail *= np.where(tones == SKIN_TONES.index("dark"), self._settings.dark_weight, 1)
        turned = np.array([face.yaw > _TURNED_YAW for face in scene.faces] + [False] * len(scene.ignored), bool)
        misleading = (0.15 + scores) * math.sqrt(repeats)
        shows_cheek = np.where(turned, _CHEEK_WEIGHT, 1) * np.where(labels == Label.MASK, 2, 1)
        weights = np.concatenate(
            [detail[usable], (detail * shows_cheek)[large], _CHEEK_WEIGHT * misleading[cheeks], misleading[clear]]
        )
        anywhere = np.zeros(len(kinds), bool)
        anywhere[usable.sum() : usable.sum() + large.sum()] = True
        return Spots(np.full(len(kinds), index), squares, kinds, weights, anywhere)

    def weights_by_share(self, factors: np.ndarray | float = 1) -> np.ndarray:
        """The spots' weights times `factors`, scaled so that each kind has its share."""
        weights, kinds = self.spots.weights * factors, self.spots.kinds
        return weights * np.array(self._settings.shares)[kinds] / np.bincount(kinds, weights)[kinds]

    def _ignored_are_masked(self, index: int) -> bool:
        scene = self._scenes[index]
        only_masks = {face.label for face in scene.faces} == {Label.MASK}
        return self._complete[index] and (only_masks or scene.picture.anyone_bare is False)

    def __getitem__(self, key: tuple[int, ...]) -> Sample:
        spot, rng = key[0], np.random.default_rng(key)
        index = int(self.spots.scenes[spot])
        square = _jittered(self.spots.squares[spot], self.spots.anywhere[spot], rng)
        matrix = self._placement(square, not len(self._boxes[index]) or rng.random() < self._settings.any_roll, rng)
        bgr, shift = cut(self._scenes[index].view(), matrix, (SIZE, SIZE)), np.full(4, np.nan)
        ious = box_iou(boxes_of(square[None]), self._heads[index])[0]
        place, iou = (int(ious.argmax()), ious.max()) if len(ious) else (0, 0)
        faces, shown = self._scenes[index].faces, boxes_of(np.array([[SIZE / 2, SIZE / 2, _SIDE]]))
        likelihood = np.full(NO_FACE + 1, 0 if self._complete[index] else _LABEL_NOISE, np.float32)
        likelihood[NO_FACE] = 1 if iou < _ON_A_FACE else likelihood[NO_FACE]
        if rng.random() < self._settings.darker_skin:
            bgr = darken_skin(bgr, rng)
        if len(ious) and ious[place] > 0:
            box = self._boxes[index][place]
            centre = matrix[:, :2] @ (box[:2] + box[2:]) / 2 + matrix[:, 2]
            size = (box[2:] - box[:2]) * np.hypot(matrix[:, 0], matrix[:, 1])
            shown = np.vstack([np.append(centre - size / 2, centre + size / 2), *shown[: int(iou < _ON_A_FACE)]])
            shift = shift_to(centre, size) if iou >= _WORTH_MOVING and place < len(faces) else shift
        if iou >= _OFF_A_FACE and place < len(faces):
            bgr, label = self._dressed(bgr, faces[place], matrix, rng)
            if (
                label == faces[place].label
                and iou >= _ON_A_FACE
                and self._scenes[index].named_by(self._settings.two_class)
            ):
                likelihood[Label.INCORRECT] = _MISWORN_IN_TWO_CLASSES
            on, off = (_ON_A_FACE, _OFF_A_FACE) if label == Label.MASK else (_ON_A_BARE_FACE, _OFF_A_BARE_FACE)
            likelihood[[label] * bool(iou >= off) + [NO_FACE] * bool(iou < on)] = 1
            if len(self._passers) and rng.random() < self._settings.hidden * (2 if label == Label.MASK else 1):
                bgr, likelihood = self._behind_someone(bgr, likelihood, rng)
        elif iou >= _OFF_A_FACE:
            likelihood[[Label.MASK, NO_FACE] if self._ignored_are_masked(index) else slice(None)] = 1
        elif rng.random() < self._settings.cartoons:
            bgr = draw_cartoon(bgr, rng)
        smear_px = _SIDE * rng.uniform(0.05, _LONGEST_SMEAR) * (rng.random() < self._settings.smeared)
        nose_unseen = smear_px > _SMEAR_HIDING_A_NOSE * _SIDE or self.spots.squares[spot, 2] < _SMALLEST_WITH_A_NOSE
        if nose_unseen and likelihood[Label.INCORRECT] == 1:
            likelihood[Label.MASK] = 1
        return Sample(
            self._varied(bgr, self._scenes[index], shown, smear_px, rng), likelihood, shift.astype(np.float32), spot
        )

    def _behind_someone(
        self, bgr: np.ndarray, likelihood: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        spot = rng.choice(self._passers)
        passer = crops_of(self._scenes[self.spots.scenes[spot]].view(), boxes_of(self.spots.squares[[spot]]), False)[0]
        bgr, cover = pass_in_front(bgr, passer, _SIDE, rng)
        hidden = cover[_NOSE_AND_MOUTH].mean()
        likelihood = likelihood * (hidden < _HIDDEN)
        if hidden >= _PARTLY_HIDDEN:
            likelihood[[Label.MASK, NO_FACE]] = 1
        return bgr, likelihood

    def _placement(self, square: np.ndarray, any_roll: bool, rng: np.random.Generator) -> np.ndarray:
        """From the scene's coordinates to the crop's."""
        # Most heads in photographs are upright, and a surgeon's is often bent by far more than the usual range.
        reach = self._augmentation.rotation_deg * (2 if rng.random() < _BENT else 1)
        tilt = rng.uniform(-180, 180) if any_roll else rng.triangular(-1, 0, 1) * reach
        return random_placement(square[:2], SIZE / 2, _SIDE / square[2], -tilt, 0.1, rng)

    def _dressed(
        self, bgr: np.ndarray, face: Face, matrix: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, int]:
        """The crop, perhaps with something drawn on its face, and the class that it then has."""
        label, keypoints = face.label, keypoints_in(face.keypoints, matrix)
        if not math.isfinite(face.yaw):
            return bgr, label
        # Real masks are seldom photographed from the side, so more are drawn there.
        drawn = label == Label.NO_MASK and rng.random() < self._augmentation.drawn_masks * (1 + min(face.yaw, 0.8))
        with suppress(InputError):  # keypoints that make no head: the face stays as it is
            if label == Label.NO_MASK and rng.random() < self._settings.backs:
                return draw_back_of_head(bgr, keypoints, rng), NO_FACE
            if drawn:
                worn = Label.INCORRECT if rng.random() < _DRAWN_MISWORN else Label.MASK
                bgr, label = draw_mask(bgr, keypoints, rng, worn), worn
            if rng.random() < self._augmentation.caps:
                bgr = draw_cap(bgr, keypoints, rng)
        return bgr, label

    def _varied(
        self, bgr: np.ndarray, scene: Scene, heads: np.ndarray, smear_px: float, rng: np.random.Generator
    ) -> np.ndarray:
        if len(self._rooms) and rng.random() < self._settings.pasted:
            bgr = paste_heads(bgr, heads, random_view(self._scenes[rng.choice(self._rooms)].view(), rng), rng)
        elif rng.random() < _PLAIN_WALL:
            bgr = paste_heads(bgr, heads, np.full_like(bgr, rng.integers(170, 256)), rng)
        if rng.random() < self._settings.scrubs:
            bgr = dye_scrubs(bgr, heads[0], rng)
        if rng.random() < _TINTED:
            bgr = cv2.transform(bgr, np.diag(_COLD_LIGHT ** rng.uniform(0.3, 1)) * rng.uniform(0.7, 1.5))
        if smear_px:
            bgr = smear(bgr, smear_px, rng)
        if rng.random() < _OVERLAID:
            bgr = overlay(bgr, rng)
        if rng.random() < _COARSE:
            small = cv2.resize(bgr, (int(rng.integers(30, 64)),) * 2, interpolation=cv2.INTER_AREA)
            bgr = cv2.resize(small, (SIZE, SIZE))
        bgr = shift_hsv(bgr, rng)
        bgr = as_captured(bgr, scene.view(), self._augmentation, rng)
        if rng.random() < _CUT_BY_THE_EDGE:
            # From the top or a side. Without its mouth a face has no class.
            np.rot90(bgr, int(rng.integers(-1, 2)))[: round(SIZE * rng.uniform(0.05, 0.36))] = PADDING
        return bgr


def _jittered(square: np.ndarray, anywhere: bool, rng: np.random.Generator) -> np.ndarray:
    """As a finder might propose it: a face roughly, and a part of a head, such as an ear or an eye, anywhere on it."""
    if anywhere:
        offset, growth = rng.uniform((-0.75, -0.5), (0.75, 0.5)), rng.uniform(-1.1, 0.1)
    else:
        spread = 0.07 if rng.random() < 0.65 else 0.17
        offset, growth = rng.normal(0, spread, 2), rng.normal(0, 1.4 * spread)
    return np.append(square[:2] + offset * square[2], square[2] * math.exp(growth))
