"""What `Detector.decide` keeps at thousands of operating points, without calling it for each.

A set of operating points is a Python integer with one bit for each. So one `&` judges a detection at all of them, and
a single point is the same code with one bit.
"""

from bisect import bisect_right
from collections.abc import Iterable

import numpy as np

from orguard.detection import Detections, Label, same_face


class Ranked:
    """Candidates, best first, and which of them compete for one face."""

    def __init__(self, candidates: Detections) -> None:
        self.detections = ranked = candidates[np.lexsort((candidates.labels, -candidates.scores))]
        self.rivals = [(loser, winner) for loser, winner in pairs(same_face(ranked.boxes)) if winner < loser]


class Points:
    def __init__(self, thresholds: np.ndarray) -> None:
        """`thresholds` is (n, 3), indexed by `Label`."""
        self.size = len(thresholds)
        self.every = (1 << self.size) - 1
        self._levels = [np.unique(thresholds[:, label]).tolist() for label in Label]
        self._passing = [[0, *(_pack(thresholds[:, label] <= at) for at in self._levels[label])] for label in Label]

    def kept(self, ranked: Ranked) -> list[int]:
        """For each candidate, the points at which it is kept. A rival under its threshold suppresses nothing."""
        found = zip(ranked.detections.labels.tolist(), ranked.detections.scores.tolist(), strict=True)
        kept = [self._passing[label][bisect_right(self._levels[label], score)] for label, score in found]
        for loser, winner in ranked.rivals:
            kept[loser] &= ~kept[winner]
        return kept

    def members(self, points: int) -> np.ndarray:
        """A set as an array of 0 and 1."""
        packed = np.frombuffer(points.to_bytes(-(-self.size // 8), "little"), np.uint8)
        return np.unpackbits(packed, count=self.size, bitorder="little")

    def in_at_least(self, count: int, sets: Iterable[int]) -> int:
        """The points that lie in `count` or more of the sets."""
        reached = [self.every] + [0] * count
        for points in sets:
            for times in range(count, 0, -1):
                reached[times] |= reached[times - 1] & points
        return reached[count]


def pairs(related: np.ndarray) -> list[tuple[int, int]]:
    """The true cells of a matrix, row by row."""
    rows, columns = related.nonzero()
    return list(zip(rows.tolist(), columns.tolist(), strict=True))


def _pack(members: np.ndarray) -> int:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")
