"""From a room's statuses to spans of time in one state. Where there is no span, orguard was off."""

from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from typing import Literal

from orguard.alarm.status import Coverage, Status

SpanState = Literal[Coverage, "disarmed"]

HOUR_S = 3600
# At most this much of a span is lost in a crash.
SAVE_INTERVAL_S = 5.0
# A longer wait for a status means that the machine slept, or that its clock was set.
LONGEST_GAP_S = 10.0
# A span's start is its key in the record, so the next span must start later.
SHORTEST_SPAN_S = 1e-3


@dataclass(frozen=True)
class Span:
    """A stretch of time that a room spent in one state. `masked_s` and `bare_s` are face-seconds."""

    room: str
    began: float
    ended: float
    state: SpanState
    masked_s: float = 0.0
    bare_s: float = 0.0


class Timeline:
    """One room's spans. Each ends on the hour of `zone` at the latest, so that its face-seconds belong to one hour."""

    def __init__(self, zone: tzinfo | None = None) -> None:
        self.latest: Span | None = None
        self._zone = zone
        self._saved_at = self._masked_s = self._bare_s = 0.0

    def extend(self, status: Status) -> list[Span]:
        """The spans that are now due to be saved."""
        if status.seen_at is None and not (status.fault or self.latest):
            return []
        now, state, earlier = status.at, _state(status), self.latest
        if not earlier or not 0 <= now - earlier.ended <= LONGEST_GAP_S:
            self.latest = self._with_faces(Span(status.room, now, now, state), status)
        elif (change := self._end(earlier, state, status)) is not None:
            earlier = replace(self._with_faces(earlier, status), ended=change)
            self.latest = Span(status.room, change, now, state)
        else:
            self.latest = replace(self._with_faces(earlier, status), ended=now)
            earlier = None
            if now - self._saved_at < SAVE_INTERVAL_S:
                return []
        self._saved_at = now
        return [earlier, self.latest] if earlier else [self.latest]

    def _end(self, span: Span, state: SpanState, status: Status) -> float | None:
        """When the span ended, or None if it goes on."""
        if state == span.state:
            began = datetime.fromtimestamp(span.began, self._zone)
            next_hour = began.replace(minute=0, second=0, microsecond=0).timestamp() + HOUR_S
            return next_hour if span.began < next_hour <= status.at else None
        if state == "blind" and span.state != "disarmed":
            # A fault is confirmed some seconds late, so the blind span is dated back to the last usable frame.
            return min(max(span.began + SHORTEST_SPAN_S, status.seen_at or span.ended), status.at)
        return status.at

    def _with_faces(self, span: Span, status: Status) -> Span:
        """The span, with the face-seconds counted since the last status."""
        masked_s, bare_s = status.masked_s - self._masked_s, status.bare_s - self._bare_s
        self._masked_s, self._bare_s = status.masked_s, status.bare_s
        return replace(span, masked_s=span.masked_s + masked_s, bare_s=span.bare_s + bare_s)


def _state(status: Status) -> SpanState:
    return status.coverage if status.mode == "armed" else "disarmed"
