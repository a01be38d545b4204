"""Slide one or more cascades over a shared image pyramid."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from orguard.classical.kernels import NODE, STAGE, SUMS, TILTED, FlatnessFloor, Layout, entry_offset, scan_level
from orguard.classical.lanes import RUN
from orguard.classical.stages import Stage, inherited_trees, lowest_passing
from orguard.threads import parallel_map

OPENCV_FLOOR = FlatnessFloor(10.0, 10.0, 0.0)
# A face keeps its contrast relative to its brightness as the light dims; below 1 level there is only noise.
RELATIVE_FLOOR = FlatnessFloor(1.0, 10.0, 0.05)
# Leaves are no larger than this, and the tags that stand for nodes are its higher multiples.
MAX_LEAF = 2.0**64


class Level(NamedTuple):
    """One picture of the pyramid, and the windows to test in it."""

    source: np.ndarray
    size: tuple[int, int]
    step: int
    rows: int

    def pixels(self) -> np.ndarray:
        if self.source.shape[::-1] == self.size:
            return np.ascontiguousarray(self.source)
        return cv2.resize(self.source, self.size, interpolation=cv2.INTER_LINEAR_EXACT)


class Scanner:
    """Cascades of one window size, packed for the kernels. The stages must come from a validated `Cascade`.

    `as_opencv` keeps two of OpenCV's habits that lose faces: it passes over the window after each one that the first
    stage rejects, and over every window whose standard deviation is 10 or less.
    `enough` says for each cascade how many stages a window must pass to be a hit; by default, all.
    """

    def __init__(
        self,
        window: tuple[int, int],
        cascades: Sequence[Sequence[Stage]],
        enough: Sequence[int] | None = None,
        as_opencv: bool = False,
    ) -> None:
        self.window = window
        self._as_opencv = as_opencv
        self._stages = [pair for cascade in cascades for pair in zip(cascade, inherited_trees(cascade), strict=True)]
        counts = np.array([len(cascade) for cascade in cascades], np.int64)
        needed = counts if enough is None else np.minimum(enough, counts)
        self._cascades = np.column_stack([counts.cumsum() - counts, counts, needed])
        self._nodes_by_layout: dict[Layout, np.ndarray] = {}

    @cached_property
    def _tables(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The stage table, the node table, and each node's corners as (plane, x, y), which no layout has placed yet."""
        nodes: list[tuple[object, ...]] = []
        stages, corners = [], []
        for stage, inherited in self._stages:
            start = len(nodes)
            for tree in stage.trees[inherited:]:
                for index, (feature, threshold, *children) in enumerate(tree.nodes):
                    sides = [(child + 1) * MAX_LEAF if child > 0 else tree.leaves[-child] for child in children]
                    weights = [*(rect.weight for rect in feature.rects), 0, 0][:3]
                    nodes.append((0, weights, threshold, *sides, (index + 1) * MAX_LEAF, len(tree.nodes)))
                    plane = TILTED if feature.tilted else SUMS
                    points = [(plane, *point) for rect in feature.corners() for point in rect]
                    corners.append(points + [(SUMS, 0, 0)] * (12 - len(points)))
            stages.append((start, len(nodes), lowest_passing(stage.threshold), inherited > 0))
        return np.array(stages, STAGE), np.array(nodes, NODE), np.array(corners, np.int64).reshape(-1, 12, 3)

    @cached_property
    def _tilted(self) -> bool:
        return bool((self._tables[2][..., 0] == TILTED).any())

    def _nodes(self, layout: Layout) -> np.ndarray:
        if layout not in self._nodes_by_layout:
            _, blank, corners = self._tables
            nodes = blank.copy()
            nodes["corners"] = entry_offset(layout, *corners.transpose(2, 0, 1))
            self._nodes_by_layout[layout] = nodes
        return self._nodes_by_layout[layout]

    def scan_level(self, level: Level) -> np.ndarray:
        """A row a hit: x and y in the level, which cascade, and how many of its stages the window passed."""
        layout = Layout(*self.window, level.step, _stride_for(level.size[0]))
        rows = min(level.rows, level.size[1] - self.window[1] + 1) if level.size[0] >= self.window[0] else 0
        floor = OPENCV_FLOOR if self._as_opencv else RELATIVE_FLOOR
        return scan_level(
            level.pixels(),
            rows,
            layout,
            floor,
            self._nodes(layout),
            self._tables[0],
            self._cascades,
            self._tilted,
            self._as_opencv,
        )

    def scan(self, levels: Sequence[Level]) -> tuple[np.ndarray, np.ndarray]:
        """The hits of every level, as `scan_level` gives them, and the index of each hit's level."""
        found = list(parallel_map(self.scan_level, levels))
        hits = np.concatenate([np.empty((0, 4), np.int64), *found])
        return hits, np.repeat(np.arange(len(found)), [len(part) for part in found])


def _stride_for(width: int) -> int:
    """Room for a row and the vectors that overrun it.

    Widths share a few strides, and so a few node tables. Each is an odd number of cache lines, which spreads a
    column over the cache's sets.
    """
    needed = width + 4 * RUN + 4
    grain = max(32, 1 << needed.bit_length() - 3)
    return -(-needed // grain) * grain + 16
