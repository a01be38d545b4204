"""Which pictures are worth labelling: a fixed number of the most informative and least alike."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

import cv2
import numpy as np

from orguard.detection import Detections, Label, OperatingPoint

Item = TypeVar("Item")

MINIATURE_SIDE = 128
# In grey levels, at the brightness below. Two pictures nearer than this are near-duplicates.
DUPLICATE_LEVELS = 10.0
_USUAL_BRIGHTNESS, _DIMMEST = 110.0, 30.0
# No spot of a still picture changes by more, once shrinking has averaged the noise away.
_STILL_LEVELS = 10.0


class Kind(StrEnum):
    ALARM = "alarm"  # a face is flagged
    DOUBTFUL = "doubtful"  # a face is just under its threshold: a near-alarm, or a mask that is hardly seen
    PLAIN = "plain"  # only plain masks, or nobody: the only pictures that can show a face that was missed altogether


_SHARES = {Kind.ALARM: 0.4, Kind.DOUBTFUL: 0.4, Kind.PLAIN: 0.2}


def assess(suggested: Detections, point: OperatingPoint) -> tuple[Kind, float]:
    """A picture's kind, and its uncertainty: from 0, to 1 when a score lies exactly on its threshold."""
    thresholds = point.thresholds[suggested.labels]
    passed = suggested.scores >= thresholds
    margins = np.abs(suggested.scores - thresholds) / np.maximum(np.where(passed, 1 - thresholds, thresholds), 1e-9)
    uncertainty = float(1 - margins.min(initial=1))
    if (passed & (suggested.labels != Label.MASK)).any():
        return Kind.ALARM, uncertainty
    return Kind.PLAIN if passed.all() else Kind.DOUBTFUL, uncertainty


class Miniature:
    """A small copy of a picture, and where its heads are."""

    def __init__(self, bgr: np.ndarray) -> None:
        self._pixels = cv2.resize(bgr, (MINIATURE_SIDE, MINIATURE_SIDE), interpolation=cv2.INTER_AREA)
        self._scale = MINIATURE_SIDE / np.tile(bgr.shape[1::-1], 2)
        self._gain = _USUAL_BRIGHTNESS / max(float(self._pixels.mean()), _DIMMEST)
        self._heads: list[tuple[slice, slice]] = []

    def with_heads(self, boxes: Iterable[Iterable[float]]) -> "Miniature":
        for box in boxes:
            x0, y0, x1, y1 = np.clip(np.array(box) * self._scale, 0, MINIATURE_SIDE - 1).astype(int).tolist()
            self._heads.append(np.s_[y0 : y1 + 1, x0 : x1 + 1])
        return self

    def is_same(self, other: "Miniature") -> bool:
        """Whether nothing at all has moved, so that searching the picture would tell nothing new."""
        return cv2.norm(self._pixels, other._pixels, cv2.NORM_INF) * self._gain < _STILL_LEVELS

    def distance(self, other: "Miniature") -> float:
        """The mean difference in grey levels, over the whole picture or over the head that has changed most."""
        pairs = [(self._pixels[part], other._pixels[part]) for part in (np.s_[:, :], *self._heads, *other._heads)]
        return min(self._gain, other._gain) * max(cv2.norm(a, b, cv2.NORM_L1) / a.size for a, b in pairs)


@dataclass(eq=False)
class _Member(Generic[Item]):
    miniature: Miniature
    kind: Kind
    uncertainty: float
    item: Item
    distances: dict["_Member[Item]", float] = field(default_factory=dict)

    @property
    def worth(self) -> float:
        return (1 + self.uncertainty) * min(self.distances.values(), default=math.inf)

    @property
    def rank(self) -> tuple[bool, bool, float]:
        return self.kind is Kind.ALARM, self.kind is Kind.DOUBTFUL, self.uncertainty


class Selection(Generic[Item]):
    """Keeps at most `size` of the items that it is offered, so its memory does not grow with the footage."""

    def __init__(self, size: int, earlier: Iterable[Miniature] = ()) -> None:
        self._size = size
        self._earlier = list(earlier)
        self._members: list[_Member[Item]] = []

    @property
    def items(self) -> list[Item]:
        """In the order in which they were offered."""
        return [member.item for member in self._members]

    def offer(self, miniature: Miniature, kind: Kind, uncertainty: float, item: Item) -> None:
        """Of near-duplicates, the most informative stays. One of a picture from an earlier harvest is dropped."""
        if any(miniature.distance(known) < DUPLICATE_LEVELS for known in self._earlier):
            return
        new = _Member(miniature, kind, uncertainty, item)
        new.distances = {member: miniature.distance(member.miniature) for member in self._members}
        twins = [member for member, distance in new.distances.items() if distance < DUPLICATE_LEVELS]
        if any(twin.rank >= new.rank for twin in twins):
            return
        for member, distance in new.distances.items():
            member.distances[new] = distance
        self._members.append(new)
        for twin in twins:
            self._drop(twin)
        if len(self._members) > self._size:
            self._drop(self._least_useful())

    def _least_useful(self) -> _Member[Item]:
        kinds = {kind: [member for member in self._members if member.kind is kind] for kind in Kind}
        fullest = max(Kind, key=lambda kind: len(kinds[kind]) / _SHARES[kind])
        return min(kinds[fullest], key=lambda member: member.worth)

    def _drop(self, member: _Member[Item]) -> None:
        self._members.remove(member)
        for other in self._members:
            del other.distances[member]
