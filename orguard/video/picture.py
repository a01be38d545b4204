"""What one picture shows of the state of its camera: light, detail and focus. The cost is the same at any size."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from orguard.video.landmarks import Edges
from orguard.video.layout import layout_of

DARK = "the picture is dark"
BLOWN_OUT = "the picture is blown out"
COVERED = "the lens is covered or out of focus"

_SAMPLED_SIZE = (320, 240)
# Cameras write their name and clock along the top or bottom, and go on writing them when the lens is covered.
_CAPTION_ROWS = 7  # of 60
BETWEEN_CAPTIONS = slice(_CAPTION_ROWS, 60 - _CAPTION_ROWS)
# The quantile that stands for "brightest" and "strongest". The 0.5% above it is about the area of one small face.
_NEARLY_ALL = 0.995
_DARK_LEVEL = 32
_CLIPPED_LEVEL = 240
_MOST_CLIPPED = 0.8
# The least edge strength, as a share of the brightest level. The flattest real video measured has three times this.
_LEAST_DETAIL = 0.1
# The strongest edges in pure noise are about four times the median edge. A median above the limit is not noise.
_NOISE_PEAK = 4.2
_LOUDEST_NOISE = 5

# An edge counts as detail from this share of the brightest level, and never below the steps that compression leaves.
_EDGE_SHARE, _FAINTEST_EDGE = 0.06, 4
_GAP_BETWEEN_EDGES = np.ones((7, 7), np.uint8)
_FOCUS_CELLS = (16, 9)
_CELLS_WITH_EDGES = 32
# Compression leaves more noise around edges than in the quietest cells.
_NOISE_AT_EDGES = 1.25

# A smear is one row repeated by a decoder that lost data. With the caption's rows, it must cover a third of the
# picture, and its columns may vary only by the noise of compression.
_SMEARED_ROWS, _SMEAR_NOISE = 15, 3
_FEWEST_STREAKS = 4


class Quality(NamedTuple):
    """`lit`, `clipped` and `detailed` are shares of the picture. `level` is one that 70% of it stays under.

    `sharpness` is the strength of fine edges against coarse ones: about 0.7 in focus, and 0.1 far out of it.
    """

    lit: float
    level: float
    clipped: float
    detailed: float
    sharpness: float
    # Whether there is no detail except along the picture's border, where a drape leaves its gap.
    hollow: bool


class Miniature:
    """A picture at 80 x 60, where averaging has taken the noise out. Its measures are worked out on first use."""

    def __init__(self, bgr: np.ndarray) -> None:
        self._sampled = cv2.resize(bgr, _SAMPLED_SIZE)
        # Only halving takes OpenCV's fast path for averages.
        self._halved = cv2.resize(self._sampled, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        small = cv2.resize(self._halved, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        self.grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)
        # The strongest channel, so that green light is not taken for darkness.
        blue, green, red = cv2.split(small[BETWEEN_CAPTIONS])
        level = self._level = cv2.max(cv2.max(blue, green), red)
        self._usual_level, self._brightest = _quantiles(level, 0.7, _NEARLY_ALL)
        self._clipped = np.count_nonzero(self.grey[BETWEEN_CAPTIONS] >= _CLIPPED_LEVEL) / level.size
        self._edges = cv2.convertScaleAbs(cv2.Laplacian(level, cv2.CV_16S, borderType=cv2.BORDER_REPLICATE))

    @cached_property
    def layout(self) -> np.ndarray:
        return layout_of(self.grey)

    @cached_property
    def edges(self) -> Edges:
        return Edges(cv2.cvtColor(self._halved, cv2.COLOR_BGR2GRAY))

    def smeared(self) -> bool:
        """Whether one row is repeated down the bottom of the picture, or up its top if the camera is turned over."""
        return any(map(_is_one_row, (self._level[-_SMEARED_ROWS:], self._level[:_SMEARED_ROWS])))

    def problem(self) -> str | None:
        """Why no face could be seen anywhere in the picture."""
        if self._brightest < _DARK_LEVEL:
            return DARK
        if self._clipped > _MOST_CLIPPED:
            return BLOWN_OUT
        usual, strongest = _quantiles(self._edges[1:-1, 1:-1], 0.5, _NEARLY_ALL)
        detail = strongest - _NOISE_PEAK * min(usual + 0.5, _LOUDEST_NOISE)
        return COVERED if detail < _LEAST_DETAIL * self._brightest else None

    @cached_property
    def quality(self) -> Quality:
        rows = slice(BETWEEN_CAPTIONS.start, BETWEEN_CAPTIONS.stop - 1)  # a whole number of cells
        fine = _edge_energy(cv2.cvtColor(self._sampled[4 * rows.start : 4 * rows.stop], cv2.COLOR_BGR2GRAY))
        coarse = _edge_energy(self.grey[rows])
        noise = float(np.sort(fine)[fine.size // 10])
        cells = coarse.argsort()[-_CELLS_WITH_EDGES:]
        # The sharper cells decide, since a shallow focus leaves the others blurred.
        ratios = np.sort((fine[cells] - _NOISE_AT_EDGES * (noise + 1)).clip(0) / (coarse[cells] + 1))
        sharpness = float(ratios[3 * _CELLS_WITH_EDGES // 4]) ** 0.5

        faintest = max(_EDGE_SHARE * self._brightest, _FAINTEST_EDGE, min(noise**0.5, 2 * _LOUDEST_NOISE))
        detail = cv2.morphologyEx((self._edges > faintest).view(np.uint8), cv2.MORPH_CLOSE, _GAP_BETWEEN_EDGES)
        # What borders the captions is taken to go on behind them.
        detail = cv2.copyMakeBorder(detail, _CAPTION_ROWS, _CAPTION_ROWS, 0, 0, cv2.BORDER_REPLICATE)
        lit = np.count_nonzero(self._level >= _DARK_LEVEL) / self._level.size
        detailed = np.count_nonzero(detail) / detail.size
        return Quality(lit, self._usual_level, self._clipped, detailed, sharpness, _is_hollow(detail))


def _quantiles(values: np.ndarray, *shares: float) -> list[int]:
    return np.bincount(values.ravel()).cumsum().searchsorted([share * values.size for share in shares]).tolist()


def _is_one_row(rows: np.ndarray) -> bool:
    """Whether the rows are all alike, and have streaks. A plain wall or a black border has none."""
    if np.count_nonzero(np.ptp(rows, axis=0) > _SMEAR_NOISE) > rows.shape[1] // 20:
        return False
    return bool(np.count_nonzero(np.abs(np.diff(rows.mean(0), 2)) > _SMEAR_NOISE) >= _FEWEST_STREAKS)


def _edge_energy(grey: np.ndarray) -> np.ndarray:
    """The mean square of the Laplacian in each cell, in a flat array."""
    edges = cv2.convertScaleAbs(cv2.Laplacian(grey, cv2.CV_16S))
    step = grey.shape[1] // _FOCUS_CELLS[0]
    corners = cv2.integral2(edges, sqdepth=cv2.CV_64F)[1][::step, ::step]
    return np.diff(np.diff(corners, axis=0)).ravel() / step**2


def _is_hollow(detail: np.ndarray) -> bool:
    height, width = detail.shape
    if detail[2 * height // 5 : 3 * height // 5, 2 * width // 5 : 3 * width // 5].any():
        return False
    # A drape leaves gaps only at the border. Detail clear of it, such as a far face on a plain wall, rules a drape out.
    framed = cv2.copyMakeBorder(detail, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(1,))
    areas = cv2.connectedComponentsWithStats(framed)[2][2:, cv2.CC_STAT_AREA]
    return not (areas >= 9).any()
