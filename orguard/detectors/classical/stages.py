"""What a cascade is made of: stages of small trees over Haar features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    weight: float


class Feature(NamedTuple):
    """The weighted sum of the pixels in two or three rectangles, over the window's area times its deviation."""

    rects: tuple[Rect, ...]
    tilted: bool = False

    def corners(self) -> list[list[tuple[int, int]]]:
        """For each rectangle, the (x, y) of four entries a, b, c, d of the integral image; its sum is a - b - c + d."""
        if self.tilted:
            return [[(x, y), (x - h, y + h), (x + w, y + w), (x + w - h, y + w + h)] for x, y, w, h, _ in self.rects]
        return [[(x, y), (x + w, y), (x, y + h), (x + w, y + h)] for x, y, w, h, _ in self.rects]


class Node(NamedTuple):
    """A value below the threshold goes left. A child above 0 is a later node; any other is the leaf `-child`."""

    feature: Feature
    threshold: float
    left: int
    right: int


class Tree(NamedTuple):
    nodes: tuple[Node, ...]
    leaves: tuple[float, ...]


class Stage(NamedTuple):
    """A window passes when the sum of the trees' leaves reaches `lowest_passing(threshold)`."""

    trees: tuple[Tree, ...]
    threshold: float


def lowest_passing(threshold: float) -> float:
    """OpenCV allows for the rounding of a threshold in its XML."""
    return float(np.float32(threshold) - np.float32(1e-5))


def inherited_trees(stages: Sequence[Stage]) -> list[int]:
    """For each stage that begins with all the trees of the one before, their number; for any other, 0.

    That is how a boosting chain (Xiao, Zhu and Zhang 2003), whose stages build on each other's sums, is written for
    OpenCV, whose stages each start from zero.
    """
    earlier = [(), *(stage.trees for stage in stages)]
    return [len(old) if stage.trees[: len(old)] == old else 0 for old, stage in zip(earlier, stages, strict=False)]
