"""Run the mask and face cascades over one shared pyramid of a picture, or of regions of it."""

from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from orguard.classical.cascade import Cascade
from orguard.classical.proposals import merge_squares
from orguard.classical.pyramid import smooth_levels
from orguard.classical.scanner import Level, Scanner
from orguard.classical.squares import WINDOW, squares_of_hits

SCALE_FACTOR = 1.2
_PIXELS_A_PROPOSAL = 1500
_MIN_PROPOSALS = 32
_WEIGHT_A_STAGE = 1.5


@dataclass(frozen=True)
class Hits:
    squares: np.ndarray
    labels: np.ndarray
    depths: np.ndarray  # how many stages each window passed
    area: int  # of all that was searched


class PairSearch:
    """With `proposal_stages`, a window is a hit once it has passed that many stages; otherwise it must pass all."""

    def __init__(self, face: Cascade, mask: Cascade, proposal_stages: int | None) -> None:
        # In the order of `Label`, so that a hit's cascade is its label.
        enough = [proposal_stages] * 2 if proposal_stages else None
        self._scanner = Scanner((WINDOW, WINDOW), [mask.stages, face.stages], enough)
        # Counting hits takes OpenCV's fine grid. A proposal only has to be near the face, since it is aligned later.
        self._levels = partial(smooth_levels, window=WINDOW, factor=SCALE_FACTOR, coarse=bool(proposal_stages))

    def hits(self, bgr: np.ndarray, regions: np.ndarray | None = None) -> Hits:
        height, width = bgr.shape[:2]
        limits = np.array([width, height] * 2)
        boxes = [[0, 0, width, height]] if regions is None else np.rint(regions).clip(0, limits).astype(int).tolist()
        levels: list[Level] = []
        placements, area = [np.empty((0, 4))], 0
        for x0, y0, x1, y1 in boxes:
            if x1 > x0 and y1 > y0:
                more, placed = self._levels(cv2.cvtColor(bgr[y0:y1, x0:x1], cv2.COLOR_BGR2GRAY))
                levels += more
                placements.append(np.column_stack([placed, np.tile([x0, y0], (len(placed), 1))]))
                area += (x1 - x0) * (y1 - y0)
        hits, level_of = self._scanner.scan(levels)
        placed = np.vstack(placements)[level_of]
        squares = squares_of_hits(hits, placed[:, :2])
        squares[:, :2] += placed[:, 2:]
        return Hits(squares, hits[:, 2], hits[:, 3], area)

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None) -> np.ndarray:
        """Squares where either cascade got far, likeliest first. Their number is bounded, and so is the next step."""
        hits = self.hits(bgr, regions)
        squares, _ = merge_squares(hits.squares, _WEIGHT_A_STAGE**hits.depths, 0.22)
        return squares[: _MIN_PROPOSALS + hits.area // _PIXELS_A_PROPOSAL]
