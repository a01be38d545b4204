"""Which parts of a frame are worth scanning."""

import math
from collections.abc import Sequence

import numpy as np

from orguard.alarm.events import Box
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


class ScanPlanner:
    """Motion alone would lose anyone who keeps still, so tracked faces are added, and at times the whole frame."""

    def __init__(self, settings: MotionSettings) -> None:
        self._settings = settings
        self._motion = MotionFinder(settings.threshold)
        self._shape: tuple[int, ...] = ()
        self._opened_s = self._full_scan_s = self._scan_s = -math.inf

    def plan(self, frame: Frame, followed: Sequence[Box]) -> np.ndarray | None:
        """Regions (n, 4) that do not overlap, perhaps none; or None for the whole frame."""
        if frame.bgr.shape != self._shape or frame.time < self._full_scan_s:
            self._shape, self._opened_s = frame.bgr.shape, frame.time
        # Rounded, so that a scan is not put off for a frame by the error in a difference of timestamps.
        overdue = round(frame.time - self._full_scan_s, 3) >= self._settings.full_scan_s
        whole = overdue or frame.time - self._opened_s < OPENING_S
        if not (whole or followed or round(frame.time - self._scan_s, 3) >= IDLE_SCAN_S):
            return np.empty((0, 4), np.int64)
        self._scan_s, moving = frame.time, self._motion.update(frame)
        if not whole and len(moving) <= TOO_MANY_BOXES:
            height, width = self._shape[:2]
            regions = _cover(moving, np.array(followed).reshape(-1, 4), width, height)
            if box_areas(regions).sum() <= MOST_OF_THE_FRAME * width * height:
                return regions
        self._full_scan_s = frame.time
        return None


def _cover(moving: np.ndarray, faces: np.ndarray, width: int, height: int) -> np.ndarray:
    outward = np.array([-1, -1, 1, 1])
    padded = np.vstack(
        [
            moving + outward * MOTION_MARGIN * max(width, height),
            faces + outward * TRACK_MARGIN * (faces[:, 2:] - faces[:, :2]).max(1, keepdims=True),
        ]
    )
    boxes = padded.clip(0, [width, height, width, height]).round().astype(np.int64)
    return merge_overlapping(boxes[box_areas(boxes) > 0])


def merge_overlapping(boxes: np.ndarray) -> np.ndarray:
    """Replace boxes that overlap by the box around them, until none do."""
    merged = boxes[:0]
    for box in boxes:
        while (touched := box_intersections(box[None], merged)[0] > 0).any():
            group = np.vstack([merged[touched], box])
            box, merged = np.hstack([group[:, :2].min(0), group[:, 2:].max(0)]), merged[~touched]
        merged = np.vstack([merged, box])
    return merged
