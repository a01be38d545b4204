"""Everything that is remembered about one camera."""

import time
from dataclasses import dataclass, replace

from orguard.alarm import Alarm, Event, Track
from orguard.alarm.zones import Zones
from orguard.config import Config
from orguard.detection import Detections, Detector
from orguard.monitor.scanning import FrameScanner
from orguard.video import Frame, Outage
from orguard.video.health import FROZEN_S, Health

# Most tracks lost for longer are stray detections. A face that does come back moves, or meets a full scan.
RESCAN_LOST_S = 1.0


@dataclass(frozen=True)
class Sighting:
    """`detections` is None where nothing could be seen, which is not the same as seeing nobody."""

    news: Frame | Outage
    fault: str | None
    detections: Detections | None = None


class Monitor:
    """Give `update` whatever a source yields. `detections` are those of the latest frame, within the `zones`."""

    def __init__(
        self, camera: str, detector: Detector, config: Config | None = None, frozen_s: float = FROZEN_S
    ) -> None:
        config = config or Config()
        self.camera = camera
        self.zones = Zones()
        self.detections = Detections.empty()
        self.fault: str | None = None
        self._detector = detector
        self._alarm = Alarm(config.alarm_for(detector.operating_point))
        self._scanner = FrameScanner(camera, detector, config.motion)
        self._frozen_s = frozen_s
        self._health = Health(frozen_s)
        self._latest: Frame | Outage | None = None
        self._frames = self._alarms_raised = 0
        self._started = self._updated = 0.0

    @property
    def alarms(self) -> list[Track]:
        """The people who are in alarm now."""
        return [track for track in self._alarm.tracks if track.evidence.alarmed]

    def update(self, news: Frame | Outage) -> list[Event]:
        return self.conclude(self.examine(news))

    def examine(self, news: Frame | Outage) -> Sighting:
        """The slow half of `update`. It changes nothing that others read, so it needs no lock."""
        if isinstance(news, Outage):
            self._health = Health(self._frozen_s)
            return Sighting(news, news.reason)
        if not self._frames:
            self._started = time.perf_counter()
        self._health.update(news)
        if problem := self._health.fault or self._health.problem:
            # A camera that comes back covered has not recovered.
            return Sighting(news, problem if self.fault else self._health.fault)
        return Sighting(news, None, self._detect(news))

    def conclude(self, sighting: Sighting) -> list[Event]:
        news, events = sighting.news, []
        if bool(sighting.fault) != bool(self.fault):
            events.append(Event("fault" if sighting.fault else "recovered", news.time, reason=sighting.fault))
        self.fault, self._latest, self.detections = sighting.fault, news, sighting.detections or Detections.empty()
        if sighting.detections is not None:
            events += self._alarm.update(sighting.detections, news.time)
        if isinstance(news, Frame):
            self._frames, self._updated = self._frames + 1, time.perf_counter()
        self._alarms_raised += sum(event.event == "alarm" for event in events)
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

    def _detect(self, frame: Frame) -> Detections:
        followed = [
            track.box for track in self._alarm.tracks if track.evidence.alarmed or track.unseen_s <= RESCAN_LOST_S
        ]
        # Only a real scan is a recovery. A broken detector would seem to work on every frame without movement.
        found = self._detector.decide(self._scanner.candidates(frame, followed, whole=bool(self.fault)))
        return self.zones.select(found, *frame.bgr.shape[1::-1])
