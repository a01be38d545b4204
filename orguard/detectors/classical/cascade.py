"""A validated Haar cascade, which detects as OpenCV's does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from orguard.detectors.classical.cascade_xml import read_xml, write_xml
from orguard.detectors.classical.grouping import group_rectangles
from orguard.detectors.classical.pyramid import opencv_levels
from orguard.detectors.classical.scanner import MAX_LEAF, Scanner
from orguard.detectors.classical.stages import Feature, Node, Stage, Tree, inherited_trees
from orguard.errors import InputError

# The sum of a larger window's squares would not fit in 31 bits.
MAX_WINDOW = 180
# The offsets into a band's integral images are 32-bit.
MAX_PICTURE_WIDTH = 2**20
MIN_SCALE_FACTOR = 1.001


@dataclass(frozen=True)
class Cascade:
    """The scanner's kernels check no bounds, so a cascade that could lead them astray cannot be constructed."""

    window: tuple[int, int]  # width, height
    stages: Sequence[Stage]

    def __post_init__(self) -> None:
        object.__setattr__(self, "stages", tuple(self.stages))
        if not all(3 <= side <= MAX_WINDOW for side in self.window):
            raise ValueError(f"the window is {self.window[0]}x{self.window[1]}; its sides must be 3 to {MAX_WINDOW}")
        if not self.stages:
            raise ValueError("it has no stages")
        for stage, inherited in zip(self.stages, inherited_trees(self.stages), strict=True):
            if not stage.trees:
                raise ValueError("a stage has no trees")
            _check_numbers(stage.threshold)
            for tree in stage.trees[inherited:]:
                _check_tree(tree, self.window)

    @classmethod
    def load(cls, path: str | Path) -> "Cascade":
        try:
            return cls(*read_xml(Path(path)))
        except InputError:
            raise
        except ValueError as error:
            raise InputError(f"{path}: not a usable cascade: {error}") from error

    def save(self, path: str | Path) -> None:
        """Write XML that `cv2.CascadeClassifier` loads too."""
        write_xml(Path(path), self.window, self.stages)

    def mirrored(self) -> "Cascade":
        """The cascade that gives the same answers on mirrored windows."""

        def mirror(node: Node) -> Node:
            if node.feature.tilted:  # OpenCV's tilted rectangles are not symmetric about a pixel's edge
                raise InputError("a cascade with tilted features has no mirror image, so it cannot be a model's view")
            rects = tuple(rect._replace(x=self.window[0] - rect.x - rect.width) for rect in node.feature.rects)
            return node._replace(feature=Feature(rects))

        stages: list[Stage] = []
        for stage, inherited in zip(self.stages, inherited_trees(self.stages), strict=True):
            new = (tree._replace(nodes=tuple(map(mirror, tree.nodes))) for tree in stage.trees[inherited:])
            stages.append(Stage((*(stages[-1].trees if inherited else ()), *new), stage.threshold))
        return Cascade(self.window, stages)

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(self.window, [self.stages], as_opencv=True)

    def detect_multi_scale(
        self, grey: np.ndarray, scale_factor: float = 1.1, min_neighbors: int = 3
    ) -> tuple[np.ndarray, np.ndarray]:
        """Boxes (n, 4) as x, y, width, height, and the hits in each, as `detectMultiScale2` gives them."""
        if not isinstance(grey, np.ndarray):  # what cv2.imread gives for a file that it cannot read is None
            raise InputError(f"expected a picture as a NumPy array, not {type(grey).__name__}")
        if grey.dtype != np.uint8 or not (grey.ndim == 2 or (grey.ndim == 3 and grey.shape[2] in (1, 3, 4))):
            raise InputError(f"expected an 8-bit grey or BGR picture, not {grey.dtype} of shape {grey.shape}")
        if grey.shape[1] > MAX_PICTURE_WIDTH:
            raise InputError(f"the picture is {grey.shape[1]} pixels wide; the limit is {MAX_PICTURE_WIDTH}")
        if not MIN_SCALE_FACTOR <= scale_factor <= 1000:
            raise InputError(f"scale_factor must be from {MIN_SCALE_FACTOR} to 1000, not {scale_factor}")
        if grey.ndim == 3:
            grey = cv2.cvtColor(grey, cv2.COLOR_BGR2GRAY) if grey.shape[2] > 1 and grey.size else grey[..., 0]
        levels, scales = opencv_levels(grey, self.window, scale_factor)
        hits, level_of = self._scanner.scan(levels)
        hits[:, 2:] = self.window
        xywh = np.rint(hits.astype(np.float32) * scales[level_of, None]).astype(np.int64)
        xywh, counts = group_rectangles(xywh, min_neighbors) if min_neighbors > 0 else (xywh, np.ones(len(xywh)))
        xywh[:, 2:] = np.minimum(xywh[:, 2:], grey.shape[::-1] - xywh[:, :2])
        return xywh.astype(np.int32), counts.astype(np.int32)


def _check_numbers(*numbers: float) -> None:
    for number in numbers:
        if not abs(number) <= MAX_LEAF:
            raise ValueError(f"it holds the number {number}")


def _check_tree(tree: Tree, window: tuple[int, int]) -> None:
    if not tree.nodes or len(tree.leaves) != len(tree.nodes) + 1:
        raise ValueError(f"a tree has {len(tree.nodes)} nodes and {len(tree.leaves)} leaves")
    _check_numbers(*tree.leaves)
    for index, node in enumerate(tree.nodes):
        for child in (node.left, node.right):
            if not (index < child < len(tree.nodes) or 0 <= -child < len(tree.leaves)):
                raise ValueError(f"node {index} of a tree leads to {child}, which is neither a later node nor a leaf")
        _check_numbers(node.threshold)
        _check_feature(node.feature, window)


def _check_feature(feature: Feature, window: tuple[int, int]) -> None:
    if not 1 <= len(feature.rects) <= 3:
        raise ValueError(f"a feature has {len(feature.rects)} rectangles, not 1 to 3")
    for rect, corners in zip(feature.rects, feature.corners(), strict=True):
        _check_numbers(rect.weight)
        for x, y in corners:
            if not (0 <= x <= window[0] and 0 <= y <= window[1]):
                raise ValueError(f"the rectangle {tuple(rect[:4])} leaves the {window[0]}x{window[1]} window")
