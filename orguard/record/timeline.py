"""From a room's statuses to spans of time watched, blind and disarmed. Where there is no span, orguard was off."""

from dataclasses import dataclass, replace
from typing import Literal

from orguard.alarm.status import Status

SpanState = Literal["watched", "blind", "disarmed"]

# At most this much of a span is lost in a crash.
SAVE_INTERVAL_S = 5.0
# A longer wait for a status means that the machine slept, or that its clock was set.
LONGEST_GAP_S = 10.0
# Retention trims the start of an old span. One that was still growing would be saved again beside its trimmed copy.
LONGEST_SPAN_S = 3600.0


@dataclass(frozen=True)
class Span:
    room: str
    began: float
    ended: float
    state: SpanState


class Timeline:
    def __init__(self) -> None:
        self.latest: Span | None = None
        self._saved_at = 0.0

    def extend(self, status: Status) -> list[Span]:
        """The spans that are now due to be saved."""
        if status.state == "starting":
            return []
        state: SpanState = "disarmed" if status.mode != "armed" else "blind" if status.fault else "watched"
        now, earlier = status.at, self.latest
        unbroken = earlier and 0 <= now - earlier.ended <= LONGEST_GAP_S
        if earlier and unbroken and earlier.state == state and now - earlier.began < LONGEST_SPAN_S:
            self.latest = replace(earlier, ended=now)
            if now - self._saved_at < SAVE_INTERVAL_S:
                return []
            earlier = None
        elif earlier and unbroken:
            # It takes seconds to be sure of a fault, and the room was not watched in those.
            lost = (earlier.state, state) == ("watched", "blind")
            change = max(earlier.began, status.seen_at or 0.0) if lost else now
            earlier, self.latest = replace(earlier, ended=change), Span(status.room, change, now, state)
        else:
            self.latest = Span(status.room, now, now, state)
        self._saved_at = now
        return [earlier, self.latest] if earlier else [self.latest]
