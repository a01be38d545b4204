"""What a source yields."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Frame:
    """An 8-bit BGR picture, its time in seconds into the source, and its number from 0."""

    bgr: np.ndarray
    time: float
    index: int


@dataclass(frozen=True)
class Outage:
    """A live source has no picture. It is repeated while that lasts, so that the reader is never kept waiting."""

    time: float
    reason: str
