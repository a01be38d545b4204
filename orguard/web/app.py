"""The routes. A room is named in the query, where any text can stand."""

import time
from contextlib import AbstractContextManager
from dataclasses import asdict
from datetime import datetime, timedelta
from http import HTTPStatus
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from orguard.alarm.arming import Command
from orguard.alarm.zones import Zones
from orguard.monitor.room import Room
from orguard.monitor.supervisor import Supervisor
from orguard.record.history import latest_events, snapshot
from orguard.record.schema import reading
from orguard.record.totals import day_rows
from orguard.web.monitoring import problems, registry_for
from orguard.web.server import new_app, serving

STATIC = Path(__file__).with_name("static")
HISTORY_EVENTS = 100
HISTORY_DAYS = 7


def serving_dashboard(supervisor: Supervisor) -> AbstractContextManager[str]:
    return serving(create_app(supervisor), supervisor.config.web, "dashboard")


def create_app(supervisor: Supervisor) -> FastAPI:
    config, registry = supervisor.config, registry_for(supervisor)
    app = new_app(config.web, STATIC)

    def find(name: str) -> Room:
        if name not in supervisor.rooms:
            raise HTTPException(HTTPStatus.NOT_FOUND, "there is no such room")
        return supervisor.rooms[name]

    def describe(room: Room) -> dict[str, Any]:
        status = room.status()
        return status.to_record() | {
            "pace": asdict(status.pace),
            "zones": room.zones.model_dump(),
            "live": room.live,
            "snooze_minutes": room.rules.snooze_minutes,
            "disarm_minutes": room.rules.disarm_minutes,
            "scheduled": bool(room.rules.schedule),
        }

    # Every viewer polls these two. As coroutines they share one thread, and leave the other cores to the cameras.
    @app.get("/api/rooms")
    async def rooms() -> dict[str, Any]:
        return {
            "machine": config.machine_name,
            "rooms": [describe(room) for room in supervisor.rooms.values()],
            "outputs": {name: asdict(output) for name, output in supervisor.outputs().items()},
        }

    @app.get("/api/picture")
    async def picture(room: str) -> Response:
        if view := find(room).view:
            return Response(view.jpeg, media_type="image/jpeg")
        return Response(status_code=HTTPStatus.NO_CONTENT)

    @app.post("/api/command")
    def obey(room: str, command: Command) -> dict[str, Any]:
        find(room).obey(command, "dashboard")
        return describe(find(room))

    @app.put("/api/zones")
    def redraw(room: str, zones: Zones) -> dict[str, Any]:
        find(room).redraw(zones, "dashboard")
        return describe(find(room))

    @app.get("/api/history")
    def history(room: str | None = None) -> dict[str, Any]:
        if not supervisor.dispatcher:
            return {"events": [], "days": []}
        today = datetime.now(config.zone).date()
        with reading(config.record.file) as database:
            days = day_rows(database, today - timedelta(HISTORY_DAYS - 1), today, config.zone, time.time(), room)
            return {
                "events": latest_events(database, room, HISTORY_EVENTS),
                "days": days,
            }

    @app.get("/api/snapshot")
    def kept_picture(event: str) -> Response:
        with reading(config.record.file) as database:
            if jpeg := snapshot(database, event):
                return Response(jpeg, media_type="image/jpeg")
        raise HTTPException(HTTPStatus.NOT_FOUND, "there is no snapshot of this event")

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/health")
    def health() -> Response:
        found = problems(supervisor)
        return JSONResponse({"ok": not found, "problems": found}, HTTPStatus.SERVICE_UNAVAILABLE if found else 200)

    return app
