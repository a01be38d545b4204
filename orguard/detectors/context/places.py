"""Things that stay in one place of a site's picture and pass for a face, such as a poster.

No classifier can be taught that a photograph of a face is nobody without losing people who look like it. So such a
thing is known by where it is and by its fine detail, which anyone who steps in front of it hides.
"""

from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from orguard.detectors.classical.squares import squares_of
from orguard.detectors.deep.views import cut
from orguard.detectors.last_layer import reading_arrays

PLACES_FILE = "places.npz"
_LARGEST_MIB = 16
# A patch shows a face's side in this many pixels. It is wider, since two boxes on one thing never quite agree.
_SIDE, _PATCH = 24, 44
_MOST_RESIZED = 1.4
# A mount sways and creeps: by a face side, or this share of the picture's width if that is more.
_MOST_SHIFTED = 0.03
# Blurs, in a patch's pixels. Finer detail is noise; coarser is the light, and the shape that all faces share.
_FINEST, _COARSEST, _CONTRAST_BLUR = 0.7, 1.6, 3.0
# Of a thing's left, right or upper half, since a passer-by may hide the rest. A face in front of it hides more.
_HALVES = np.s_[:, : -_SIDE // 2], np.s_[:, _SIDE // 2 :], np.s_[: -_SIDE // 2]
# A correlation. A photograph reaches 0.85 with itself in other light, and two people's faces rarely 0.75.
_SAME_THING = 0.8


@dataclass(frozen=True, eq=False)
class Patches:
    """Small grey pictures of some boxes, and where those lie."""

    squares: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))  # centre and side, in picture widths
    pixels: np.ndarray = field(default_factory=lambda: np.empty((0, _PATCH, _PATCH), np.uint8))

    @classmethod
    def of(cls, bgr: np.ndarray, boxes: np.ndarray) -> "Patches":
        squares, pixels = squares_of(boxes), np.empty((len(boxes), _PATCH, _PATCH), np.uint8)
        for index, square in enumerate(squares):
            scale = _SIDE / max(square[2], 1)
            matrix = np.column_stack([np.eye(2) * scale, _PATCH / 2 - scale * square[:2]])
            pixels[index] = cv2.cvtColor(cut(bgr, matrix, (_PATCH, _PATCH)), cv2.COLOR_BGR2GRAY)
        return cls(squares / bgr.shape[1], pixels)

    @classmethod
    def join(cls, parts: "list[Patches]") -> "Patches":
        every = [cls(), *parts]
        return cls(np.vstack([part.squares for part in every]), np.vstack([part.pixels for part in every]))

    def __len__(self) -> int:
        return len(self.squares)

    def __getitem__(self, chosen: np.ndarray | list[int]) -> "Patches":
        return Patches(self.squares[chosen], self.pixels[chosen])

    def each(self) -> "list[Patches]":
        return [self[[index]] for index in range(len(self))]

    def near(self, seen: "Patches") -> np.ndarray:
        """(len(self), len(seen)): which lie in the same place, at much the same size."""
        sides = self.squares[:, 2:]
        distances = np.linalg.norm(seen.squares[:, :2] - self.squares[:, None, :2], axis=2)
        resized = np.maximum(seen.squares[:, 2] / sides, sides / np.maximum(seen.squares[:, 2], 1e-9))
        return (distances <= np.maximum(sides, _MOST_SHIFTED)) & (resized < _MOST_RESIZED)

    def recognise(self, seen: "Patches") -> np.ndarray:
        """Which of the `seen` patches show one of these things, in its place."""
        found = np.zeros(len(seen), bool)
        for known, index in np.argwhere(self.near(seen)):
            size = seen.squares[index, 2] / self.squares[known, 2]
            found[index] = found[index] or _correlation(self.pixels[known], seen.pixels[index], size) >= _SAME_THING
        return found

    @classmethod
    def read(cls, path: Path) -> "Patches":
        with reading_arrays(path, _LARGEST_MIB, "list of places") as arrays:
            squares, pixels = arrays["squares"].astype(float), arrays["pixels"].astype(np.uint8)
            if (squares.shape, pixels.shape) != ((len(pixels), 3), (len(pixels), _PATCH, _PATCH)):
                raise ValueError("its arrays do not fit together")
            if not (np.isfinite(squares).all() and (squares[:, 2] > 0).all()):
                raise ValueError("it holds a place without a size")
        return cls(squares, pixels)

    def write(self, path: Path) -> None:
        np.savez(path, squares=self.squares, pixels=self.pixels)


def _correlation(known: np.ndarray, seen: np.ndarray, size: float) -> float:
    """Of the best half of the middle of `known` with the best spot in `seen`, whose box was `size` times as large."""
    margin = (_PATCH - _SIDE) // 2
    thing = _detail(known)[margin:-margin, margin:-margin]
    window = _detail(cv2.resize(seen, None, fx=size, fy=size, interpolation=cv2.INTER_CUBIC))
    return max(float(cv2.matchTemplate(window[half], thing[half], cv2.TM_CCOEFF_NORMED).max()) for half in _HALVES)


def _detail(grey: np.ndarray) -> np.ndarray:
    """At an even contrast, so that one strong edge cannot make two things alike."""
    levels = grey.astype(np.float32)
    detail = cv2.GaussianBlur(levels, (0, 0), _FINEST) - cv2.GaussianBlur(levels, (0, 0), _COARSEST)
    power = detail**2
    return detail / np.sqrt(cv2.GaussianBlur(power, (0, 0), _CONTRAST_BLUR) + 0.1 * power.mean() + 1e-3)
