"""The dashboard's app and its routes for the live rooms. A room is named in the query, where any text can stand."""

import time
from contextlib import AbstractContextManager
from dataclasses import asdict
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse
from starlette.routing import Mount, Router
from starlette.types import ASGIApp

from orguard.alarm.arming import Command
from orguard.alarm.status import Sound
from orguard.alarm.zones import Zones
from orguard.monitor.room import Room, StaleZones
from orguard.monitor.supervisor import Supervisor
from orguard.web.cards import alarms_by_key, card_of, local_time
from orguard.web.guard import MONITORING_ROUTES, Limits
from orguard.web.history import erasing_routes, history_routes
from orguard.web.monitoring import monitoring_routes
from orguard.web.pictures import WIDTHS, CardPictures, close_up, whole_picture
from orguard.web.server import new_app, serving
from orguard.web.sounds import wav_of

STATIC = Path(__file__).with_name("static")
WATCHING_ROUTES = (
    *(f"GET /api/{name}" for name in ("rooms", "picture", "sound", "events", "days", "history")),
    "POST /api/listening",
)


def serving_dashboard(supervisor: Supervisor, review: ASGIApp | None = None) -> AbstractContextManager[str]:
    """Serve the dashboard, and at /review/ the `review` app, which must have a guard of its own."""
    settings = supervisor.config.web
    # Review shows the record's pictures.
    if review is None or not (settings.pictures and supervisor.dispatcher):
        return serving(create_app(supervisor), settings, "dashboard")
    both = Router([Mount("/review", review), Mount("", create_app(supervisor, with_review=True))])
    return serving(both, settings, "dashboard")


def create_app(supervisor: Supervisor, with_review: bool = False) -> FastAPI:
    web, pictures, started_at = supervisor.config.web, CardPictures(), time.time()
    limits = Limits(
        view_routes=(*WATCHING_ROUTES, *MONITORING_ROUTES),
        room_routes=(*WATCHING_ROUTES, "POST /api/command"),
        room_tokens=lambda: supervisor.config.room_tokens,
    )
    app = new_app(web, STATIC, limits)

    def find(name: str) -> Room:
        if room := supervisor.rooms.get(name):
            return room
        raise HTTPException(HTTPStatus.NOT_FOUND, "there is no such room")

    def sounds_version() -> float:
        """It changes at every reload, since a sound file may have been replaced under the same name."""
        return supervisor.last_reload.at if supervisor.last_reload else started_at

    # Every room's page asks at once, and making a sound holds the interpreter lock.
    wav = lru_cache(2)(lambda name, _version: wav_of(name, supervisor.config.chime))

    # Every viewer polls these three. As coroutines they share one thread, and leave the other cores to the cameras.
    @app.get("/api/rooms")
    async def rooms(request: Request, room: str | None = None) -> Response:
        config, access, reloaded = supervisor.config, request.state.access, supervisor.last_reload
        full, now = access == "full", local_time(time.time(), config)
        return JSONResponse(
            {
                "machine": config.machine_name,
                "timezone": config.zone_name,
                "now": {"time": now.replace(tzinfo=None).isoformat(timespec="milliseconds"), "zone": now.tzname()},
                "access": access,
                "pictures": web.pictures,
                "review": full and with_review,
                "reloadable": full and supervisor.can_reload,
                "reloaded": reloaded.to_record() if full and reloaded else None,
                "sounds_version": sounds_version(),
                "rooms": [card_of(each, config) for each in ([find(room)] if room else supervisor.rooms.values())],
                "outputs": _outputs(supervisor, room),
            }
        )

    @app.get("/api/picture")
    async def picture(
        room: str, camera: str | None = None, alarm: str | None = None, width: Annotated[int, Query(ge=1)] = WIDTHS[-1]
    ) -> Response:
        chosen = find(room)
        if not web.pictures:
            return _jpeg(None)
        if alarm is None:
            return _jpeg(pictures.jpeg(chosen.camera(camera or next(iter(chosen.cameras))), width))
        meant = alarms_by_key(chosen.status()).get(alarm)
        return _jpeg(close_up(chosen.camera(meant.camera), meant.box, width) if meant else None)

    @app.post("/api/listening", status_code=HTTPStatus.NO_CONTENT)
    async def listening(room: str) -> None:
        find(room).heard_by_page()

    @app.get("/api/sound")
    def sound(name: Sound) -> Response:
        return Response(wav(name, sounds_version()), media_type="audio/wav")

    @app.post("/api/command")
    def obey(room: str, command: Command) -> dict[str, Any]:
        chosen = find(room)
        chosen.obey(command, "dashboard")
        return card_of(chosen, supervisor.config)

    @app.get("/api/zones/picture")
    def editor_picture(room: str, camera: str | None = None) -> Response:
        chosen = find(room).camera(camera)
        return _jpeg(whole_picture(chosen) if web.pictures else None)

    @app.put("/api/zones")
    def redraw(room: str, zones: Zones, camera: str | None = None, based_on: str | None = None) -> dict[str, Any]:
        chosen = find(room)
        try:
            chosen.redraw(chosen.camera(camera), zones, "dashboard", based_on)
        except StaleZones as error:
            raise HTTPException(HTTPStatus.CONFLICT, str(error)) from error
        return card_of(chosen, supervisor.config)

    @app.post("/api/reload")
    def reload() -> dict[str, Any]:
        if (result := supervisor.reload()).error:
            raise HTTPException(HTTPStatus.BAD_REQUEST, result.error)
        return result.to_record()

    app.include_router(history_routes(supervisor.config, recording=supervisor.dispatcher is not None))
    app.include_router(erasing_routes(supervisor.config.record))
    app.include_router(monitoring_routes(supervisor))
    return app


def _outputs(supervisor: Supervisor, room: str | None) -> dict[str, dict[str, Any]]:
    """The outputs' states. Their messages may name other rooms, so a single room gets a message without them."""
    outputs = {name: asdict(output) for name, output in supervisor.outputs().items()}
    if room and supervisor.dispatcher:
        unheard = supervisor.dispatcher.unheard_rooms().get(room)
        for name, output in outputs.items():
            own = unheard and f"nobody can hear the alarm: {unheard}"
            output["problem"] = own if name == "chime" else output["problem"] and "it is failing"
    return outputs


def _jpeg(content: bytes | None) -> Response:
    return Response(content, media_type="image/jpeg") if content else Response(status_code=HTTPStatus.NO_CONTENT)
