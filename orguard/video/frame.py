"""What a source yields. Times are in seconds into the source; only live sources know the UTC time."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np


@dataclass(frozen=True, eq=False)
class Frame:
    """An 8-bit BGR picture. `index` counts from 0, and skips the frames that a live source dropped."""

    bgr: np.ndarray
    time: float
    index: int
    utc: datetime | None = None


@dataclass(frozen=True)
class Outage:
    """There is no picture. A source repeats this for as long as it is true."""

    time: float
    reason: str
    utc: datetime | None = None
    # Nothing has failed outright: the camera may only be slow to open.
    pending: bool = False
