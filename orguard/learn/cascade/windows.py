"""Training samples as the scanner sees them."""

from collections.abc import Sequence

import numpy as np

from orguard.detectors.classical.stages import Feature, Stage, Tree, inherited_trees, lowest_passing

_CHUNK = 8192


class Windows:
    """Grey (n, side, side) samples, on which features and stages give the scanner's results to the last bit."""

    def __init__(self, pixels: np.ndarray) -> None:
        self.pixels = pixels
        self.side = side = pixels.shape[1]
        # (y, x, sample), so that one corner of every sample is one contiguous row.
        self.integrals = np.zeros((side + 1, side + 1, len(pixels)), np.int32)
        self.integrals[1:, 1:] = pixels.transpose(1, 2, 0)
        for at in range(1, side):
            self.integrals[at + 1] += self.integrals[at]
        for at in range(1, side):
            self.integrals[:, at + 1] += self.integrals[:, at]
        inner = pixels[:, 1:-1, 1:-1].reshape(len(pixels), (side - 2) ** 2).astype(np.int32)
        spread = inner.shape[1] * np.einsum("ij,ij->i", inner, inner).astype(np.float64) - inner.sum(1) ** 2.0
        self.norms = (1 / np.sqrt(np.maximum(spread, 1))).astype(np.float32)

    def __len__(self) -> int:
        return len(self.pixels)

    def values(self, feature: Feature) -> np.ndarray:
        total = np.zeros(len(self), np.float32)
        for rect, corners in zip(feature.rects, feature.corners(), strict=True):
            a, b, c, d = (self.integrals[y, x] for x, y in corners)
            total += np.float32(rect.weight) * (a - b - c + d).astype(np.float32)
        return total * self.norms

    def leaves(self, tree: Tree, at: int = 0) -> np.ndarray:
        """The leaf value that each sample reaches."""
        node = tree.nodes[at]
        left, right = (
            self.leaves(tree, child) if child > 0 else np.float32(tree.leaves[-child])
            for child in (node.left, node.right)
        )
        return np.where(self.values(node.feature) < np.float32(node.threshold), left, right)

    def add_trees(self, trees: Sequence[Tree], totals: np.ndarray | None = None) -> np.ndarray:
        return sum(map(self.leaves, trees), np.zeros(len(self)) if totals is None else totals)


def survivors(pixels: np.ndarray, stages: Sequence[Stage]) -> np.ndarray:
    """The samples that pass every stage."""
    kept = [pixels[:0]]
    for start in range(0, len(pixels), _CHUNK):
        windows = Windows(pixels[start : start + _CHUNK])
        passed, totals = np.ones(len(windows), bool), None
        for stage, inherited in zip(stages, inherited_trees(stages), strict=True):
            totals = windows.add_trees(stage.trees[inherited:], totals if inherited else None)
            passed &= totals >= lowest_passing(stage.threshold)
        kept.append(windows.pixels[passed])
    return np.concatenate(kept)
