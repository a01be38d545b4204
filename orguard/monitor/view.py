"""A room's latest picture, with what was found in it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from orguard.alarm import Track
from orguard.alarm.zones import Zones
from orguard.detection import Detections
from orguard.draw import annotate, hide_ignored, mark_fault, outline_zones, to_jpeg
from orguard.video import Frame


@dataclass(frozen=True)
class View:
    frame: Frame
    detections: Detections
    alarms: list[Track]
    zones: Zones
    fault: str | None

    def draw(self, with_zones: bool = True) -> np.ndarray:
        canvas = annotate(self.frame.bgr, self.detections, self.alarms)
        if with_zones:
            outline_zones(canvas, self.zones)
        if self.fault:
            mark_fault(canvas, self.fault)
        return canvas

    @cached_property
    def jpeg(self) -> bytes:
        """Made once, however many dashboards ask. They draw the zones themselves."""
        return to_jpeg(self.draw(with_zones=False))

    def snapshot(self) -> bytes:
        """A JPEG that is fit to keep."""
        return to_jpeg(annotate(hide_ignored(self.frame.bgr, self.zones), self.detections, self.alarms))
