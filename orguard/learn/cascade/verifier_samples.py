"""What the verifier learns from: varied portraits of every face, and whatever the cascades propose in scenes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from orguard.detection import Label, box_iou
from orguard.detectors.classical.search import CascadeSearch
from orguard.detectors.classical.skin import SkinRange
from orguard.detectors.classical.squares import boxes_of, squares_of
from orguard.detectors.classical.verifier import BACKGROUND, SURROUNDINGS, Describer, Shortlister, alignment_targets
from orguard.learn.augment.paste import paste_heads
from orguard.learn.augment.portraits import Lighting, Studio, degrade
from orguard.learn.cascade.mining import NEGATIVE_IOU, vary, whole_pictures
from orguard.learn.cascade.positives import Order, jitter, make_samples, pose_orders
from orguard.learn.cascade.recipe import Pose, VerifierRecipe
from orguard.learn.data import Scene
from orguard.learn.faces import Face
from orguard.light import Light, judge_light

CLASS_SHARES = {Label.MASK: 0.45, Label.NO_MASK: 0.45, Label.INCORRECT: 0.1}
_POSED_SHARE = 0.35  # of the portraits, where the model has views
_MIN_FACE_SIDE = 15
# A head that is turned further shows an ear and a cheek, from which nobody can tell that it has no mask.
_MAX_BARE_YAW = 4
_CANVAS = 1.1 * SURROUNDINGS
_MAX_ROLL = math.radians(35)
_FACE_IOU, _JUDGED_FACE_IOU, _JUDGED_NEGATIVE_IOU = 0.4, 0.55, 0.3
_SCREEN_NEGATIVES, _JUDGE_NEGATIVES = 40, 16  # from one form of a scene
# Looser than at run time: the screen has seen these pictures, and so rejects more in them than in new ones.
_LOOSE_LOGIT = -5.0
_LIGHTINGS = 2
_DECOYS = 2
# Small sets are shown in several forms, and large ones in part, to keep the number of forms in this range.
_FEWEST_FORMS, _MOST_FORMS, _FORMS_A_SCENE = 2000, 12_000, 8


@dataclass(frozen=True)
class Glances:
    faces: np.ndarray
    alignments: np.ndarray  # one for each of `faces`
    others: np.ndarray


@dataclass(frozen=True)
class Studies:
    descriptors: np.ndarray
    classes: np.ndarray


@dataclass(frozen=True)
class Sampler:
    recipe: VerifierRecipe
    skin: SkinRange | None
    seed: Sequence[int]
    poses: Sequence[Pose] = ()
    repeats: Mapping[str, int] = field(default_factory=dict)

    def portraits(self, scenes: Sequence[Scene]) -> tuple[int, Iterator[tuple[Glances, Studies]]]:
        """How many there will be, and each as it is made."""
        posed = round(self.recipe.faces * _POSED_SHARE) if self.poses else 0
        orders = [
            Order(label, round((self.recipe.faces - posed) * share), _MIN_FACE_SIDE, np.inf)
            for label, share in CLASS_SHARES.items()
        ]
        for pose in self.poses:
            orders += pose_orders(pose, posed // len(self.poses), _MIN_FACE_SIDE)
        count, made = make_samples(scenes, orders, self.recipe.augmentation, [*self.seed, 0], self._portrait)
        return count, (samples for _, samples in made)

    def _portrait(self, studio: Studio, face: Face, order: Order, rng: np.random.Generator) -> tuple[Glances, Studies]:
        side = min(max(face.square[2], 32), 52) * rng.uniform(0.55, 1.1)
        roll = order.tilt(face, rng) if order.pose else min(max(face.roll, -_MAX_ROLL), _MAX_ROLL)
        portrait = studio.portrait(face, order.label, side, roll, rng, _CANVAS)
        describer = Describer(portrait.bgr, self.skin if portrait.use_hue else None)
        rough = jitter(portrait.square, 0.28, 0.4, rng)
        glances = describer.glance(rough)
        studies = describer.study(jitter(portrait.square, 0.08, 0.14, rng, 2 if _shows_class(face) else 0))
        alignments = alignment_targets(rough, portrait.square, portrait.box)
        return Glances(glances, alignments, glances[:0]), Studies(studies, np.full(len(studies), order.label))

    def forms(self, scenes: Sequence[Scene]) -> list["Form"]:
        """Face-free pictures count twice, since an empty room is what the camera mostly sees."""
        weights = {
            scene: count * (1 if scene.faces else 2) for scene, count in whole_pictures(scenes, self.repeats).items()
        }
        forms = min(_FORMS_A_SCENE, math.ceil(_FEWEST_FORMS / sum(weights.values())))
        pairs = [(scene, form) for scene, weight in weights.items() for form in range(forms * weight)]
        rooms = [scene for scene, _ in pairs if not len(scene.face_areas)]
        rng, made = np.random.default_rng([*self.seed, 1]), []
        for index in rng.permutation(len(pairs))[:_MOST_FORMS].tolist():
            scene, form = pairs[index]
            pasted = rooms and scene.faces and rng.random() < self.recipe.pasted
            made.append(Form(self, scene, form, index, rooms[rng.integers(len(rooms))] if pasted else None))
        return made


@dataclass
class Form:
    """One form of one scene. `glances` finds its proposals, which `studies` then uses again."""

    sampler: Sampler
    scene: Scene
    form: int
    number: int
    room: Scene | None  # to paste its heads into

    def _open(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """The picture, and its boxes: those to ignore, the faces' squares, and the faces as labelled."""
        scene = self.scene
        boxes = np.vstack([scene.face_areas, *(face.box for face in scene.faces)])
        bgr, boxes = vary(scene.view(), boxes, self.form, rng := self._rng(0))
        ignored, squares, labelled = np.split(boxes, [len(scene.ignored), len(scene.ignored) + len(scene.faces)])
        if self.room:
            # Patches without a face are pasted too, or the seam would be learnt as a sign of one.
            decoys = squares_of(labelled[rng.integers(len(labelled), size=_DECOYS)])
            decoys[:, :2] = rng.random((_DECOYS, 2)) * bgr.shape[1::-1]
            bgr = paste_heads(bgr, np.vstack([labelled, boxes_of(decoys)]), self.room.view(), rng)
        return bgr, ignored, squares, labelled

    def _rng(self, purpose: int) -> np.random.Generator:
        return np.random.default_rng([*self.sampler.seed, 2, self.number, purpose])

    def _relit(self, bgr: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, Describer]:
        settings = self.sampler.recipe.augmentation
        if rng.random() < settings.relight:
            bgr = Lighting.random(rng).apply(bgr)
        if rng.random() < settings.degrade:
            bgr = degrade(bgr, rng)
        return bgr, Describer(bgr, self.sampler.skin if judge_light(bgr) is Light.WHITE else None)

    def glances(self, search: CascadeSearch) -> Glances:
        bgr, ignored, squares, labelled = self._open()
        bgr, describer = self._relit(bgr, rng := self._rng(1))
        self._proposals = search.proposals(bgr).squares
        face, overlap, on_ignored = _nearest(self._proposals, squares, ignored)
        faces = np.flatnonzero(overlap > _FACE_IOU)
        others = np.flatnonzero((overlap < NEGATIVE_IOU) & ~on_ignored)
        # The likeliest proposals come first, and are the ones worth most.
        others = others[np.argsort(rng.exponential(size=len(others)) * (others + 10))[:_SCREEN_NEGATIVES]]
        alignments = alignment_targets(self._proposals[faces], squares_of(squares)[face[faces]], labelled[face[faces]])
        return Glances(describer.glance(self._proposals[faces]), alignments, describer.glance(self._proposals[others]))

    def studies(self, shortlister: Shortlister) -> Studies:
        bgr, ignored, squares, _ = self._open()
        labels = np.array([*(face.label for face in self.scene.faces), BACKGROUND])
        teaches = np.array([*map(_shows_class, self.scene.faces), False])
        descriptors, classes = [], []
        for lighting in range(_LIGHTINGS):
            _, describer = self._relit(bgr, self._rng(2 + lighting))
            found, _ = shortlister.shortlist(describer, self._proposals, _LOOSE_LOGIT)
            face, overlap, on_ignored = _nearest(found, squares, ignored)
            faces = np.flatnonzero((overlap > _JUDGED_FACE_IOU) & teaches[face])
            others = np.flatnonzero((overlap < _JUDGED_NEGATIVE_IOU) & ~on_ignored)[:_JUDGE_NEGATIVES]
            descriptors.append(describer.study(found[np.concatenate([faces, others])], mirrored=bool(lighting % 2)))
            classes += [labels[face[faces]], np.full(len(others), BACKGROUND)]
        return Studies(np.concatenate(descriptors), np.concatenate(classes))


def _shows_class(face: Face) -> bool:
    """Whether the judge may learn from a face. The others still teach the screen and the aligner what a head is."""
    return face.label == Label.MASK or face.yaw <= _MAX_BARE_YAW


def _nearest(squares: np.ndarray, faces: np.ndarray, ignored: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each square: the face that it overlaps most, by how much, and whether it touches an ignored region."""
    boxes = boxes_of(squares)
    overlaps = np.pad(box_iou(boxes, faces), ((0, 0), (0, 1)))
    return overlaps.argmax(1), overlaps.max(1), box_iou(boxes, ignored).max(1, initial=0) >= NEGATIVE_IOU
