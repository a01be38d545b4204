"""What every detector returns, and the interface that they share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Protocol, overload

import numpy as np

from orguard.captions import Colour, outline_box
from orguard.errors import InputError
from orguard.files.pictures import read_picture

# Two boxes are one face if their IoU passes SAME_FACE_IOU, or SAME_FACE_INSIDE of the smaller lies in the larger.
SAME_FACE_IOU = 0.3
SAME_FACE_INSIDE = 0.7
LOWEST_SCORE = 0.01
_LOWEST_PROPOSED = 0.03
_BLOCK = 48


class Label(IntEnum):
    """It equals its number and its name: `Label.MASK == 0` and `Label.MASK == "mask"`."""

    MASK = 0
    NO_MASK = 1
    INCORRECT = 2

    def __str__(self) -> str:
        return self.name.lower()

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return str(self) != other if isinstance(other, str) else int.__ne__(self, other)

    def __hash__(self) -> int:
        return int.__hash__(self)

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith("d") else str(self), spec)


_LABELS = {str(label): label for label in Label}
LABEL_COLOURS: dict[Label, Colour] = {
    Label.MASK: (80, 130, 0),
    Label.NO_MASK: (0, 95, 213),
    Label.INCORRECT: (160, 60, 170),
}
_PATIENT_COLOUR: Colour = (110, 110, 110)


def _numbered(labels: Any) -> Any:
    """Labels' numbers in place of their names."""
    if isinstance(labels, list | tuple):
        return [_numbered(label) for label in labels]
    if isinstance(labels, str) and labels not in _LABELS:
        raise InputError(f"no label '{labels}': the labels are {', '.join(_LABELS)}")
    return _LABELS[labels] if isinstance(labels, str) else labels


class Labels(np.ndarray):
    """An array of `Label` values that `==`, `!=` and `np.isin` also compare with names."""

    def __eq__(self, other: object) -> np.ndarray:  # type: ignore[override]
        return np.asarray(self) == _numbered(other)

    def __ne__(self, other: object) -> np.ndarray:  # type: ignore[override]
        return np.asarray(self) != _numbered(other)

    def __getitem__(self, chosen: Any) -> Any:
        item = super().__getitem__(chosen)
        return Label(int(item)) if isinstance(item, np.int64) and 0 <= item < len(Label) else item

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """Results of arithmetic on labels are plain arrays."""
        return np.asarray(array)[()] if return_scalar else np.asarray(array)

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        if function is np.isin:
            arguments = [_numbered(each) for each in arguments]
        plain = [np.asarray(each) if isinstance(each, Labels) else each for each in arguments]
        return super().__array_function__(function, types, tuple(plain), options)


class Role(IntEnum):
    """What the context classifier makes of a face's surroundings."""

    STAFF = 0
    PATIENT = 1
    NO_PERSON = 2


class Detection(NamedTuple):
    box: tuple[float, float, float, float]
    label: Label
    score: float


@dataclass(frozen=True, eq=False)
class Detections:
    """Parallel arrays: `boxes` (n, 4) as x0, y0, x1, y1 in pixels, `scores` in 0..1, and `labels` (`Label` values).

    `patients` (m, 4) are the boxes of lying patients' faces, which are not among them.
    """

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray
    patients: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))

    def __post_init__(self) -> None:
        object.__setattr__(self, "boxes", np.asarray(self.boxes, np.float64).reshape(-1, 4))
        object.__setattr__(self, "scores", np.asarray(self.scores, np.float64))
        object.__setattr__(self, "labels", np.asarray(self.labels, np.int64).view(Labels))
        object.__setattr__(self, "patients", np.asarray(self.patients, np.float64).reshape(-1, 4))
        if not self.scores.shape == self.labels.shape == (len(self.boxes),):
            raise ValueError(
                f"{len(self.boxes)} boxes need as many scores and labels, "
                f"not shapes {self.scores.shape} and {self.labels.shape}"
            )

    @classmethod
    def empty(cls) -> "Detections":
        return cls(np.empty((0, 4)), np.empty(0), np.empty(0))

    @classmethod
    def concatenate(cls, parts: Iterable["Detections"]) -> "Detections":
        every = [cls.empty(), *parts]
        return cls(
            np.concatenate([part.boxes for part in every]),
            np.concatenate([part.scores for part in every]),
            np.concatenate([part.labels for part in every]),
            np.concatenate([part.patients for part in every]),
        )

    @classmethod
    def from_records(cls, records: Sequence[dict[str, Any]]) -> "Detections":
        boxes, scores = (np.array([record[key] for record in records]) for key in ("box", "score"))
        return cls(boxes, scores, np.array([Label[record["label"].upper()] for record in records]))

    def __len__(self) -> int:
        return len(self.scores)

    def __iter__(self) -> Iterator[Detection]:
        return map(Detection, map(tuple, self.boxes.tolist()), self.labels, self.scores.tolist())

    @overload
    def __getitem__(self, chosen: int | np.integer) -> Detection: ...
    @overload
    def __getitem__(self, chosen: np.ndarray | np.bool | slice | list[int]) -> "Detections": ...
    def __getitem__(self, chosen: Any) -> "Detection | Detections":
        if isinstance(chosen, int | np.integer):
            return next(iter(self[[int(chosen)]]))
        return Detections(self.boxes[chosen], self.scores[chosen], self.labels[chosen], self.patients)

    def plot(self, bgr: np.ndarray) -> np.ndarray:
        """A copy of the picture with each face boxed and named."""
        canvas = as_bgr(bgr).copy()
        for box in self.patients.tolist():
            outline_box(canvas, box, "patient", _PATIENT_COLOUR)
        for face in self:
            outline_box(canvas, face.box, f"{face.label!s} {face.score:.2f}", LABEL_COLOURS[face.label])
        return canvas

    def to_records(self) -> list[dict[str, Any]]:
        """The form that `orguard detect --json` prints."""
        return [
            {"box": box, "label": str(Label(label)), "score": score}
            for box, label, score in zip(
                self.boxes.round(1).tolist(), self.labels.tolist(), self.scores.round(6).tolist(), strict=True
            )
        ]


def flagged_label(bare: np.ndarray, misworn: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The summed score and the likelier label of `no_mask` and `incorrect`, since either raises the alarm."""
    return np.minimum(bare + misworn, 1), np.where(bare >= misworn, Label.NO_MASK, Label.INCORRECT)


class ScoredFaces(NamedTuple):
    """Possible faces, each with a score for every label."""

    boxes: np.ndarray  # (n, 4)
    scores: np.ndarray  # (n, labels)

    @classmethod
    def join(cls, parts: "list[ScoredFaces]") -> "ScoredFaces":
        if len(parts) == 1:
            return parts[0]
        every = parts or [cls(np.empty((0, 4)), np.empty((0, len(Label))))]
        return cls(np.concatenate([part.boxes for part in every]), np.concatenate([part.scores for part in every]))

    @classmethod
    def of(cls, candidates: Detections) -> "ScoredFaces":
        """One for each group of overlapping candidates, with the best box, and the best score of each label."""
        boxes = candidates.boxes[suppress(candidates.boxes, np.argsort(-candidates.scores), inside=None)]
        by_label = np.eye(len(Label))[candidates.labels] * candidates.scores[:, None]
        members = same_face(boxes, candidates.boxes, inside=None)
        return cls(boxes, (members[..., None] * by_label).max(1, initial=0))

    @property
    def presence(self) -> np.ndarray:
        """The chance of a face with any label."""
        return self.scores[:, 0] + self.scores[:, 1] + self.scores[:, 2]  # `sum` is slow along so short an axis

    @property
    def sizes(self) -> np.ndarray:
        return self.boxes[:, 2:] - self.boxes[:, :2]

    def take(self, chosen: np.ndarray | slice) -> "ScoredFaces":
        return ScoredFaces(self.boxes[chosen], self.scores[chosen])

    def distinct(self) -> "ScoredFaces":
        """Non-maximum suppression across labels; the likeliest come first."""
        return self.take(suppress(self.boxes, np.argsort(-self.presence, kind="stable"), inside=None))

    def to_detections(self) -> Detections:
        """Two candidates for each face: one as `mask`, and one as `no_mask` or `incorrect`."""
        masked, bare, misworn = self.scores.T
        flagged, labels = flagged_label(bare, misworn)
        scores, labels = np.append(masked.clip(max=1), flagged), np.append(np.full(len(masked), Label.MASK), labels)
        return Detections(np.tile(self.boxes, (2, 1)), scores, labels)[scores >= LOWEST_SCORE]


@dataclass(frozen=True)
class OperatingPoint:
    """The lowest score that counts, for each label; and the alarm's hold time, where calibration has tuned it."""

    mask: float = 0.5
    no_mask: float = 0.5
    incorrect: float = 0.5
    hold_s: float | None = None

    def __post_init__(self) -> None:
        if not ((self.thresholds >= 0) & (self.thresholds <= 1)).all():
            raise ValueError(f"thresholds must lie in 0..1, not {self.thresholds.tolist()}")
        if self.hold_s is not None and not self.hold_s > 0:
            raise ValueError(f"hold_s must be above 0, not {self.hold_s}")

    @property
    def thresholds(self) -> np.ndarray:
        """Indexed by `Label`."""
        return np.array([self.mask, self.no_mask, self.incorrect])


ALL_SCORES = OperatingPoint(0, 0, 0)


class Detector(Protocol):
    """Finds faces in 8-bit BGR pictures. It keeps nothing between calls, so threads may share one."""

    operating_point: OperatingPoint
    tells_misworn: bool = False  # whether it has learnt the label `incorrect`
    identity: str = ""  # its name and a digest of its model, by which the record tells one from another

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        """Every possible face, however low its score; boxes of different labels may overlap.

        `regions` (n, 4), as x0, y0, x1, y1, limits the search to faces that lie inside one of them.
        `use_hue` says whether the light lets hue tell skin; None judges that from this picture alone.
        """
        ...

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        """The distinct possible faces, for a confirmer to look at. They need not be as exact as `candidates`."""
        found = self.candidates(bgr, regions, use_hue)
        return ScoredFaces.of(found[found.scores >= _LOWEST_PROPOSED])

    def decide(self, candidates: Detections, operating_point: OperatingPoint | None = None) -> Detections:
        """Drop candidates below their label's threshold, then give each overlap to the higher score."""
        thresholds = (operating_point or self.operating_point).thresholds
        return resolve_overlaps(candidates[candidates.scores >= thresholds[candidates.labels]])

    def detect(self, bgr: np.ndarray | str | PathLike[str]) -> Detections:
        """The faces in a picture, or in the picture file at a path."""
        return self.decide(self.candidates(read_picture(Path(bgr)) if isinstance(bgr, str | PathLike) else bgr))


def as_bgr(picture: np.ndarray | None) -> np.ndarray:
    """An 8-bit grey, BGR or BGRA array as BGR."""
    if not isinstance(picture, np.ndarray):
        raise InputError(f"expected a picture as a NumPy array, not {type(picture).__name__}")
    channels = np.atleast_3d(picture)
    if (
        picture.dtype != np.uint8
        or picture.ndim not in (2, 3)
        or not picture.size
        or channels.shape[2] not in (1, 3, 4)
    ):
        raise InputError(f"expected an 8-bit grey or BGR picture, not {picture.dtype} of shape {picture.shape}")
    return np.ascontiguousarray(channels.repeat(3, 2) if channels.shape[2] == 1 else channels[..., :3])


def box_areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def box_intersections(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The area shared by each pair of xyxy boxes, as (len(first), len(second))."""
    sides = np.minimum(first[:, None, 2:], second[:, 2:]) - np.maximum(first[:, None, :2], second[:, :2])
    np.maximum(sides, 0, out=sides)
    return sides[..., 0] * sides[..., 1]


def box_iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union of each pair of xyxy boxes, as (len(first), len(second))."""
    shared = box_intersections(first, second)
    return shared / np.maximum(box_areas(first)[:, None] + box_areas(second) - shared, 1e-9)


def same_face(
    boxes: np.ndarray, others: np.ndarray | None = None, inside: float | None = SAME_FACE_INSIDE
) -> np.ndarray:
    """Which pairs compete for one face, as (len(boxes), len(others)) booleans. Without `inside`, IoU alone decides."""
    others = boxes if others is None else others
    shared, areas, other_areas = box_intersections(boxes, others), box_areas(boxes)[:, None], box_areas(others)
    rivals = shared > SAME_FACE_IOU * (areas + other_areas - shared)
    return rivals if inside is None else rivals | (shared > inside * np.minimum(areas, other_areas))


def suppress(boxes: np.ndarray, ranking: np.ndarray, inside: float | None = SAME_FACE_INSIDE) -> np.ndarray:
    """Greedy non-maximum suppression: the indices in `ranking` whose box overlaps no earlier one that is kept."""
    kept = []
    # A block at a time, since a crowd's boxes are too many to compare all at once.
    while len(ranking):
        rivals, free = same_face(boxes[ranking[:_BLOCK]], boxes[ranking], inside), np.ones(len(ranking), bool)
        for place, row in enumerate(rivals):
            if free[place]:
                kept.append(ranking[place])
                free &= ~row
        ranking = ranking[_BLOCK:][free[_BLOCK:]]
    return np.array(kept, np.int64)


def resolve_overlaps(found: Detections) -> Detections:
    """One detection a face, best first. A tie goes to the mask, which raises no alarm."""
    return found if len(found) < 2 else found[suppress(found.boxes, np.lexsort((found.labels, -found.scores)))]
