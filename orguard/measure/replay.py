"""What `Detector.decide` would give at thousands of operating points, without calling it for each."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from orguard.detection import Label, same_face
from orguard.measure.counts import Counts
from orguard.measure.inference import Scene
from orguard.measure.matching import Pairing, Rules, pairs

_THRESHOLD_STEPS = 10_000


class Replay:
    """A detector's saved candidates. A rival that a threshold removes suppresses nothing, just as in `decide`."""

    def __init__(self, scenes: Sequence[Scene], rules: Rules) -> None:
        self._pairings = []
        self._rivals = []  # for each scene, (loser, winner) pairs, best loser first
        for scene in scenes:
            ranked = scene.candidates[np.lexsort((scene.candidates.labels, -scene.candidates.scores))]
            self._pairings.append(Pairing(scene, ranked, rules))
            self._rivals.append([pair for pair in pairs(same_face(ranked.boxes)) if pair[1] < pair[0]])
        self._scores = np.concatenate([pairing.detections.scores for pairing in self._pairings])
        self._labels = np.concatenate([pairing.detections.labels for pairing in self._pairings])
        self._useful = np.concatenate([_can_be_right(pairing) for pairing in self._pairings])

    def levels(self, label: Label | None = None, useful_only: bool = False) -> np.ndarray:
        """The ascending thresholds at which one more candidate passes; `useful_only`, one that may be right."""
        chosen = (self._useful | (not useful_only)) & ((self._labels == label) | (label is None))
        return np.unique(np.floor(self._scores[chosen] * _THRESHOLD_STEPS) / _THRESHOLD_STEPS)

    def count(self, points: np.ndarray) -> Counts:
        """The counts at each of `points`, which is (n, 3): thresholds indexed by `Label`."""
        passing = self._passing(points)
        everywhere = (1 << len(points)) - 1
        # Most errors happen at the same set of points as many others, so each distinct set is unpacked only once.
        events: Counter[tuple[str, int]] = Counter()
        start = 0
        for pairing, rivals in zip(self._pairings, self._rivals, strict=True):
            kept = passing[start : start + len(pairing.detections)]
            start += len(kept)
            for loser, winner in rivals:
                kept[loser] &= ~kept[winner]
            events.update(pairing.events(pairing.judge(kept), everywhere))
        counts = Counts(len(points))
        for (name, where), times in events.items():
            counts[name][:] += _unpack(where, len(points)) * np.int64(times)
        return counts

    def _passing(self, points: np.ndarray) -> list[int]:
        """For each candidate, the set of points whose threshold it reaches."""
        passing = np.zeros(len(self._scores), object)
        for label in Label:
            levels = np.unique(points[:, label])
            sets = np.array([0, *(_pack(points[:, label] <= level) for level in levels)], object)
            own = self._labels == label
            passing[own] = sets[np.searchsorted(levels, self._scores[own], side="right")]
        return passing.tolist()


def spread(levels: np.ndarray, most: int) -> np.ndarray:
    """At most `most` of the levels, evenly by rank, with both ends."""
    return levels[np.linspace(0, len(levels) - 1, min(most, len(levels))).round().astype(int)]


def every_combination(levels: Sequence[np.ndarray]) -> np.ndarray:
    """Operating points, as (n, 3), from the thresholds to try for each label."""
    return np.stack(np.meshgrid(*levels, indexing="ij"), axis=-1).reshape(-1, len(Label))


def _can_be_right(pairing: Pairing) -> np.ndarray:
    useful = np.zeros(len(pairing.detections), bool)
    bare_flags = [pair for pair in pairing.flags if pairing.scene.labels[pair[1]] == Label.NO_MASK]
    useful[[detection for detection, face in pairing.matches + bare_flags if pairing.counted[face]]] = True
    return useful


def _pack(members: np.ndarray) -> int:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def _unpack(points: int, size: int) -> np.ndarray:
    packed = np.frombuffer(points.to_bytes(-(-size // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little")
