"""The alarm for everyone in one camera's view."""

from orguard.alarm.events import Event
from orguard.alarm.policy import AlarmSettings
from orguard.alarm.track import Track
from orguard.alarm.tracker import Tracker
from orguard.detection import Detections, Label

# A frame stands for the time since the one before it. Past these limits the camera was stalled, not slow.
USUAL_FRAME_S = 0.25
LONGEST_FRAME_S = 1.0


class Alarm:
    """Give `update` every frame's detections, none included. Time without frames neither raises nor clears."""

    def __init__(self, settings: AlarmSettings | None = None) -> None:
        self.settings = settings or AlarmSettings()
        self._tracker = Tracker(self.settings)
        self._last_time_s: float | None = None
        self._last_gap_s = 0.0

    @property
    def tracks(self) -> list[Track]:
        return self._tracker.tracks

    def update(self, detections: Detections, time_s: float) -> list[Event]:
        events = [
            Event("cleared", time_s, track=gone.id, label=gone.evidence.usual_bare_label, box=gone.box, reason="left")
            for gone in self._tracker.update(detections, self._frame_length(time_s))
            if gone.evidence.alarmed
        ]
        for track in self.tracks:
            if not track.evidence.settle(self.settings):
                continue
            if track.evidence.alarmed:
                label = track.evidence.usual_bare_label
                events.append(Event("alarm", time_s, track=track.id, label=label, box=track.box))
            else:
                events.append(
                    Event("cleared", time_s, track=track.id, label=Label.MASK, box=track.box, reason="masked")
                )
        return events

    def _frame_length(self, time_s: float) -> float:
        gap_s = 0.0 if self._last_time_s is None else max(0.0, time_s - self._last_time_s)
        length_s = min(gap_s, max(USUAL_FRAME_S, 2 * self._last_gap_s), LONGEST_FRAME_S)
        self._last_time_s, self._last_gap_s = time_s, gap_s
        return length_s
