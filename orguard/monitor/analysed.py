"""A camera's frame, with what was found in it."""

from dataclasses import dataclass

import numpy as np

from orguard.alarm import Track
from orguard.alarm.zones import Zones
from orguard.detection import Detections
from orguard.draw import annotate, hide_heads, hide_ignored, mark_fault, outline_zones, shrink, to_jpeg
from orguard.video import Frame


@dataclass(frozen=True)
class AnalysedFrame:
    """`alarms` are the tracks in alarm. `hidden` are the faces that may be patients', and `patients` those that are."""

    frame: Frame
    detections: Detections
    alarms: list[Track]
    hidden: np.ndarray
    patients: np.ndarray
    zones: Zones
    fault: str | None
    view_in_doubt: bool

    def blanked(self, width: int | None = None) -> np.ndarray:
        """A copy, at most `width` wide, without the ignore zones and patients' heads. Only this is served or stored."""
        bgr = shrink(self.frame.bgr, width) if width else self.frame.bgr
        canvas = hide_ignored(bgr, self.zones)
        hide_heads(canvas, self.hidden * (bgr.shape[1] / self.frame.bgr.shape[1]))
        return canvas

    def draw(self) -> np.ndarray:
        """The whole picture, annotated, for the window and the video that `run` was asked for."""
        canvas = annotate(self.frame.bgr, self.detections, self.alarms)
        outline_zones(canvas, self.zones)
        if self.fault:
            mark_fault(canvas, self.fault)
        return canvas

    def snapshot(self) -> bytes:
        """A blanked and annotated JPEG."""
        return to_jpeg(annotate(self.blanked(), self.detections, self.alarms))
