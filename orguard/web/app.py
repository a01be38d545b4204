"""The dashboard's app and its routes for the live rooms. A room is named in the query, where any text can stand."""

from contextlib import AbstractContextManager
from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse
from starlette.routing import Mount, Router
from starlette.types import ASGIApp

from orguard.alarm.arming import Command
from orguard.alarm.zones import Zones
from orguard.monitor.room import Room, StaleZones
from orguard.monitor.supervisor import Supervisor
from orguard.web.guard import MONITORING_ROUTES, Limits
from orguard.web.history import history_routes
from orguard.web.monitoring import monitoring_routes
from orguard.web.pictures import WIDTHS, Pictures, first_camera, whole_picture, why_withheld
from orguard.web.server import new_app, serving

STATIC = Path(__file__).with_name("static")
WATCHING_ROUTES = ("GET /api/rooms", "GET /api/picture", "GET /api/events", "GET /api/days", "GET /api/history")


def serving_dashboard(supervisor: Supervisor, review: ASGIApp | None = None) -> AbstractContextManager[str]:
    """Serve the dashboard, and at /review/ the `review` app, which must have a guard of its own."""
    settings = supervisor.config.web
    # Review shows the record's pictures.
    if review is None or not (settings.pictures and supervisor.dispatcher):
        return serving(create_app(supervisor), settings, "dashboard")
    both = Router([Mount("/review", review), Mount("", create_app(supervisor, with_review=True))])
    return serving(both, settings, "dashboard")


def create_app(supervisor: Supervisor, with_review: bool = False) -> FastAPI:
    config, pictures = supervisor.config, Pictures()
    app = new_app(config.web, STATIC, Limits(view_routes=(*WATCHING_ROUTES, *MONITORING_ROUTES)))

    def find(name: str) -> Room:
        if name not in supervisor.rooms:
            raise HTTPException(HTTPStatus.NOT_FOUND, "there is no such room")
        return supervisor.rooms[name]

    def describe(room: Room) -> dict[str, Any]:
        status = room.status()
        return status.to_record() | {
            "pace": asdict(status.pace),
            # The version is read first, so that zones which change meanwhile make a save stale, never the reverse.
            "zones_version": first_camera(room).zones_version,
            "zones": first_camera(room).zones.model_dump(),
            "no_picture": why_withheld(room, status, config.web.pictures),
            "live": room.live,
            "scheduled": bool(room.rules.schedule),
            **room.rules.model_dump(include={"arming", "arm_minutes", "snooze_minutes", "disarm_minutes"}),
        }

    # Every viewer polls these two. As coroutines they share one thread, and leave the other cores to the cameras.
    @app.get("/api/rooms")
    async def rooms(request: Request) -> Response:
        control = request.state.access == "full"
        return JSONResponse(
            {
                "machine": config.machine_name,
                "control": control,
                "pictures": config.web.pictures,
                "review": with_review and control,
                "rooms": [describe(room) for room in supervisor.rooms.values()],
                "outputs": {name: asdict(output) for name, output in supervisor.outputs().items()},
            }
        )

    @app.get("/api/picture")
    async def picture(room: str, width: Annotated[int, Query(ge=1)] = WIDTHS[-1]) -> Response:
        chosen = find(room)
        withheld = why_withheld(chosen, chosen.status(), config.web.pictures)
        return _jpeg(None if withheld else pictures.jpeg(chosen, width))

    @app.post("/api/command")
    def obey(room: str, command: Command) -> dict[str, Any]:
        find(room).obey(command, "dashboard")
        return describe(find(room))

    @app.get("/api/zones/picture")
    def editor_picture(room: str) -> Response:
        chosen = find(room)
        return _jpeg(whole_picture(chosen) if config.web.pictures else None)

    @app.put("/api/zones")
    def redraw(room: str, zones: Zones, based_on: str | None = None) -> dict[str, Any]:
        try:
            find(room).redraw(first_camera(find(room)), zones, "dashboard", based_on)
        except StaleZones as error:
            raise HTTPException(HTTPStatus.CONFLICT, str(error)) from error
        return describe(find(room))

    app.include_router(history_routes(config, recording=supervisor.dispatcher is not None))
    app.include_router(monitoring_routes(supervisor))
    return app


def _jpeg(content: bytes | None) -> Response:
    return Response(content, media_type="image/jpeg") if content else Response(status_code=HTTPStatus.NO_CONTENT)
