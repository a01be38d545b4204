"""Why a camera is not properly watched, and when that is announced."""

from dataclasses import dataclass

from orguard.alarm import Event
from orguard.monitor.pace import OverloadCheck
from orguard.video import Frame, Outage
from orguard.video.health import Health


@dataclass(frozen=True)
class Fault:
    """Why a room is not properly watched. Alarms go on during a fault that is not `blind`."""

    reason: str
    blind: bool = True
    view_changed: bool = False


class FaultWatch:
    """One camera's faults. `examine` changes nothing that others read; `conclude` makes its answer the `fault`."""

    def __init__(self, health: Health) -> None:
        self.fault: Fault | None = None
        self._health = health
        self._overload = OverloadCheck()
        self._announced: set[tuple[bool, bool]] = set()

    @property
    def blind(self) -> bool:
        return bool(self.fault and self.fault.blind)

    def examine(self, news: Frame | Outage) -> tuple[Fault | None, bool]:
        """The fault, if there is one, and whether the frame is worth searching."""
        health, overload = self._health, self._overload.update(news)
        if isinstance(news, Outage):
            health.interrupt()
            return Fault(news.reason), False
        health.update(news)
        if health.blind:
            # A camera that comes back covered has not recovered.
            reason = health.fault or (health.problem if self.blind else None)
            if not reason or (health.view_changed and self.fault and reason == self.fault.reason):
                return self.fault, False
            return Fault(reason), False
        reason = health.fault or overload
        return Fault(reason, blind=False, view_changed=health.view_changed) if reason else None, True

    def conclude(self, fault: Fault | None, time_s: float) -> list[Event]:
        """The events of a change of fault. Each kind of fault is announced once before the room has recovered."""
        earlier, self.fault = self.fault, fault
        if not fault:
            self._announced.clear()
            return [Event("recovered", time_s)] if earlier else []
        if (kind := (fault.blind, fault.view_changed)) in self._announced:
            return []
        self._announced.add(kind)
        return [Event("fault", time_s, reason=fault.reason)]
