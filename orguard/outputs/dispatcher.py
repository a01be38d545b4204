"""Live events, to the record first and then to every output."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial
from typing import TYPE_CHECKING

from orguard.alarm import Event
from orguard.alarm.arming import Command
from orguard.alarm.status import Status
from orguard.errors import OrguardError
from orguard.outputs.chime import Chimes
from orguard.outputs.settings import ChimeSettings, MqttSettings, WebhookSettings
from orguard.outputs.wording import text_for
from orguard.record.journal import Journal
from orguard.record.memory import RoomMemory
from orguard.record.settings import RecordSettings
from orguard.record.store import Record, owed
from orguard.retry_queue import RetryQueue

if TYPE_CHECKING:
    from orguard.outputs.mqtt import Mqtt
    from orguard.outputs.webhook import Webhook

log = logging.getLogger(__name__)

# Whatever is undelivered after this is sent at the next start.
LAST_DELIVERIES_S = 0.7
CLOSING_S = 2.0
REMOVING_S = 30.0


@dataclass(frozen=True)
class OutputStatus:
    problem: str | None
    waiting: int


class Dispatcher:
    """Passes events and statuses on. Only `remove_room` and `close` wait: one thread does the rest, in order."""

    @dataclass(frozen=True)
    class Settings:
        machine: str
        record: RecordSettings
        webhook: WebhookSettings | None
        mqtt: MqttSettings | None
        zone: tzinfo | None = None

    def __init__(
        self, settings: Settings, report: Callable[[Event], None], obey: Callable[[str, Command, str], None]
    ) -> None:
        self._settings = settings
        self._report = report
        self._senders: dict[str, Webhook | Mqtt] = {}
        self._mqtt: Mqtt | None = None
        # Their libraries are slow to import, and most runs need neither.
        if settings.webhook:
            from orguard.outputs import webhook

            self._senders["webhook"] = webhook.Webhook(settings.webhook)
        if settings.mqtt:
            from orguard.outputs import mqtt

            self._senders["mqtt"] = self._mqtt = mqtt.Mqtt(settings.mqtt, settings.machine, obey)
        self.journal = Journal(settings.record, list(self._senders), self._hand_over, settings.zone)
        self._chimes = Chimes(alone=not sends_alarms(settings.webhook, settings.mqtt))
        self._rooms: set[str] = set()
        self._queues = {
            name: RetryQueue(name, sender.send, partial(self.journal.mark_delivered, name))
            for name, sender in self._senders.items()
        }
        self._jobs: RetryQueue[Callable[[], None]] = RetryQueue("dispatch", _do)

    def start(self) -> None:
        for sender in self._senders.values():
            sender.start()
        self.journal.start()

    def add_room(self, name: str, chime: ChimeSettings | None) -> None:
        """Add a room, or give it a new chime. Raises OrguardError if another process is recording it."""
        self.journal.add_room(name)
        self._jobs.put(partial(self._add_room, name, chime))

    def remove_room(self, name: str) -> None:
        """Call it after the room's last event and status. Its events are still delivered."""
        self._jobs.put(partial(self._remove_room, name))
        # Wait, or the job could release the lock of a room that has been added again meanwhile.
        self._jobs.flush(REMOVING_S)

    def publish(self, events: list[Event], memory: RoomMemory, snapshot: Callable[[], bytes] | None) -> None:
        """Pass on one room's events, with the room's memory as it is after them."""
        self._jobs.put(partial(self._publish, events, memory, snapshot if self._settings.record.snapshots else None))

    def remember(self, room: str, memory: RoomMemory) -> None:
        """Save a room's memory, in order with what `publish` saves."""
        self._jobs.put(partial(self.journal.save_memory, room, memory))

    def show(self, statuses: Sequence[Status]) -> None:
        self._jobs.put(partial(self._show, statuses))

    def outputs(self) -> dict[str, OutputStatus]:
        statuses = {"record": OutputStatus(self.journal.problem, self.journal.waiting)}
        for name, queue in self._queues.items():
            statuses[name] = OutputStatus(self._senders[name].problem or queue.problem, queue.waiting)
        return statuses | ({"chime": OutputStatus(self._chimes.problem, 0)} if self._chimes.in_use else {})

    def unheard_rooms(self) -> dict[str, str]:
        """The armed rooms whose alarm nobody can hear, each with the cause."""
        return self._chimes.unheard

    def close(self) -> OrguardError | None:
        """Stop every output, and return the record's error if it has lost events."""
        deadline = time.monotonic() + CLOSING_S
        # Every job must reach the journal before it closes. The limit allows for one wait on a disk that hangs.
        self._jobs.close(2 * CLOSING_S)
        last_delivery = time.monotonic() + LAST_DELIVERIES_S
        for queue in self._queues.values():
            queue.close(last_delivery - time.monotonic())
        if self._mqtt:
            self._mqtt.close()
        self._chimes.close()
        return self.journal.close(max(LAST_DELIVERIES_S, deadline - time.monotonic()))

    def _add_room(self, name: str, chime: ChimeSettings | None) -> None:
        self._rooms.add(name)
        self._chimes.add_room(name, chime)

    def _remove_room(self, name: str) -> None:
        self._rooms.remove(name)
        self._chimes.remove_room(name)
        if self._mqtt:
            self._mqtt.remove_room(name)
        self.journal.remove_room(name)

    def _publish(self, events: list[Event], memory: RoomMemory, snapshot: Callable[[], bytes] | None) -> None:
        records = [event.to_record() | {"machine": self._settings.machine} for event in events]
        self.journal.add_events(records, memory)
        for event, record in zip(events, records, strict=True):
            self._report(event)
            self._chimes.hear(event)
            for output in owed(record, list(self._queues)):
                self._hand_over(output, record)
        for record in records:
            if snapshot and record["event"] == "alarm" and not record.get("test"):
                self.journal.add_snapshot(record["id"], snapshot())

    def _hand_over(self, output: str, record: Record) -> None:
        if output == "webhook" and self._settings.webhook and not self._settings.webhook.wants(record["event"]):
            self.journal.mark_delivered(output, record)
        else:
            self._queues[output].put(record | {"text": text_for(record, self._settings.zone)})

    def _show(self, statuses: Sequence[Status]) -> None:
        for status in statuses:
            if status.room in self._rooms:
                self.journal.show(status)
                self._chimes.show(status)
                if self._mqtt:
                    self._mqtt.show(status)


def sends_alarms(webhook: WebhookSettings | None, mqtt: MqttSettings | None) -> bool:
    """Whether any output but the chime announces alarms."""
    return bool(mqtt or (webhook and webhook.wants("alarm")))


def _do(job: Callable[[], None]) -> None:
    """Run a job. One that fails must not stand in the way of every later alarm."""
    try:
        job()
    except Exception:
        log.exception("an event or a state could not be passed on")
