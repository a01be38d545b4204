"""One camera's frames, turned into alarms and faults."""

import time
from dataclasses import dataclass, field, replace

from orguard.alarm import Alarm, Event, Track
from orguard.alarm.arming import Rules
from orguard.alarm.events import Box
from orguard.config import CameraSettings, Config
from orguard.detection import Detections, Detector, Label, OperatingPoint, resolve_overlaps, same_face
from orguard.monitor.faults import Fault, FaultWatch
from orguard.monitor.scanning import FrameScanner
from orguard.video import Frame, Outage
from orguard.video.health import Health

# Most tracks lost for longer are stray detections. A face that does come back moves, or meets a full scan.
RESCAN_LOST_S = 1.0
# A candidate with this share of its label's threshold can keep a track alive.
WEAK_SHARE = 0.6


@dataclass(frozen=True)
class Sighting:
    """What one frame showed. `detections` is None if nothing could be seen, which is not the same as nobody."""

    news: Frame | Outage
    fault: Fault | None
    detections: Detections | None = None
    weak: Detections = field(default_factory=Detections.empty)
    candidates: Detections = field(default_factory=Detections.empty)  # at every score, in any zone


def split_by_score(
    detector: Detector, candidates: Detections, point: OperatingPoint | None = None
) -> tuple[Detections, Detections]:
    """The faces that reach the operating point, and the other faces that come near it."""
    sure = detector.decide(candidates, point)
    if len(sure) == len(candidates):
        return sure, candidates[:0]
    thresholds = (point or detector.operating_point).thresholds[candidates.labels]
    weak = candidates[(candidates.scores < thresholds) & (candidates.scores >= WEAK_SHARE * thresholds)]
    return sure, resolve_overlaps(weak[~same_face(weak.boxes, sure.boxes).any(1)])


class Monitor:
    """One camera's alarms and faults. Give `update` whatever a source yields.

    `detections` are those of the latest frame, within the `zones`.
    `settings` are the camera's own, `rules` those of a live room, and `usual_view` comes from an earlier `health`.
    """

    def __init__(
        self,
        camera: str,
        detector: Detector,
        config: Config | None = None,
        settings: CameraSettings | None = None,
        rules: Rules | None = None,
        usual_view: str | None = None,
    ) -> None:
        config, settings = config or Config(), settings or CameraSettings.of(camera)
        self.camera = camera
        self.zones = settings.zones
        self.alarm = Alarm(config.alarm_for(detector.operating_point, settings), rules)
        self.health = Health(settings.frozen_s, usual_view)
        self.detections = Detections.empty()
        self._detector = detector
        self._scanner = FrameScanner(camera, detector, config.motion)
        self._faults = FaultWatch(self.health)
        self._latest: Frame | Outage | None = None
        self._frames = self._alarms_raised = 0
        self._started = self._updated = 0.0

    @property
    def alarms(self) -> list[Track]:
        """The tracks of the people who are in alarm."""
        return [person.track for person in self.alarm.open]

    @property
    def trouble(self) -> Fault | None:
        return self._faults.fault

    @property
    def fault(self) -> str | None:
        return self.trouble.reason if self.trouble else None

    @property
    def alarm_pending(self) -> bool:
        """Whether someone is bare and has not yet raised an alarm."""
        return not self.alarm.paused and any(person.bare_now and not person.alarm for person in self.alarm.people)

    def update(self, news: Frame | Outage) -> list[Event]:
        return self.conclude(self.examine(news))

    def examine(self, news: Frame | Outage) -> Sighting:
        """The slow half of `update`. It changes nothing that others read, so it needs no lock."""
        if isinstance(news, Frame) and not self._frames:
            self._started = time.perf_counter()
        fault, searchable = self._faults.examine(news)
        if isinstance(news, Outage) or not searchable:
            return Sighting(news, fault)
        # Only a real scan is a recovery. A broken detector would seem to work on every frame without movement.
        candidates = self._scanner.candidates(news, self._followed(), whole=self._faults.blind)
        height, width = news.bgr.shape[:2]
        sure, weak = (self.zones.select(part, width, height) for part in split_by_score(self._detector, candidates))
        return Sighting(news, fault, sure, weak, candidates)

    def conclude(self, sighting: Sighting) -> list[Event]:
        news = sighting.news
        events = self._faults.conclude(sighting.fault, news.time)
        self._latest, self.detections = news, sighting.detections or Detections.empty()
        if sighting.detections is not None:
            events += self.alarm.update(sighting.detections, news.time, sighting.weak)
        if isinstance(news, Frame):
            self._frames, self._updated = self._frames + 1, time.perf_counter()
        self._alarms_raised += sum(event.event == "alarm" for event in events)
        return [replace(self.with_model(event), camera=self.camera, utc=news.utc) for event in events]

    def with_model(self, event: Event) -> Event:
        """The event; for an alarm or a start, with the detector, thresholds and hold time that are in use."""
        if event.event not in ("alarm", "started"):
            return event
        thresholds = dict(zip(map(str, Label), self._detector.operating_point.thresholds.tolist(), strict=True))
        identity = self._detector.identity or None
        return replace(event, detector=identity, thresholds=thresholds, hold_s=self.alarm.settings.hold_s)

    def summary(self) -> Event:
        """The last event of a run. `fps` is frames analysed a second of real time, decoding included."""
        return Event(
            "summary",
            self._latest.time if self._latest else 0.0,
            self.camera,
            self._latest.utc if self._latest else None,
            frames=self._frames,
            fps=self._frames / (self._updated - self._started) if self._frames else 0.0,
            alarms=self._alarms_raised,
        )

    def _followed(self) -> list[Box]:
        """The boxes to search even if nothing moves."""
        return [
            person.box
            for person in self.alarm.people
            if person.alarm or person.tally.bare_s or person.track.unseen_s <= RESCAN_LOST_S
        ]
