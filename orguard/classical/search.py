"""Run the mask and face cascades over one shared pyramid of a picture, or of regions of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from orguard.classical.cascade import Cascade
from orguard.classical.proposals import merge_squares
from orguard.classical.pyramid import halve, smooth_levels
from orguard.classical.scanner import Level, Scanner
from orguard.classical.squares import WINDOW, squares_of_hits

SCALE_FACTOR = 1.2
_PIXELS_A_PROPOSAL = 1500
_MIN_PROPOSALS = 32
_WEIGHT_A_STAGE = 1.5
_CLOSE_UP_SIDE = 36


@dataclass(frozen=True)
class Hits:
    squares: np.ndarray
    labels: np.ndarray
    depths: np.ndarray  # how many stages each window passed
    area: int  # of all that was searched


class Proposals(NamedTuple):
    squares: np.ndarray
    support: np.ndarray  # the hits merged into each, weighted by how many stages they passed


class PairSearch:
    """With `proposal_stages`, a window is a hit once it has passed that many stages; otherwise it must pass all."""

    def __init__(self, face: Cascade, mask: Cascade, proposal_stages: int | None) -> None:
        self._proposal_stages = proposal_stages or 0
        # A hit this deep weighs 1, so that support means about the same for short cascades and long ones.
        self._usual_depth = (self._proposal_stages + max(len(face.stages), len(mask.stages))) / 2
        # In the order of `Label`, so that a hit's cascade is its label.
        enough = [proposal_stages] * 2 if proposal_stages else None
        self._scanner = Scanner((WINDOW, WINDOW), [mask.stages, face.stages], enough)

    def hits(self, bgr: np.ndarray, regions: np.ndarray | None = None) -> Hits:
        levels: list[Level] = []
        placements, area = [np.empty((0, 4))], 0
        for grey, zoom, origin in self._patches(bgr, regions):
            # Counting hits takes OpenCV's fine grid. A proposal only has to be near the face, as it is aligned later.
            more, scales = smooth_levels(grey, WINDOW, SCALE_FACTOR, coarse=bool(self._proposal_stages))
            levels += more
            placements.append(np.column_stack([scales * zoom, np.tile(origin, (len(scales), 1))]))
            area += grey.size
        hits, level_of = self._scanner.scan(levels)
        placed = np.vstack(placements)[level_of]
        squares = squares_of_hits(hits, placed[:, :2])
        squares[:, :2] += placed[:, 2:]
        return Hits(squares, hits[:, 2], hits[:, 3], area)

    def _patches(self, bgr: np.ndarray, regions: np.ndarray | None) -> Iterator[tuple[np.ndarray, float, np.ndarray]]:
        """Grey pictures to scan, each with the size of its pixels and the place of its corner in `bgr`."""
        size = np.array(bgr.shape[1::-1])
        if regions is not None:
            for x0, y0, x1, y1 in np.rint(regions).clip(0, np.tile(size, 2)).astype(int).tolist():
                if x1 > x0 and y1 > y0:
                    yield cv2.cvtColor(bgr[y0:y1, x0:x1], cv2.COLOR_BGR2GRAY), 1, np.array([x0, y0])
            return
        grey = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)
        yield grey, 1, np.zeros(2)
        if self._proposal_stages and size.min() >= WINDOW:
            # No window inside the picture holds a face that fills it, or that its edge cuts.
            zoom = 1
            while min(grey.shape) >= 2 * _CLOSE_UP_SIDE:
                grey, zoom = halve(grey), 2 * zoom
            margin = min(grey.shape) // 5
            padded = cv2.copyMakeBorder(grey, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
            yield padded, zoom, np.full(2, -margin * zoom)

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None) -> Proposals:
        """Where either cascade got far, likeliest first. Their number is bounded, and so is the next step."""
        hits = self.hits(bgr, regions)
        squares, support = merge_squares(hits.squares, _WEIGHT_A_STAGE ** (hits.depths - self._usual_depth), 0.22)
        most = _MIN_PROPOSALS + hits.area // _PIXELS_A_PROPOSAL
        return Proposals(squares[:most], support[:most])
