"""The page for verdicts on recorded alarms and quiet moments. It opens the record for each request."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from http import HTTPStatus
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from fastapi import FastAPI, HTTPException, Response

from orguard.config import Config
from orguard.files.documents import Document
from orguard.record import review
from orguard.record.evidence import MomentKind
from orguard.record.history import snapshot
from orguard.record.schema import reading
from orguard.web.history import erasing_routes, picture_due
from orguard.web.server import new_app

STATIC = Path(__file__).with_name("static") / "alarms"
MOMENTS_A_PAGE = 50


class VerdictChange(Document):
    """`expected` is the verdict that the page last knew. None stands for no verdict."""

    id: str
    verdict: str | None
    cause: str | None = None
    expected: str | None


def create_app(config: Config) -> FastAPI:
    app, path = new_app(config.web, STATIC), config.record.file

    def describe(moment: review.Moment) -> dict[str, Any]:
        local = datetime.fromisoformat(moment.utc).astimezone(config.zone)
        due = picture_due(moment, config.record)
        return asdict(moment) | {"when": f"{local:%a %Y-%m-%d %H:%M:%S %Z}", "picture_due": due}

    def media(read: Callable[[Connection, str], bytes | None], id: str, media_type: str) -> Response:
        with reading(path) as database:
            if content := read(database, id):
                return Response(content, media_type=media_type)
        raise HTTPException(HTTPStatus.NOT_FOUND, "this picture is no longer kept")

    @app.get("/api/moments")
    def moments(
        room: str | None = None, kind: MomentKind | None = None, unreviewed: bool = False, before: str | None = None
    ) -> dict[str, Any]:
        with reading(path) as database:
            found = review.moments(
                database, room=room, kind=kind, unreviewed_only=unreviewed, before=before, limit=MOMENTS_A_PAGE
            )
            rooms = [name for (name,) in database.execute("SELECT name FROM rooms")]
        return {"moments": list(map(describe, found)), "more": len(found) == MOMENTS_A_PAGE, "rooms": rooms}

    @app.get("/api/moment")
    def moment(id: str) -> dict[str, Any]:
        with reading(path) as database:
            if found := review.moment(database, id):
                return describe(found)
        raise HTTPException(HTTPStatus.NOT_FOUND, "this alarm is not in the record")

    @app.get("/api/progress")
    def progress(room: str | None = None, kind: MomentKind | None = None) -> dict[str, int]:
        with reading(path) as database:
            return dict(zip(("reviewed", "all"), review.progress(database, room, kind), strict=True))

    @app.get("/api/frame")
    def frame(id: str) -> Response:
        return media(review.frame, id, "image/jpeg")

    @app.get("/api/snapshot")
    def marked_frame(id: str) -> Response:
        return media(snapshot, id, "image/jpeg")

    @app.get("/api/clip")
    def clip(id: str) -> Response:
        return media(review.clip, id, "video/mp4")

    @app.post("/api/verdict")
    def give_verdict(change: VerdictChange) -> dict[str, Any]:
        try:
            review.set_verdict(path, change.id, change.verdict, change.cause, change.expected)
        except review.StaleVerdict as error:
            raise HTTPException(HTTPStatus.CONFLICT, "someone else has just given this a verdict") from error
        return moment(change.id)

    app.include_router(erasing_routes(config.record))
    return app
