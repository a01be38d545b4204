"""A room's latest picture, with what was found in it, and when it is too private to show or keep."""

from dataclasses import dataclass

import numpy as np

from orguard.alarm import Track
from orguard.alarm.arming import Mode
from orguard.alarm.zones import Zones
from orguard.detection import Detections
from orguard.draw import annotate, hide_ignored, mark_fault, outline_zones, to_jpeg
from orguard.video import Frame


def why_private(mode: Mode, view_changed: bool, zones: Zones) -> str | None:
    """Why a room's picture may be neither shown to viewers nor kept; None if it may, with the ignore zones blanked."""
    if mode != "armed":
        return f"No picture while {mode}"
    if view_changed and zones.ignore:
        return "No picture, since the ignore zones may have slipped. Zones shows the new view."
    return None


@dataclass(frozen=True)
class View:
    """One analysed frame. `alarms` are the tracks in alarm, as they were in it."""

    frame: Frame
    detections: Detections
    alarms: list[Track]
    zones: Zones
    fault: str | None

    def draw(self) -> np.ndarray:
        """The whole picture, annotated, for the window and the video that `run` was asked for."""
        canvas = annotate(self.frame.bgr, self.detections, self.alarms)
        outline_zones(canvas, self.zones)
        if self.fault:
            mark_fault(canvas, self.fault)
        return canvas

    def snapshot(self) -> bytes:
        """An annotated JPEG with the ignore zones blanked."""
        return to_jpeg(annotate(hide_ignored(self.frame.bgr, self.zones), self.detections, self.alarms))
