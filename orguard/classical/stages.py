"""What a cascade is made of: stages of small trees over Haar features."""

from typing import NamedTuple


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
    """A window passes when the sum of the trees' leaves reaches the threshold, less `THRESHOLD_SLACK`."""

    trees: tuple[Tree, ...]
    threshold: float


THRESHOLD_SLACK = 1e-5
