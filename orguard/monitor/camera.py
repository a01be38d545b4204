"""Everything that is remembered about one camera."""

import time
from dataclasses import replace

from orguard.alarm import Alarm, Event, Track
from orguard.config import Config
from orguard.detection import Detections, Detector
from orguard.monitor.regions import ScanPlanner
from orguard.video import Frame, Outage
from orguard.video.lighting import Lighting


class Monitor:
    """Give `update` whatever a source yields. `detections` are those of the latest frame."""

    def __init__(self, camera: str, detector: Detector, config: Config | None = None) -> None:
        config = config or Config()
        self.camera = camera
        self.detections = Detections.empty()
        self.blind = False
        self._detector = detector
        self._alarm = Alarm(config.alarm_for(detector.operating_point))
        self._planner = ScanPlanner(config.motion) if config.motion.enabled else None
        self._lighting = Lighting(camera)
        self._latest: Frame | Outage | None = None
        self._frames = self._alarms_raised = 0
        self._started = self._updated = 0.0

    @property
    def alarms(self) -> list[Track]:
        """The people who are in alarm now."""
        return [track for track in self._alarm.tracks if track.evidence.alarmed]

    def update(self, news: Frame | Outage) -> list[Event]:
        if isinstance(news, Outage):
            events = [] if self.blind else [Event("fault", news.time, reason=news.reason)]
            self.detections = Detections.empty()
        else:
            events = [Event("recovered", news.time)] if self.blind else []
            events += self._watch(news)
        self.blind, self._latest = isinstance(news, Outage), news
        return [replace(event, camera=self.camera, utc=news.utc) for event in events]

    def summary(self) -> Event:
        """`fps` is frames analysed a second of real time, from the first frame on, decoding included."""
        return Event(
            "summary",
            self._latest.time if self._latest else 0.0,
            self.camera,
            self._latest.utc if self._latest else None,
            frames=self._frames,
            fps=self._frames / (self._updated - self._started) if self._frames else 0.0,
            alarms=self._alarms_raised,
        )

    def _watch(self, frame: Frame) -> list[Event]:
        if not self._frames:
            self._started = time.perf_counter()
        use_hue = self._lighting.use_hue(frame)
        regions = self._planner.plan(frame, self._alarm.tracks) if self._planner else None
        if regions is None or len(regions):
            self.detections = self._detector.decide(self._detector.candidates(frame.bgr, regions, use_hue))
        else:
            self.detections = Detections.empty()
        events = self._alarm.update(self.detections, frame.time)
        self._alarms_raised += sum(event.event == "alarm" for event in events)
        self._updated = time.perf_counter()
        self._frames += 1
        return events
