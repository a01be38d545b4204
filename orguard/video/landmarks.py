"""Whether a camera points where it did, judged by whatever part of its room can still be seen.

A landmark is the place and direction of the strongest edge in one cell of a 40 x 30 grid. If the camera has not moved,
more of them are found in place than at any shift; people in front of the rest take away from every shift alike.
"""

from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

WIDTH, HEIGHT = 160, 120
# A score that an unrelated view next to never reaches, and a room with two thirds of it hidden nearly always does.
SURE = 0.6

_CELL = 4
_DIRECTIONS = 12
# An edge needs this share of the mean level, and at least _FAINTEST_EDGE, which is above noise. A landmark needs an
# edge _LANDMARK_STRENGTH times as strong, so that it is reliably found again.
_EDGE_SHARE, _FAINTEST_EDGE, _LANDMARK_STRENGTH = 0.12, 10, 1.5
# A caption stays in place when the camera turns.
_CAPTION_ROWS = 12
_REACH = 5
_DISTANCES = np.hypot(*np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1]).ravel()
# In pixels of the 160. Between these, the camera has moved by about 2% of the picture's width.
_IN_PLACE, _SHIFTED, _FAR = _DISTANCES <= 2.3, _DISTANCES >= 2.8, _DISTANCES >= 3.5
_SECTORS = (4, 3)
# A landmark gains credit while it is seen, loses it while it is not, and is replaced when it has none. So landmarks on
# people soon go, while those on the room survive being hidden for an hour, and reveal a camera that slowly slips.
_FIRST_CREDIT_S, _TRUSTED_S, _MOST_CREDIT_S = 4, 30, 3600
_LANDMARK = np.dtype([("x", "u1"), ("y", "u1"), ("direction", "u1"), ("credit_s", "<u2")])


class Match(NamedTuple):
    """`score` is about 0 for an unrelated view, and negative for one that has slid. It is in standard errors.

    `spread` is the share of the picture's sectors in which landmarks are found in place.
    """

    score: float
    spread: float
    centred: bool


class Edges:
    """The thin edges of a 160 x 120 grey picture, each pixel's direction as one bit of `bits`."""

    def __init__(self, grey: np.ndarray) -> None:
        across, down = cv2.spatialGradient(cv2.GaussianBlur(grey, (3, 3), 0))
        self._faintest = max(_EDGE_SHARE * cv2.mean(grey)[0], _FAINTEST_EDGE)
        self._places = np.flatnonzero(cv2.Canny(across, down, self._faintest, self._faintest, L2gradient=True))
        self._across, self._down = (each.ravel()[self._places].astype(np.float32) for each in (across, down))
        # Half a turn apart is the same direction, so nothing tells which side of an edge is the lighter.
        self._directions = np.arctan2(self._down, self._across) * np.float32(_DIRECTIONS / np.pi) + _DIRECTIONS
        self.bits = np.zeros((HEIGHT, WIDTH), np.uint16)
        self.bits.ravel()[self._places] = 1 << self._directions.astype(np.uint16) % _DIRECTIONS

    def strongest(self) -> np.ndarray:
        """A new landmark for each cell that has a strong edge."""
        strengths, (y, x) = np.hypot(self._across, self._down), np.divmod(self._places, WIDTH)
        inside = (x >= _REACH) & (x < WIDTH - _REACH) & (y >= _CAPTION_ROWS) & (y < HEIGHT - _CAPTION_ROWS)
        strong = np.flatnonzero(inside & (strengths >= _LANDMARK_STRENGTH * self._faintest))
        strong = strong[strengths[strong].argsort()[::-1]]
        best = strong[np.unique(_cells(x[strong], y[strong]), return_index=True)[1]]
        marks = np.empty(len(best), _LANDMARK)
        marks["x"], marks["y"], marks["credit_s"] = x[best], y[best], _FIRST_CREDIT_S
        # The lower of the two directions between which the edge lies.
        marks["direction"] = np.floor(self._directions[best] - 0.5) % _DIRECTIONS
        return marks


class Landmarks:
    def __init__(self, marks: np.ndarray) -> None:
        self._marks = marks
        credits = marks["credit_s"]
        trusted = marks[credits >= min(_TRUSTED_S, np.sort(credits)[4 * len(marks) // 5] / 2)]
        sectors = _part(trusted["x"], _SECTORS[0], WIDTH) + _SECTORS[0] * _part(trusted["y"], _SECTORS[1], HEIGHT)
        trusted = trusted[sectors.argsort()]
        self._corners = trusted["y"].astype(int) - _REACH, trusted["x"].astype(int) - _REACH
        self._bits = _direction_bits(trusted)[:, None]
        self._sector_starts = np.unique(np.sort(sectors), return_index=True)[1]

    @classmethod
    def of(cls, edges: Edges) -> Self | None:
        """None if the picture has too few edges, or only ones along which the camera could turn unnoticed."""
        landmarks = cls(marks) if len(marks := edges.strongest()) else None
        return landmarks if landmarks and landmarks.match(edges).score >= 2 * SURE else None

    def match(self, edges: Edges) -> Match:
        around = sliding_window_view(edges.bits, (2 * _REACH + 1,) * 2)[self._corners].reshape(len(self._bits), -1)
        # Sectors x shifts. A matrix product would wake the threads of BLAS, which then spin and hold a core.
        found = np.add.reduceat((around & self._bits).astype(bool), self._sector_starts, dtype=np.int16)
        total, in_place, shifted = found.sum(0), found[:, _IN_PLACE].max(1), found[:, _SHIFTED].max(1)
        # A camera that rolls or zooms stays in place at one spot, and shifts another way in each sector around it.
        chance = 1.5 * np.sqrt(shifted)
        slid = (shifted - in_place - chance).clip(0).sum()
        lead = total[_IN_PLACE].max() - total[_FAR].max() - 2 * slid
        spread = np.sum(in_place - shifted > chance) / np.prod(_SECTORS)
        return Match(float(lead / np.sqrt(len(self._bits))), float(spread), _DISTANCES[total.argmax()] == 0)

    def followed(self, edges: Edges, step_s: float) -> "Landmarks":
        """These landmarks after `step_s` more of a picture that lies exactly in place."""
        marks = self._marks.copy()
        near = sliding_window_view(edges.bits, (3, 3))[marks["y"] - 1, marks["x"] - 1]
        seen = (near & _direction_bits(marks)[:, None, None]).any((1, 2))
        marks["credit_s"] = (marks["credit_s"] + np.where(seen, step_s, -step_s)).clip(0, _MOST_CREDIT_S)
        kept, new = marks[marks["credit_s"] > 0], edges.strongest()
        vacant = ~np.isin(_cells(new["x"], new["y"]), _cells(kept["x"], kept["y"]), kind="table")
        return Landmarks(np.concatenate([kept, new[vacant]]))

    def encode(self) -> bytes:
        return self._marks.tobytes()

    @classmethod
    def decode(cls, content: bytes) -> Self:
        """Raises `ValueError` for anything but what `encode` gave."""
        marks = np.frombuffer(content, _LANDMARK)
        for places, side in ((marks["x"], WIDTH), (marks["y"], HEIGHT)):
            if places.min() < _REACH or places.max() >= side - _REACH:
                raise ValueError("a landmark lies outside the picture")
        return cls(marks)


def _direction_bits(marks: np.ndarray) -> np.ndarray:
    lower = marks["direction"].astype(np.uint16)
    return 1 << lower | 1 << (lower + 1) % _DIRECTIONS


def _cells(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return y.astype(int) // _CELL * WIDTH + x // _CELL


def _part(places: np.ndarray, parts: int, side: int) -> np.ndarray:
    return places.astype(int) * parts // side
