"""One camera of a room: its monitor, its zones, its fault, and its latest picture with whether that may be shown."""

import hashlib
import math
from dataclasses import replace

from orguard.alarm import Event
from orguard.alarm.alarms import Acknowledgement
from orguard.alarm.arming import Mode
from orguard.alarm.events import Box
from orguard.alarm.status import CameraStatus, Coverage
from orguard.alarm.tally import FaceSeconds
from orguard.alarm.zones import Zones
from orguard.detection import Role
from orguard.monitor.analysed import AnalysedFrame
from orguard.monitor.evidence import EvidenceRecorder
from orguard.monitor.faults import Fault
from orguard.monitor.monitor import Monitor, Sighting
from orguard.monitor.pace import PaceMeter
from orguard.record.memory import CameraMemory
from orguard.video import Frame

# Every fault shows within this long of a start. One that comes later is new, whatever was acknowledged before.
FAULT_RETURNS_S = 15.0


class Camera:
    """Any thread may read a camera. Only its room changes it, under the room's lock; `examine` is its worker's.

    `fault` is the one that has been announced. `latest` is the latest frame with nothing blanked, and `picture` is
    what may be served or stored of it.
    """

    def __init__(
        self,
        monitor: Monitor,
        analysis_fps: float,
        memory: CameraMemory | None = None,
        recorder: EvidenceRecorder | None = None,
    ) -> None:
        memory = memory or CameraMemory()
        self.name = monitor.camera
        self.monitor = monitor
        self.examine = monitor.examine
        self.recorder = recorder
        self.latest: AnalysedFrame | None = None
        self.fault: Fault | None = None
        self.fault_acknowledged = self.ended = False
        self.fault_since = self.lost_at = -math.inf
        self.face_seconds = FaceSeconds()
        self.alarms_raised = 0
        # Held for the recorder until the next frame, since a command or another camera can raise one between frames.
        self.new_alarms: list[Event] = []
        self.seen_at: float | None = None
        self.time_s = 0.0
        self.source_began: float | None = None
        self._mode: Mode = "armed"
        self._pace = PaceMeter(self.name, analysis_fps)
        self._configured_zones, monitor.zones = monitor.zones, memory.zones_for(monitor.zones)
        # Acknowledgements in wall-clock time, held here before the first frame and after the last.
        self._kept_acknowledgements = list(memory.acknowledged)
        self._kept_fault = memory.acknowledged_fault
        self._first_seen_at: float | None = None

    @property
    def zones(self) -> Zones:
        return self.monitor.zones

    @property
    def zones_version(self) -> str:
        """Changes whenever the zones do."""
        return hashlib.sha256(self.zones.model_dump_json().encode()).hexdigest()[:16]

    @property
    def coverage(self) -> Coverage:
        trouble = self.monitor.trouble
        if self.seen_at is None or (trouble and trouble.blind):
            return "blind"
        return "impaired" if trouble else "watched"

    @property
    def lost(self) -> bool:
        """Whether it has ended, or has been blind for longer than a brief reconnection."""
        return self.ended or bool(self.fault and self.fault.blind)

    def picture(self) -> AnalysedFrame | str:
        """The latest frame, if its `blanked` form may be served and stored; or else why there is no picture."""
        latest = self.latest
        if self._mode != "armed":
            return f"No picture while {self._mode}"
        if latest is None or self.coverage == "blind":
            return "No picture"
        if latest.view_in_doubt and latest.zones.ignore:
            return "No picture, since the ignore zones may have slipped. Zones shows the new view."
        return latest

    def status(self) -> CameraStatus:
        if not (fault := self.fault):
            return CameraStatus(self.name, self._pace.read())
        return CameraStatus(
            self.name, self._pace.read(), fault.reason, fault.blind, fault.view_changed, fault.poor_view
        )

    def memory(self) -> CameraMemory:
        """What to give the camera after a restart. Its acknowledgements have times in seconds since 1970."""
        running = [each.shifted(self.source_began or 0.0) for each in self.monitor.alarm.acknowledgements]
        # Not validated again: that tries the zones at thousands of points, and the room is locked meanwhile.
        return CameraMemory.model_construct(
            zones=self.zones,
            configured_zones=self._configured_zones,
            usual_view=self.monitor.health.usual_view,
            acknowledged=self._kept_acknowledgements + running,
            acknowledged_fault=self.fault.reason if self.fault and self.fault_acknowledged else self._kept_fault,
        )

    def conclude(self, sighting: Sighting, now: float, longest_acknowledgement_s: float, ringed: bool) -> list[Event]:
        """Apply the result of `examine`. With `ringed`, the picture marks the people who are in alarm."""
        frame, seen, monitor = sighting.frame, sighting.tracks is not None, self.monitor
        self.time_s, self.source_began = frame.time, now - frame.time
        if seen:
            self.seen_at, self._first_seen_at = now, self._first_seen_at or now
            self._expect_acknowledged(now + longest_acknowledgement_s)
        events = monitor.conclude(sighting)
        self._follow_fault(events, now)
        self.face_seconds.update(monitor.alarm.tracks if seen and self._mode == "armed" else [])
        if isinstance(frame, Frame):
            self._pace.count(frame)
            self.latest = AnalysedFrame(
                frame=frame,
                detections=monitor.detections,
                alarms=monitor.alarms if ringed else [],
                hidden=monitor.hidden,
                patients=monitor.patients,
                zones=self.zones,
                fault=self.fault.reason if self.fault else None,
                view_in_doubt=monitor.health.view_in_doubt,
            )
        else:
            self.latest = None
        return events

    def count_alarm(self, alarm: Event) -> None:
        self.alarms_raised += 1
        self.new_alarms.append(alarm)

    def pass_by(self, frame: Frame) -> None:
        """Show a file's frame that is not analysed, with what was last found."""
        self.latest = self.latest and replace(self.latest, frame=frame)

    def set_mode(self, mode: Mode) -> list[Event]:
        self._mode = mode
        if mode == "armed":
            self.monitor.alarm.resume()
            return []
        return self.pause(mode)

    def pause(self, reason: str) -> list[Event]:
        """Clear the alarms, and raise none until the room is next armed."""
        self._kept_acknowledgements = []
        return [replace(event, camera=self.name) for event in self.monitor.alarm.pause(reason, self.time_s)]

    def stop(self, acknowledged: list[Acknowledgement]) -> list[Event]:
        """Clear the alarms, and keep those that are `acknowledged` for the next start."""
        events, self._kept_acknowledgements = self.pause("stopped"), acknowledged
        return events

    def acknowledge(self, for_s: float) -> None:
        self.monitor.alarm.acknowledge(self.time_s, for_s)
        self.fault_acknowledged = bool(self.fault)

    def forget_acknowledged_fault(self) -> None:
        self.fault_acknowledged, self._kept_fault = False, None

    def put_off(self, track: int | None, for_s: float, acknowledged: bool) -> None:
        """Set when one alarm next reminds, and whether it is acknowledged until then."""
        self.monitor.alarm.put_off(track, self.time_s + for_s, acknowledged)

    def box_of(self, track: int | None) -> Box | None:
        """Where the face of one of its alarms was last seen."""
        return next((each.box for each in self.monitor.alarms if each.id == track), None)

    def dismiss(self, alarm: Event, role: Role) -> list[Event]:
        """End a head's alarm, and keep it quiet. A patient is blanked at once, since the next frame may be late."""
        assert alarm.track is not None
        events = [replace(event, camera=self.name) for event in self.monitor.dismiss(alarm.track, role)]
        if latest := self.latest:
            alarms = [each for each in latest.alarms if each.id != alarm.track]
            self.latest = replace(latest, alarms=alarms, hidden=self.monitor.hidden)
        return events

    def redraw(self, zones: Zones) -> None:
        self.monitor.zones = zones
        # The picture is blanked by its own zones, and the next frame may be long in coming.
        self.latest = self.latest and replace(self.latest, zones=zones)

    def _expect_acknowledged(self, latest: float) -> None:
        if kept := self._kept_acknowledgements:
            # The upper bound keeps a clock that is set back from stretching an acknowledgement.
            began = self.source_began or 0.0
            self.monitor.alarm.expect(each.shifted(-began) for each in kept if each.until <= latest + 1)
            self._kept_acknowledgements = []

    def _follow_fault(self, events: list[Event], now: float) -> None:
        if any(event.event in ("fault", "recovered") for event in events):
            self.fault_acknowledged = False
        self.fault_since = self.fault_since if self.fault else now
        self.lost_at = now if self.lost else self.lost_at
        trouble = self.monitor.trouble
        self.fault = trouble if not trouble or trouble.announced else self.fault
        if self.fault and self.fault.reason == self._kept_fault:
            self.fault_acknowledged, self._kept_fault = True, None
        elif not self.fault and now - (self._first_seen_at or now) > FAULT_RETURNS_S:
            self._kept_fault = None
