"""What a source yields. Times are in seconds into the source; only live sources know the UTC time."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import datetime

import cv2
import numpy as np

# For a source that does not state its own rate.
ASSUMED_FPS = 25.0


@dataclass(frozen=True, eq=False)
class Frame:
    """An 8-bit BGR picture. `index` counts from 0, and skips the frames that a live source dropped."""

    bgr: np.ndarray
    time: float
    index: int
    utc: datetime | None = None
    # Where a codec sends only changes: `sample_pixels` of its latest key frame, the same object until the next one.
    keyframe: np.ndarray | None = None
    # The share of the frames since the one before, itself included, in which the decoder had to patch up a loss.
    damage: float = 0.0
    # The frames before it were passed over on purpose.
    thinned: bool = False


@dataclass(frozen=True)
class Outage:
    """There is no picture. A source repeats this for as long as it is true."""

    time: float
    reason: str
    utc: datetime | None = None
    # Nothing has failed outright: the camera may only be slow to open.
    pending: bool = False


class Demand:
    """What is wanted of a live source. Unless a subclass says otherwise, that is every frame, decoded at once."""

    def wants(self, keyframe: bool, gap_s: float) -> bool:
        """Asked as each frame comes, `gap_s` after the last that was wanted. A key frame needs no other decoded."""
        return True

    def decoding(self) -> AbstractContextManager[object]:
        """Held while a frame is decoded. The newest one is chosen only once this is entered."""
        return nullcontext()


EVERY_FRAME = Demand()


def sample_pixels(picture: np.ndarray) -> np.ndarray:
    """160 x 60 of a picture's pixels, with their noise."""
    return cv2.resize(picture, (160, 60), interpolation=cv2.INTER_NEAREST)
