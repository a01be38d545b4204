"""One camera's frames, turned into alarms and faults."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from orguard.alarm import Alarm, Event, Track
from orguard.alarm.arming import Rules
from orguard.alarm.heads import ROUNDING_S, HeadList
from orguard.config import CameraSettings, Config
from orguard.detection import Detections, Detector, Label, Role
from orguard.monitor.faults import Fault, FaultWatch
from orguard.monitor.follower import Follower
from orguard.monitor.judges import boxes_of, judge_for
from orguard.monitor.roles import Roles
from orguard.video import Frame, Outage
from orguard.video.health import Health


@dataclass(frozen=True)
class Sighting:
    """What one frame showed. `tracks` is None if nothing could be seen, which is not the same as nobody."""

    frame: Frame | Outage
    fault: Fault | None
    tracks: Sequence[Track] | None = None
    frame_s: float = 0.0  # the time that the frame stands for

    @property
    def detections(self) -> Detections | None:
        """The faces of staff."""
        if self.tracks is None:
            return None
        faces = [each for each in self.tracks if each.label is not None and not each.dismissed]
        boxes, labels = [each.box for each in faces], [each.label for each in faces]
        return Detections(np.array(boxes), np.array([each.scores[each.label or 0] for each in faces]), np.array(labels))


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
        self.next_due_s = -math.inf  # the time into the source at which another frame is wanted
        self._detector = detector
        self._heads = HeadList(self.alarm.settings.clear_unseen_s, role=None)
        judge = judge_for(detector)
        self._follower = Follower(camera, judge, detector.operating_point, config.motion, self._heads)
        alarm_for_patients = config.rules_for(settings, live=False).alarm_for_patients
        self._roles = Roles(self._heads, judge.context, self.alarm.settings, alarm_for_patients)
        self._interval_s = 1 / config.analysis_fps
        self._faults = FaultWatch(self.health)
        self._latest: Frame | Outage | None = None
        self._frames = self._alarms_raised = 0
        self._started = self._updated = 0.0

    @property
    def alarms(self) -> list[Track]:
        """The tracks of the people who are in alarm."""
        return [person.track for person in self.alarm.open]

    @property
    def patients(self) -> np.ndarray:
        """The boxes (n, 4) of patients' faces, whether or not they may raise alarms."""
        return boxes_of([track for track in self.alarm.tracks if self._roles.is_patient(track.id)])

    @property
    def hidden(self) -> np.ndarray:
        """The boxes (n, 4) to blank in the latest frame: patients, and bare faces not yet known to be staff."""
        unknown = [person.track for person in self.alarm.people if person.bare_now and person.track.role is None]
        return np.vstack([boxes_of(unknown), self.patients])

    @property
    def trouble(self) -> Fault | None:
        return self._faults.fault

    @property
    def fault(self) -> str | None:
        return self.trouble.reason if self.trouble else None

    @property
    def alarm_pending(self) -> bool:
        """Whether an alarm is about to be raised or cleared: a face is bare without one, or masked with one."""
        seen = [person for person in self.alarm.people if person.track.label is not None and not person.track.dismissed]
        return not self.alarm.paused and any(person.bare_now != bool(person.alarm) for person in seen)

    def due(self, frame: Frame | Outage) -> bool:
        """The one rate gate: frames are analysed `analysis_fps` times a second, whatever the camera's rate."""
        return isinstance(frame, Outage) or not ROUNDING_S < self.next_due_s - frame.time < 2 * self._interval_s

    def update(self, frame: Frame | Outage) -> list[Event]:
        return self.conclude(self.examine(frame)) if self.due(frame) else []

    def examine(self, frame: Frame | Outage) -> Sighting:
        """The slow half of `update`, for what is `due`. It changes nothing that others read, so it needs no lock."""
        if isinstance(frame, Frame):
            self._started = self._started or time.perf_counter()
            # A frame that is a little late is made up for, so that waiting for the camera does not lower the rate.
            on_time = abs(frame.time - self.next_due_s) < 2 * self._interval_s
            self.next_due_s = (self.next_due_s if on_time else frame.time) + self._interval_s
        fault, searchable = self._faults.examine(frame, self.zones)
        if isinstance(frame, Outage) or not searchable:
            self._follower.restart()
            return Sighting(frame, fault)
        if self._faults.blind:
            # Force a search, or a broken detector would seem to have recovered on a frame that does not call it.
            self._follower.restart()
        self._follower.update(frame.bgr, frame.time, self.zones)
        self._roles.update(frame.bgr, frame.time, self.zones)
        return Sighting(frame, fault, self._heads.tracks(), self._heads.frame_s)

    def conclude(self, sighting: Sighting) -> list[Event]:
        frame = sighting.frame
        events = self._faults.conclude(sighting.fault, frame.time)
        self._latest, self.detections = frame, sighting.detections or Detections.empty()
        if sighting.tracks is not None:
            # A verdict may have come while the frame was examined.
            tracks = [each._replace(role=self._roles.verdict_on(each.id) or each.role) for each in sighting.tracks]
            events += self.alarm.advance(tracks, frame.time, sighting.frame_s)
        if isinstance(frame, Frame):
            self._frames, self._updated = self._frames + 1, time.perf_counter()
        self._alarms_raised += sum(event.event == "alarm" for event in events)
        return [replace(self.with_model(event), camera=self.camera, utc=frame.utc) for event in events]

    def dismiss(self, track_id: int, role: Role) -> list[Event]:
        """End the alarm of a patient, or of what is no person, and keep that head quiet while it is followed."""
        self._roles.dismiss(track_id, role)
        return self.alarm.dismiss(track_id, role, self._latest.time if self._latest else 0.0)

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
