"""What Prometheus and a health check are told."""

from collections.abc import Callable, Iterator
from typing import get_args

from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from orguard.alarm.events import Kind
from orguard.alarm.status import State, Status
from orguard.monitor.supervisor import Supervisor

Family = type[GaugeMetricFamily] | type[CounterMetricFamily]

_ROOM_METRICS: list[tuple[Family, str, str, Callable[[Status], float]]] = [
    (GaugeMetricFamily, "armed", "1 while masks are required.", lambda room: room.mode == "armed"),
    (GaugeMetricFamily, "blind", "1 while the room cannot be seen.", lambda room: room.state in ("fault", "starting")),
    (GaugeMetricFamily, "open_alarms", "People in alarm.", lambda room: room.alarms),
    (
        GaugeMetricFamily,
        "delay_seconds",
        "Longest recent time from decoding to verdict.",
        lambda room: room.pace.delay_s,
    ),
    (CounterMetricFamily, "frames_analysed", "Frames analysed.", lambda room: room.pace.frames),
    (CounterMetricFamily, "frames_dropped", "Frames that there was no time for.", lambda room: room.pace.dropped),
]


def problems(supervisor: Supervisor) -> list[str]:
    """A room with its lights off is in order for as long as it is not armed."""
    blind = [
        f"{room.room}: {room.fault or 'starting'}"
        for room in supervisor.statuses()
        if room.mode == "armed" and room.state in ("fault", "starting")
    ]
    return blind + [f"{name}: {output.problem}" for name, output in supervisor.outputs().items() if output.problem]


def registry_for(supervisor: Supervisor) -> CollectorRegistry:
    registry = CollectorRegistry()
    registry.register(_Rooms(supervisor))
    ProcessCollector(registry=registry)
    return registry


class _Rooms(Collector):
    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor

    def collect(self) -> Iterator[Metric]:
        rooms = self._supervisor.statuses()
        for kind, name, meaning, value in _ROOM_METRICS:
            family = kind(f"orguard_{name}", meaning, labels=["room"])
            for room in rooms:
                family.add_metric([room.room], float(value(room)))
            yield family

        states = GaugeMetricFamily("orguard_state", "1 for the room's present state.", labels=["room", "state"])
        events = CounterMetricFamily("orguard_events", "Events since the start.", labels=["room", "event"])
        for room in rooms:
            for state in get_args(State):
                states.add_metric([room.room, state], float(room.state == state))
            for event in sorted(set(get_args(Kind)) - {"summary", "stopped"}):
                events.add_metric([room.room, event], self._supervisor.rooms[room.room].counts[event])

        working = GaugeMetricFamily("orguard_output_up", "1 unless the output is failing.", labels=["output"])
        waiting = GaugeMetricFamily("orguard_output_waiting", "Items not yet taken by the output.", labels=["output"])
        for name, output in self._supervisor.outputs().items():
            working.add_metric([name], float(not output.problem))
            waiting.add_metric([name], output.waiting)
        yield from (states, events, working, waiting)
