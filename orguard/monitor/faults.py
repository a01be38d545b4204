"""Why a camera is not properly watched, and when that is announced."""

from dataclasses import dataclass, replace

from orguard.alarm import Event
from orguard.alarm.zones import Zones
from orguard.monitor.pace import OverloadCheck
from orguard.video import Frame, Outage
from orguard.video.health import Health

# A camera that is back within this time has only reconnected.
BLIP_S = 3.0
# The share of its time that a camera may spend reconnecting.
MOST_BLIPS = 0.1


@dataclass(frozen=True)
class Fault:
    """Why a room is not properly watched. Alarms go on during a fault that is not `blind`.

    `view_changed` means that the camera has moved. `poor_view` is set where accepting the view would end the fault but
    is unwise, and says why. A fault that is not `announced` may be only a blip (a brief reconnection), so it
    counts as blind time but raises no event.
    """

    reason: str
    blind: bool = True
    view_changed: bool = False
    poor_view: str | None = None
    announced: bool = True


class FaultWatch:
    """One camera's faults. `examine` changes nothing that others read; `conclude` makes its answer the `fault`."""

    def __init__(self, health: Health) -> None:
        self.fault: Fault | None = None
        self._health = health
        self._overload = OverloadCheck()
        self._blips = _Blips()
        self._announced: set[tuple[bool, bool]] = set()

    @property
    def blind(self) -> bool:
        return bool(self.fault and self.fault.blind)

    def examine(self, latest: Frame | Outage, zones: Zones) -> tuple[Fault | None, bool]:
        """The fault, if there is one, and whether the frame is worth searching."""
        if isinstance(latest, Frame) and latest.thinned:
            # These frames were skipped on purpose.
            self._overload = OverloadCheck()
        health, overload, blip = self._health, self._overload.update(latest), self._blips.update(latest)
        if isinstance(latest, Outage):
            health.interrupt()
            return Fault(latest.reason, announced=not blip), False
        health.update(latest, zoned=bool(zones.ignore or zones.require))
        if health.blind:
            if health.blindness:
                return Fault(health.blindness), False
            # A camera that comes back covered has not recovered.
            if self.fault and self.fault.blind and health.problem:
                return replace(self.fault, reason=health.problem), False
            return self.fault, False
        reason = health.fault or overload
        return Fault(reason, False, health.view_changed, health.poor_view) if reason else None, True

    def conclude(self, fault: Fault | None, time_s: float) -> list[Event]:
        """The events of a change of fault. Each kind of fault is announced once before the room has recovered."""
        self.fault = fault
        if not fault:
            announced, self._announced = self._announced, set()
            return [Event("recovered", time_s)] if announced else []
        if not fault.announced or (kind := (fault.blind, fault.view_changed)) in self._announced:
            return []
        self._announced.add(kind)
        return [Event("fault", time_s, reason=fault.reason)]


class _Blips:
    """Tells a short break in a working camera from one that lasts or keeps coming back."""

    def __init__(self) -> None:
        self._previous: Frame | Outage | None = None
        self._lost_s = 0.0

    def update(self, latest: Frame | Outage) -> bool:
        """Whether the time lost so far is no more than a blip's."""
        previous, self._previous = self._previous, latest
        if previous is None:
            # A camera that has never worked is not reconnecting.
            self._lost_s = BLIP_S if isinstance(latest, Outage) else 0.0
        else:
            lost = isinstance(latest, Outage) or isinstance(previous, Outage)
            step_s = max(latest.time - previous.time, 0.0) * (1 if lost else -MOST_BLIPS)
            self._lost_s = min(max(self._lost_s + step_s, 0.0), BLIP_S)
        return self._lost_s < BLIP_S
