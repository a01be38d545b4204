"""One camera's use of a detector: where it looks in each frame, and what it remembers between frames."""

from collections.abc import Sequence

from orguard.alarm.events import Box
from orguard.config import MotionSettings
from orguard.detection import Detections, Detector
from orguard.light import Lighting
from orguard.monitor.regions import ScanPlanner
from orguard.video import Frame


class FrameScanner:
    def __init__(self, camera: str, detector: Detector, motion: MotionSettings) -> None:
        self._detector = detector
        self._planner = ScanPlanner(motion) if motion.enabled else None
        self._lighting = Lighting(camera)

    def candidates(self, frame: Frame, followed: Sequence[Box], whole: bool = False) -> Detections:
        """Every possible face, however low its score. The `followed` boxes are searched even if nothing moves there."""
        regions = self._planner.plan(frame, followed) if self._planner else None
        if whole:
            regions = None
        elif regions is not None and not len(regions):
            return Detections.empty()
        return self._detector.candidates(frame.bgr, regions, self._lighting.use_hue(frame.bgr, frame.time))
