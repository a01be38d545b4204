"""Live events, to the record first and then to every output."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from orguard.alarm import Event
from orguard.alarm.arming import Command
from orguard.alarm.status import Status
from orguard.outputs.chime import Chime
from orguard.outputs.settings import ChimeSettings, MqttSettings, WebhookSettings
from orguard.record.journal import Journal
from orguard.record.memory import RoomMemory
from orguard.record.settings import RecordSettings
from orguard.record.store import Record, owed
from orguard.record.timeline import Timeline
from orguard.retry_queue import RetryQueue

if TYPE_CHECKING:
    from orguard.outputs.mqtt import Mqtt

log = logging.getLogger(__name__)

# Whatever is undelivered after this is sent at the next start.
LAST_DELIVERIES_S = 0.7
CLOSING_S = 2.0


@dataclass(frozen=True)
class OutputStatus:
    problem: str | None
    waiting: int


class Dispatcher:
    """`publish` and `show` return at once: the work is queued for one thread, which keeps its order."""

    @dataclass(frozen=True)
    class Settings:
        machine: str
        rooms: Sequence[str]
        chiming_rooms: Sequence[str]
        record: RecordSettings
        chime: ChimeSettings
        webhook: WebhookSettings | None
        mqtt: MqttSettings | None

    def __init__(
        self, settings: Settings, report: Callable[[Event], None], obey: Callable[[str, Command, str], None]
    ) -> None:
        self._settings = settings
        self._report = report
        self._mqtt: Mqtt | None = None
        senders: dict[str, Callable[[Record], None]] = {}
        # Their libraries are slow to import, and most runs need neither.
        if settings.webhook:
            from orguard.outputs import webhook

            senders["webhook"] = webhook.Webhook(settings.webhook).send
        if settings.mqtt:
            from orguard.outputs import mqtt

            self._mqtt = mqtt.Mqtt(settings.mqtt, settings.machine, settings.rooms, obey)
            senders["mqtt"] = self._mqtt.send
        self._chime = Chime(settings.chime, settings.chiming_rooms) if settings.chime.enabled is not False else None
        self._displays: list[Mqtt | Chime] = [output for output in (self._mqtt, self._chime) if output]
        self._journal = Journal(settings.record, settings.rooms, list(senders), self._hand_over)
        self._couriers = {
            name: RetryQueue(name, send, partial(self._journal.mark_delivered, name)) for name, send in senders.items()
        }
        self._timelines = {room: Timeline() for room in settings.rooms}
        self._jobs: RetryQueue[Callable[[], None]] = RetryQueue("dispatch", _do)

    def start(self) -> None:
        self._journal.start()
        for output in self._displays:
            output.start()

    def publish(self, events: list[Event], memory: RoomMemory, snapshot: Callable[[], bytes] | None) -> None:
        """One room's events, with that room as they left it."""
        self._jobs.put(partial(self._publish, events, memory, snapshot if self._settings.record.snapshots else None))

    def show(self, statuses: Sequence[Status]) -> None:
        self._jobs.put(partial(self._show, statuses))

    def outputs(self) -> dict[str, OutputStatus]:
        statuses = {"record": OutputStatus(self._journal.problem, self._journal.waiting)}
        for name, retry_queue in self._couriers.items():
            connection = self._mqtt.problem if name == "mqtt" and self._mqtt else None
            statuses[name] = OutputStatus(connection or retry_queue.problem, retry_queue.waiting)
        return statuses | ({"chime": OutputStatus(self._chime.problem, 0)} if self._chime else {})

    def close(self) -> None:
        self._jobs.put(self._end_timelines)
        deadline = time.monotonic() + CLOSING_S
        self._jobs.close(CLOSING_S)
        last_delivery = min(deadline, time.monotonic() + LAST_DELIVERIES_S)
        for retry_queue in self._couriers.values():
            retry_queue.close(last_delivery - time.monotonic())
        for output in self._displays:
            output.close()
        self._journal.close(max(0.0, deadline - time.monotonic()))

    def _publish(self, events: list[Event], memory: RoomMemory, snapshot: Callable[[], bytes] | None) -> None:
        records = [event.to_record() | {"machine": self._settings.machine} for event in events]
        self._journal.add_events(records, memory)
        for event, record in zip(events, records, strict=True):
            self._report(event)
            if self._chime:
                self._chime.hear(event)
            for output in owed(record, list(self._couriers)):
                self._hand_over(output, record)
        for record in records:
            if snapshot and record["event"] == "alarm":
                self._journal.add_snapshot(record["id"], snapshot())

    def _hand_over(self, output: str, record: Record) -> None:
        self._couriers[output].put(record)

    def _show(self, statuses: Sequence[Status]) -> None:
        for status in statuses:
            for span in self._timelines[status.room].extend(status):
                self._journal.save_span(span)
            for output in self._displays:
                output.show(status)

    def _end_timelines(self) -> None:
        for timeline in self._timelines.values():
            if timeline.latest:
                self._journal.save_span(timeline.latest)


def _do(job: Callable[[], None]) -> None:
    """One job that fails must not stand in the way of every later alarm."""
    try:
        job()
    except Exception:
        log.exception("an event or a state could not be passed on")
