"""The colour filters of Nieto-Rodríguez et al. (2015), section 2.2: where a window must and must not show skin."""

from enum import StrEnum
from typing import Annotated, Literal, Self

import numpy as np
from numba import njit
from pydantic import Field, model_validator

from orguard.detection import Label
from orguard.detectors.classical.skin import SkinRange
from orguard.detectors.classical.squares import WINDOW, WINDOW_CONTEXT, Cropper
from orguard.files.documents import Document

Edge = Annotated[int, Field(ge=0, le=WINDOW)]
_CUT_AT_ONCE = 4096  # a weak cascade can give millions of hits


class Feature(StrEnum):
    RATIO = "ratio"  # skin pixels above the rectangle's split row, over those below it
    OVERALL = "overall"  # the share of skin in a rectangle anywhere in the window
    UPPER = "upper"  # the same, for a rectangle in the window's upper half
    LOWER = "lower"  # the same, in its lower half

    def measure(self, upper: np.ndarray, lower: np.ndarray, area: int) -> np.ndarray:
        """From the counts of skin pixels in a rectangle's two parts. A lower part without any counts as having one."""
        return upper / np.maximum(lower, 1) if self is Feature.RATIO else (upper + lower) / area


class ColourStage(Document):
    """A threshold on one feature of a rectangle. `right` and `bottom` lie just outside it."""

    feature: Feature
    left: Edge
    top: Edge
    right: Edge
    bottom: Edge
    split: Edge | None = None  # the first row of the lower part; only a ratio has one
    passing: Literal["at least", "at most"]
    threshold: float

    @model_validator(mode="after")
    def _check_rectangle(self) -> Self:
        if self.left >= self.right or self.top >= self.bottom:
            raise ValueError("the rectangle is empty")
        if self.split not in (range(self.top + 1, self.bottom) if self.feature is Feature.RATIO else [None]):
            raise ValueError("a ratio needs a split between top and bottom, and no other feature has one")
        return self

    def passes(self, integrals: np.ndarray) -> np.ndarray:
        """For each window of `skin_integrals`."""
        skin_above = integrals[:, :, self.right] - integrals[:, :, self.left]
        split = self.split or self.bottom
        values = self.feature.measure(
            skin_above[:, split] - skin_above[:, self.top],
            skin_above[:, self.bottom] - skin_above[:, split],
            (self.right - self.left) * (self.bottom - self.top),
        )
        return values >= self.threshold if self.passing == "at least" else values <= self.threshold

    def describe(self) -> str:
        columns = f"columns {self.left}-{self.right - 1}"
        if self.feature is Feature.RATIO and self.split:
            rows = f"rows {self.top}-{self.split - 1} over skin in rows {self.split}-{self.bottom - 1}"
            return f"skin in {rows}, {columns}, is {self.passing} {self.threshold:.2f}"
        return f"{self.passing} {self.threshold:.1%} skin in rows {self.top}-{self.bottom - 1}, {columns}"


class ColourFilters(Document):
    skin: SkinRange
    face: ColourStage
    # Fewer than four stages when the earlier ones left nothing to reject.
    mask: tuple[ColourStage, ...] = Field(max_length=len(Feature))

    def passes(self, windows: np.ndarray, label: Label) -> np.ndarray:
        """Which of (n, 20, 20, 3) BGR windows have the colours of `label`. The paper has no filter for `INCORRECT`."""
        integrals = skin_integrals(windows, self.skin)
        passed = np.ones(len(windows), bool)
        for stage in {Label.NO_MASK: (self.face,), Label.MASK: self.mask}.get(label, ()):
            passed &= stage.passes(integrals)
        return passed

    def keep(self, cropper: Cropper, squares: np.ndarray, label: Label) -> np.ndarray:
        """Those of a picture's squares that have the colours of `label`."""
        parts = np.array_split(squares, 1 + len(squares) // _CUT_AT_ONCE)
        return np.concatenate([part[self.passes(cropper.cut(part, WINDOW, WINDOW_CONTEXT), label)] for part in parts])

    def describe(self) -> list[str]:
        return [
            f"Skin hue: {self.skin.start_deg} to {self.skin.end_deg} degrees",
            f"Face filter: {self.face.describe()}",
            *(
                f"Mask filter, stage {number} ({stage.feature}): {stage.describe()}"
                for number, stage in enumerate(self.mask, 1)
            ),
        ]


def skin_integrals(windows: np.ndarray, skin: SkinRange) -> np.ndarray:
    """(n, 21, 21): the count of skin pixels above and left of each pixel corner, in each window."""
    if windows.shape[1:] != (WINDOW, WINDOW, 3):
        raise ValueError(f"expected (n, {WINDOW}, {WINDOW}, 3) windows, not {windows.shape}")
    return _integrals(skin.mask(windows))


@njit(cache=True, nogil=True)
def _integrals(masks: np.ndarray) -> np.ndarray:
    integrals = np.zeros((len(masks), WINDOW + 1, WINDOW + 1), np.int16)
    for window in range(len(masks)):
        for y in range(WINDOW):
            in_row = 0
            for x in range(WINDOW):
                in_row += masks[window, y, x]
                integrals[window, y + 1, x + 1] = integrals[window, y, x + 1] + in_row
    return integrals
