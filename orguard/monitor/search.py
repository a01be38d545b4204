"""When, and in which parts of a frame, to search for new heads."""

import math

import numpy as np

from orguard.config import MotionSettings
from orguard.detection import box_areas, box_intersections
from orguard.video.motion import MotionFinder

# The pause after a search grows with the area searched, up to LONGEST_PAUSE_S for the whole frame.
# That is within the usual hold time, so the pause makes no alarm late.
SHORTEST_PAUSE_S, LONGEST_PAUSE_S = 0.3, 1.15
# A face is found only if it lies wholly inside a region, and a blob may be just its moving edge.
MOTION_MARGIN = 0.04  # of the frame's longer side
# Past either of these, one search of everything is cheaper.
MOST_OF_THE_FRAME, TOO_MANY_BLOBS = 0.75, 200
_OUTWARD = np.array([-1, -1, 1, 1])


class SearchPlanner:
    """What MOG2 sees moving is searched as often as its area allows, and the whole frame every `full_scan_s`."""

    def __init__(self, settings: MotionSettings) -> None:
        self._settings = settings
        self._motion = MotionFinder(settings.threshold)
        self.restart()

    def restart(self) -> None:
        """Search the whole of the next frame."""
        self._search_at = self._full_scan_at = -math.inf

    def plan(self, bgr: np.ndarray, now: float) -> np.ndarray | None:
        """Regions (n, 4) that do not overlap, perhaps none; or None for the whole frame."""
        if not self._settings.enabled:
            return None
        # Rounded, so that a search is not put off for a frame by the error in a sum of frame intervals.
        if round(now - min(self._search_at, self._full_scan_at), 3) < 0:
            return np.empty((0, 4))
        blobs, (height, width) = self._motion.update(bgr), bgr.shape[:2]
        if round(now - self._full_scan_at, 3) < 0 and len(blobs) <= TOO_MANY_BLOBS:
            regions = regions_around(blobs, MOTION_MARGIN * max(width, height), width, height)
            if (share := box_areas(regions).sum() / (width * height)) <= MOST_OF_THE_FRAME:
                self._search_at = now + max(SHORTEST_PAUSE_S, share * LONGEST_PAUSE_S)
                return regions
        self._search_at, self._full_scan_at = now + LONGEST_PAUSE_S, now + self._settings.full_scan_s
        return None


def regions_around(boxes: np.ndarray, margins: np.ndarray | float, width: int, height: int) -> np.ndarray:
    """Regions within the frame that do not overlap, and cover the boxes with their margins."""
    padded = (boxes + _OUTWARD * margins).clip(0, [width, height, width, height]).round().astype(np.int64)
    return merge_overlapping(padded[box_areas(padded) > 0])


def merge_overlapping(boxes: np.ndarray) -> np.ndarray:
    """Replace boxes that overlap by the box around them, until none do. No box may be empty."""
    while (touching := box_intersections(boxes, boxes) > 0).sum() > len(boxes):
        # With the far corners negated, the box around a group is its minimum.
        grown = np.where(touching[..., None], boxes * -_OUTWARD, np.iinfo(np.int32).max).min(1) * -_OUTWARD
        boxes = np.array(sorted(set(map(tuple, grown.tolist()))))
    return boxes
