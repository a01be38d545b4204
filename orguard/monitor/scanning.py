"""One camera's use of a detector: where it looks in each frame, and what it remembers between frames."""

import math
from collections.abc import Sequence

import numpy as np

from orguard.alarm.events import Box
from orguard.config import MotionSettings
from orguard.detection import Detections, Detector, ScoredFaces
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.confirm.follower import HeadFollower
from orguard.detectors.deep.views import scaled
from orguard.light import Lighting
from orguard.monitor.regions import LARGEST_SCAN, ScanPlanner
from orguard.video import Frame

# With a confirmer, frames are looked at about five times a second. Those between get the last answer.
LOOK_EVERY_S = 0.16
# A frame of more than LARGEST_SCAN pixels is scanned whole at this scale, and one band at a time at its own.
_COARSE_SCALE = 0.25
_BAND_OVERLAP = 120  # pixels: a face that is too large for this is large enough at the coarse scale


class FrameScanner:
    def __init__(self, camera: str, detector: Detector, motion: MotionSettings) -> None:
        self._detector = detector
        self._follower = HeadFollower(detector.confirmer) if isinstance(detector, ConfirmedDetector) else None
        self._planner = ScanPlanner(motion, rationed=self._follower is not None) if motion.enabled else None
        self._lighting = Lighting(camera)
        self._looked_s, self._shape, self._answer = -math.inf, (0, 0), Detections.empty()
        self._bands_scanned = 0

    def candidates(self, frame: Frame, followed: Sequence[Box], whole: bool = False) -> Detections:
        """Every possible face, however low its score. The `followed` boxes are searched even if nothing moves there."""
        expected = np.array(followed, float).reshape(-1, 4)
        if not self._follower:
            # A face that the picture's edge cuts is found only narrowly, and a region's pyramid can lose it.
            cut = (expected[:, :2] < 1).any() or (expected[:, 2:] > np.subtract(frame.bgr.shape[1::-1], 1)).any()
            regions = self._regions(frame, expected, whole or bool(cut))
            if regions is not None and not len(regions):
                return Detections.empty()
            return self._detector.candidates(frame.bgr, regions, self._lighting.use_hue(frame.bgr, frame.time))
        if whole or not 0 <= frame.time - self._looked_s < LOOK_EVERY_S or frame.bgr.shape[:2] != self._shape:
            regions = self._regions(frame, self._follower.follow(frame.bgr, frame.time, expected), whole)
            if regions is None or len(regions):
                self._follower.admit(self._proposals(frame, regions), whole=regions is None)
            self._looked_s, self._shape, self._answer = frame.time, frame.bgr.shape[:2], self._follower.detections()
        return self._answer

    def _regions(self, frame: Frame, faces: np.ndarray, whole: bool) -> np.ndarray | None:
        regions = self._planner.plan(frame, faces) if self._planner else None
        return None if whole else regions

    def _proposals(self, frame: Frame, regions: np.ndarray | None) -> ScoredFaces:
        bgr, use_hue = frame.bgr, self._lighting.use_hue(frame.bgr, frame.time)
        height, width = bgr.shape[:2]
        bands = math.ceil(height * width / LARGEST_SCAN)
        if regions is not None or bands == 1 or not self._planner:
            return self._detector.proposals(bgr, regions, use_hue)
        band, self._bands_scanned = self._bands_scanned % bands, self._bands_scanned + 1
        top, bottom = height * band // bands, height * (band + 1) // bands + _BAND_OVERLAP
        small = self._detector.proposals(bgr[top:bottom], None, use_hue)
        large = self._detector.proposals(scaled(bgr, _COARSE_SCALE), None, use_hue)
        boxes = np.vstack([small.boxes + np.array([0, top, 0, top]), large.boxes / _COARSE_SCALE])
        return ScoredFaces(boxes, np.vstack([small.scores, large.scores])).distinct()
