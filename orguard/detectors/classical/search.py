"""Run a model's cascades over one shared pyramid of a picture, or of regions of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import cv2
import numpy as np
from pydantic import Field

from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.kernels import NOT_SCANNED
from orguard.detectors.classical.proposals import merge_squares
from orguard.detectors.classical.pyramid import halve, smooth_levels
from orguard.detectors.classical.scanner import Level, Scanner
from orguard.detectors.classical.squares import WINDOW, WINDOW_CONTEXT, squares_of_hits
from orguard.files.documents import Document

SCALE_FACTOR = 1.2
_PIXELS_A_PROPOSAL = 1500
_MIN_PROPOSALS = 32
_WEIGHT_A_STAGE = 1.5
_MOST_OCTAVES = 3  # that earn a bonus
_CLOSE_UP_SIDE = 36

Context = Annotated[float, Field(ge=0.5, le=2)]  # a window's side over that of the face in it


class Framing(Document):
    """How a cascade's window holds a face, and from what size on it is scanned for."""

    context: Context = WINDOW_CONTEXT
    smallest_face: float = Field(default=0, ge=0, le=1000)  # pixels

    def covers(self, window_sides: np.ndarray) -> np.ndarray:
        """Whether windows of each side, in the picture's pixels, are scanned."""
        return window_sides / self.context >= self.smallest_face


class FramedCascade(NamedTuple):
    cascade: Cascade
    framing: Framing


@dataclass(frozen=True)
class Hits:
    squares: np.ndarray
    cascades: np.ndarray  # the `Label` of a frontal cascade; the views' numbers follow
    depths: np.ndarray  # how many stages each window passed, with the bonus for its size
    area: int  # of all that was searched


class Proposals(NamedTuple):
    squares: np.ndarray
    support: np.ndarray  # the hits merged into each, weighted by how many stages they passed


class CascadeSearch:
    """With `proposal_stages`, a window is a hit once it has passed that many stages; otherwise it must pass all.

    A picture has few large windows, so they can be let through sooner at little cost: each doubling of a window's
    side counts as `octave_bonus` stages passed. Each of `views` also runs mirrored, for heads that face the other way.
    """

    def __init__(
        self,
        face: FramedCascade,
        mask: FramedCascade,
        proposal_stages: int | None,
        views: Sequence[FramedCascade] = (),
        octave_bonus: float = 0,
    ) -> None:
        self._proposal_stages, self._octave_bonus = proposal_stages or 0, octave_bonus
        # A hit this deep weighs 1, so that support means about the same for short cascades and long ones.
        self._usual_depth = (self._proposal_stages + max(len(face.cascade.stages), len(mask.cascade.stages))) / 2
        # In the order of `Label`, so that a frontal hit's cascade is its label.
        scanned = [mask, face]
        scanned += [
            FramedCascade(side, framing) for cascade, framing in views for side in (cascade, cascade.mirrored())
        ]
        self._framings = [view.framing for view in scanned]
        self._contexts = np.array([framing.context for framing in self._framings])
        self._window = face.cascade.window[0]
        self._scanner = Scanner(face.cascade.window, [view.cascade.stages for view in scanned])

    def hits(self, bgr: np.ndarray, regions: np.ndarray | None = None) -> Hits:
        levels: list[Level] = []
        placed, area = [np.empty((0, 4))], 0
        for grey, zoom, origin in self._patches(bgr, regions):
            # Counting hits takes OpenCV's fine grid. A proposal only has to be near the face, as it is aligned later.
            more, scales = smooth_levels(grey, self._window, WINDOW, SCALE_FACTOR, coarse=bool(self._proposal_stages))
            levels += more
            placed.append(np.column_stack([scales * zoom, np.tile(origin, (len(scales), 1))]))
            area += grey.size
        scales, origins = np.hsplit(np.vstack(placed), 2)
        sides = self._window * scales.mean(1)
        bonuses = self._octave_bonus * np.log2(sides / WINDOW).clip(0, _MOST_OCTAVES)
        hits, level_of = self._scanner.scan(levels, self._stages_needed(sides, bonuses))
        squares = squares_of_hits(hits, scales[level_of], self._window, self._contexts[hits[:, 2]])
        squares[:, :2] += origins[level_of]
        wanted = slice(None) if regions is None else _centred_in(squares, regions, bgr.shape[1::-1])
        return Hits(squares[wanted], hits[wanted, 2], (hits[:, 3] + bonuses[level_of])[wanted], area)

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None) -> Proposals:
        """Where any cascade got far, likeliest first. Their number is bounded, and so is the next step."""
        hits = self.hits(bgr, regions)
        squares, support = merge_squares(hits.squares, _WEIGHT_A_STAGE ** (hits.depths - self._usual_depth), 0.22)
        most = _MIN_PROPOSALS + hits.area // _PIXELS_A_PROPOSAL
        return Proposals(squares[:most], support[:most])

    def _stages_needed(self, sides: np.ndarray, bonuses: np.ndarray) -> np.ndarray | None:
        """For each level and cascade, how many stages make a hit."""
        if not self._proposal_stages:
            return None
        needed = np.maximum(np.rint(self._proposal_stages - bonuses), 1)
        return np.column_stack([np.where(framing.covers(sides), needed, NOT_SCANNED) for framing in self._framings])

    def _patches(self, bgr: np.ndarray, regions: np.ndarray | None) -> Iterator[tuple[np.ndarray, float, np.ndarray]]:
        """Grey pictures to scan, each with the size of its pixels and the place of its corner in `bgr`."""
        size = np.array(bgr.shape[1::-1])
        whole = np.array([[0, 0, *size]])
        parts = whole if regions is None else np.rint(regions).clip(0, np.tile(size, 2)).astype(int).reshape(-1, 4)
        parts = parts[(parts[:, 2:] > parts[:, :2]).all(1)]
        for x0, y0, x1, y1 in parts.tolist():
            yield (grey := cv2.cvtColor(bgr[y0:y1, x0:x1], cv2.COLOR_BGR2GRAY)), 1, np.array([x0, y0])
        # No window inside the picture holds a face that fills it, or that its edge cuts. A small padded copy does.
        zoom = 2 ** max(0, int(size.min() // _CLOSE_UP_SIDE).bit_length() - 1)
        at_edge = (parts == whole).any(1) & ((parts[:, 2:] - parts[:, :2]).max(1) >= zoom * WINDOW / 2)
        if self._proposal_stages and size.min() >= WINDOW and at_edge.any():
            if regions is not None:
                grey = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)
            while min(grey.shape) >= 2 * _CLOSE_UP_SIDE:
                grey = halve(grey)
            margin = min(grey.shape) // 5
            padded = cv2.copyMakeBorder(grey, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
            yield padded, zoom, np.full(2, -margin * zoom)


def _centred_in(squares: np.ndarray, regions: np.ndarray, size: Sequence[int]) -> np.ndarray:
    """Which squares have their centre in a region. A centre beyond the picture counts as on its edge."""
    centres, regions = squares[:, None, :2].clip(0, size), np.rint(regions).reshape(-1, 4)
    return ((centres >= regions[:, :2]) & (centres <= regions[:, 2:])).all(2).any(1)
