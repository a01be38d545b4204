"""Which parts of a frame are worth scanning."""

import math

import numpy as np

from orguard.config import MotionSettings
from orguard.detection import box_areas, box_intersections
from orguard.video import Frame
from orguard.video.motion import MotionFinder

# A face is found only if it lies wholly inside a region, and a blob may be just its moving edge.
MOTION_MARGIN = 0.04  # of the frame's longer side
TRACK_MARGIN = 0.6  # of the face's longer side
# A still face that the detector finds only now and then gets several chances at the start.
OPENING_S = 0.5
# While nobody is being followed, movement is looked for only this often. It delays a first sighting by as much.
IDLE_SCAN_S = 0.2
# Past either of these, one scan of everything is cheaper.
MOST_OF_THE_FRAME = 0.75
TOO_MANY_BOXES = 200
# A rationed search covers one frame's area in RATION_S, and may save up for SAVED_S.
RATION_S, SAVED_S = 5.0, 3.0
LEAST_SHARE = 0.15  # of the frame: what any search costs, however small
LARGEST_SCAN = 2_100_000  # pixels at once: a 1080p frame
_OUTWARD = np.array([-1, -1, 1, 1])


class ScanPlanner:
    """Motion alone would lose anyone who keeps still, so tracked faces are added, and at times the whole frame.

    Where known faces are followed by other means, the search of what moves is `rationed`: a small region is searched
    at once, and a room in which everything moves waits for the next full scan.
    """

    def __init__(self, settings: MotionSettings, rationed: bool = False) -> None:
        self._settings, self._rationed = settings, rationed
        self._motion = MotionFinder(settings.threshold)
        self._shape: tuple[int, ...] = ()
        self._opened_s = self._full_scan_s = self._scan_s = self._search_s = -math.inf
        self._too_busy = False  # to search what moves before the next full scan

    def plan(self, frame: Frame, faces: np.ndarray) -> np.ndarray | None:
        """Regions (n, 4) that do not overlap and cover `faces`, perhaps none; or None for the whole frame."""
        if frame.bgr.shape != self._shape or frame.time < self._full_scan_s:
            self._shape, self._opened_s, self._search_s = frame.bgr.shape, frame.time, -math.inf
        # Rounded, so that a scan is not put off for a frame by the error in a difference of timestamps.
        overdue = round(frame.time - self._full_scan_s, 3) >= self._settings.full_scan_s
        whole = overdue or frame.time - self._opened_s < OPENING_S
        if not (whole or len(faces) or self._rationed or round(frame.time - self._scan_s, 3) >= IDLE_SCAN_S):
            return np.empty((0, 4), np.int64)
        self._too_busy &= not whole
        self._scan_s, moving = frame.time, np.empty((0, 4)) if self._too_busy else self._motion.update(frame)
        if not whole and (regions := self._partial(moving, faces, frame.time)) is not None:
            return regions
        self._full_scan_s = frame.time
        return None

    def _partial(self, moving: np.ndarray, faces: np.ndarray, time_s: float) -> np.ndarray | None:
        height, width = self._shape[:2]
        regions = _cover(moving, faces, width, height) if len(moving) <= TOO_MANY_BOXES else None
        area = width * height if regions is None else box_areas(regions).sum()
        if self._rationed and len(moving):
            share = max(area / min(width * height, LARGEST_SCAN), LEAST_SHARE)
            ready_s = max(self._search_s, time_s - SAVED_S) + RATION_S * share
            self._too_busy = ready_s > time_s
            if self._too_busy:
                return _cover(moving[:0], faces, width, height)
            self._search_s = ready_s
        return regions if area <= MOST_OF_THE_FRAME * width * height else None


def _cover(moving: np.ndarray, faces: np.ndarray, width: int, height: int) -> np.ndarray:
    padded = np.vstack(
        [
            moving + _OUTWARD * MOTION_MARGIN * max(width, height),
            faces + _OUTWARD * TRACK_MARGIN * (faces[:, 2:] - faces[:, :2]).max(1, keepdims=True),
        ]
    )
    boxes = padded.clip(0, [width, height, width, height]).round().astype(np.int64)
    return merge_overlapping(boxes[box_areas(boxes) > 0])


def merge_overlapping(boxes: np.ndarray) -> np.ndarray:
    """Replace boxes that overlap by the box around them, until none do. No box may be empty."""
    while (touching := box_intersections(boxes, boxes) > 0).sum() > len(boxes):
        # With the far corners negated, the box around a group is its minimum.
        grown = np.where(touching[..., None], boxes * -_OUTWARD, np.iinfo(np.int32).max).min(1) * -_OUTWARD
        boxes = np.array(sorted(set(map(tuple, grown.tolist()))))
    return boxes
