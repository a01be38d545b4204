"""The health check, and the metrics for Prometheus."""

from collections.abc import Callable, Iterator
from http import HTTPStatus
from typing import get_args

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from orguard.alarm.events import Kind
from orguard.alarm.status import CameraStatus, State, Status
from orguard.monitor.supervisor import Supervisor

Family = type[GaugeMetricFamily] | type[CounterMetricFamily]


def _is_unwatched(room: Status) -> bool:
    return room.seen_at is None or all(camera.fault for camera in room.cameras)


_ROOM_METRICS: list[tuple[Family, str, str, Callable[[Status], float]]] = [
    (GaugeMetricFamily, "armed", "1 while masks are required.", lambda room: room.mode == "armed"),
    (GaugeMetricFamily, "blind", "1 while every camera has a fault, and until the first frame.", _is_unwatched),
    (GaugeMetricFamily, "view_changed", "1 while a changed view waits to be accepted.", lambda room: room.view_changed),
    (GaugeMetricFamily, "open_alarms", "People in alarm.", lambda room: room.alarms),
    (GaugeMetricFamily, "delay_seconds", "Longest recent time from frame to result.", lambda room: room.pace.delay_s),
    (CounterMetricFamily, "frames_analysed", "Frames analysed.", lambda room: room.pace.frames),
    (CounterMetricFamily, "frames_dropped", "Frames that there was no time for.", lambda room: room.pace.dropped),
    (CounterMetricFamily, "masked_face_seconds", "Masked faces' time in view while armed.", lambda room: room.masked_s),
    (CounterMetricFamily, "bare_face_seconds", "Bare faces' time in view while armed.", lambda room: room.bare_s),
    (GaugeMetricFamily, "page_listening", "1 while a room's page can sound it.", lambda room: room.page_listening),
]
_CAMERA_METRICS: list[tuple[Family, str, str, Callable[[CameraStatus], float]]] = [
    (GaugeMetricFamily, "camera_fault", "1 during any fault of the camera.", lambda camera: bool(camera.fault)),
    (CounterMetricFamily, "camera_frames_analysed", "Frames analysed.", lambda camera: camera.pace.frames),
]


def monitoring_routes(supervisor: Supervisor) -> APIRouter:
    router, registry = APIRouter(), CollectorRegistry()
    registry.register(_Rooms(supervisor))
    ProcessCollector(registry=registry)

    @router.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    @router.get("/health")
    def health() -> Response:
        found = _problems(supervisor)
        status = HTTPStatus.SERVICE_UNAVAILABLE if found else HTTPStatus.OK
        return JSONResponse({"ok": not found, "problems": found}, status)

    return router


def _problems(supervisor: Supervisor) -> list[str]:
    """The faults of armed rooms and the failing outputs. A room that is not armed may have its lights off."""
    faults = [
        f"{room.room}: {room.fault or 'starting'}"
        for room in supervisor.statuses()
        if room.mode == "armed" and room.state in ("fault", "starting")
    ]
    return faults + [f"{name}: {output.problem}" for name, output in supervisor.outputs().items() if output.problem]


class _Rooms(Collector):
    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor

    def collect(self) -> Iterator[Metric]:
        # Read once, since a reload may replace them.
        watched = self._supervisor.rooms
        rooms = [room.status() for room in watched.values()]
        for kind, name, meaning, value in _ROOM_METRICS:
            family = kind(f"orguard_{name}", meaning, labels=["room"])
            for room in rooms:
                family.add_metric([room.room], float(value(room)))
            yield family
        for kind, name, meaning, camera_value in _CAMERA_METRICS:
            family = kind(f"orguard_{name}", meaning, labels=["room", "camera"])
            for room in rooms:
                for camera in room.cameras:
                    family.add_metric([room.room, camera.name], float(camera_value(camera)))
            yield family

        states = GaugeMetricFamily("orguard_state", "1 for the room's present state.", labels=["room", "state"])
        events = CounterMetricFamily("orguard_events", "Events since the start.", labels=["room", "event"])
        for room in rooms:
            for state in get_args(State):
                states.add_metric([room.room, state], float(room.state == state))
            for event in sorted(set(get_args(Kind)) - {"summary", "stopped"}):
                events.add_metric([room.room, event], watched[room.room].counts[event])

        working = GaugeMetricFamily("orguard_output_up", "1 unless the output is failing.", labels=["output"])
        waiting = GaugeMetricFamily("orguard_output_waiting", "Items not yet taken by the output.", labels=["output"])
        for name, output in self._supervisor.outputs().items():
            working.add_metric([name], float(not output.problem))
            waiting.add_metric([name], output.waiting)
        yield from (states, events, working, waiting)
