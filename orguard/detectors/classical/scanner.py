"""Slide one or more cascades over a shared image pyramid."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import cv2
import numpy as np

from orguard.detectors.classical.kernels import (
    HALVES,
    NODE,
    STAGE,
    SUMS,
    THIRDS,
    TILTED,
    WEIGHTED,
    FlatnessFloor,
    Layout,
    entry_offset,
    scan_bands,
)
from orguard.detectors.classical.lanes import RUN
from orguard.detectors.classical.stages import Feature, Stage, inherited_trees, lowest_passing
from orguard.threads import together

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
        return cv2.resize(self.source, self.size, interpolation=cv2.INTER_LINEAR_EXACT)


class Scanner:
    """Cascades of one window size, packed for the kernels. The stages must come from a validated `Cascade`.

    `as_opencv` keeps two of OpenCV's habits that lose faces: it passes over the window after each one that the first
    stage rejects, and over every window whose standard deviation is 10 or less.
    """

    def __init__(self, window: tuple[int, int], cascades: Sequence[Sequence[Stage]], as_opencv: bool = False) -> None:
        self.window = window
        self._as_opencv = as_opencv
        self._stages = [pair for cascade in cascades for pair in zip(cascade, inherited_trees(cascade), strict=True)]
        counts = np.array([len(cascade) for cascade in cascades], np.int64)
        self._cascades = np.column_stack([counts.cumsum() - counts, counts])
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
                    form, points = _quickest_form(feature, self.window)
                    nodes.append((0, form, weights, threshold, *sides, (index + 1) * MAX_LEAF, len(tree.nodes)))
                    plane = TILTED if feature.tilted else SUMS
                    corners.append([(plane, *point) for point in points] + [(SUMS, 0, 0)] * (12 - len(points)))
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

    def scan(self, levels: Sequence[Level], needed: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
        """A row a hit: x and y in its level, which cascade, and how many stages it passed; and each hit's level.

        `needed` says for each level and cascade how many stages make a hit, or is `NOT_SCANNED`. By default, all do.
        """
        counts = np.tile(self._cascades[:, 1], (len(levels), 1))
        sources, table = self._pack(levels)
        widest = Layout(*self.window, 1, _stride_for(int(table[:, 3].max(initial=0))))
        work = partial(
            scan_bands,
            sources,
            table,
            np.zeros(1, np.int64),
            widest,
            OPENCV_FLOOR if self._as_opencv else RELATIVE_FLOOR,
            (self._nodes(widest), self._nodes(widest._replace(step=2))),
            self._tables[0],
            self._cascades,
            counts if needed is None else np.minimum(counts, needed).astype(np.int64, order="C"),
            self._tilted,
            self._as_opencv,
        )
        hits = np.concatenate(together(work))
        # In the order of the bands, whichever thread took each.
        hits = hits[np.argsort(hits[:, 5], kind="stable")]
        return hits[:, :4], hits[:, 4]

    def _pack(self, levels: Sequence[Level]) -> tuple[np.ndarray, np.ndarray]:
        """The levels' sources end to end, each once, and the table of levels that `scan_bands` takes."""
        sources, starts, table = [np.empty(0, np.uint8)], {}, []
        for source, (width, height), step, rows in levels:
            if id(source) not in starts:
                starts[id(source)] = sum(map(len, sources))
                sources.append(source.ravel())
            rows = min(rows, height - self.window[1] + 1) if width >= self.window[0] else 0
            table.append((starts[id(source)], source.shape[1], source.shape[0], width, height, step, rows))
        return np.concatenate(sources), np.array(table, np.int64).reshape(-1, 7)


def _quickest_form(feature: Feature, window: tuple[int, int]) -> tuple[int, list[tuple[int, int]]]:
    """How the kernel is to sum a feature, and the corners that it reads for that."""
    corners, weights = [point for rect in feature.corners() for point in rect], [rect.weight for rect in feature.rects]
    if 3 * 255 * window[0] * window[1] > 2**24:  # OpenCV's 32-bit floats would round where integers do not
        return WEIGHTED, corners
    if weights == [-1, 2]:
        factors = dict.fromkeys(corners, 0)
        for corner, factor in zip(corners, (-1, 1, 1, -1, 2, -2, -2, 2), strict=True):
            factors[corner] += factor
        merged = sorted(factors, key=factors.__getitem__)
        if [factors[corner] for corner in merged] == [-2, -1, -1, 1, 1, 2]:
            return HALVES, [merged[place] for place in (3, 1, 2, 4, 5, 0)]
    return THIRDS if weights == [-1, 3] else WEIGHTED, corners


def _stride_for(width: int) -> int:
    """Room for a row and the vectors that overrun it.

    Widths share a few strides, and so a few node tables. Each is an odd number of cache lines, which spreads a
    column over the cache's sets.
    """
    needed = width + 4 * RUN + 4
    grain = max(32, 1 << needed.bit_length() - 3)
    return -(-needed // grain) * grain + 16
