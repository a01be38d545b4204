"""The dashboard's routes into the record: pages of events and of daily totals, and snapshots."""

import time
from datetime import date, datetime, timedelta
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Response

from orguard.config import Config
from orguard.errors import InputError
from orguard.record.history import event_page, snapshot
from orguard.record.review import Moment, erase, moment
from orguard.record.schema import reading
from orguard.record.settings import RecordSettings
from orguard.record.totals import day_rows

EVENTS_A_PAGE = 50
MOST_EVENTS_A_PAGE = 1000
LATEST_EVENTS = 100
DAYS_A_PAGE = 7
# Evidence is stored once its clip has been filmed and encoded, which takes some seconds on a busy machine.
PICTURE_DUE_S = 20

Day = Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(2999, 12, 31))]
Page = dict[str, Any]


def history_routes(config: Config, recording: bool) -> APIRouter:
    """Dates are those of the config's time zone. Without `recording`, as when only files play, every page is empty."""
    router = APIRouter()

    def midnight(day: date) -> float:
        return datetime.combine(day, datetime.min.time(), config.zone).timestamp()

    @router.get("/api/events")
    def events(
        room: str | None = None,
        first: Day = None,
        last: Day = None,
        alarms_only: bool = False,
        before: str | None = None,
        limit: Annotated[int, Query(ge=1, le=MOST_EVENTS_A_PAGE)] = EVENTS_A_PAGE,
    ) -> Page:
        _check_order(first, last)
        if not recording:
            return {"rows": [], "next": None}
        with reading(config.record.file) as database:
            found = event_page(
                database,
                room=room,
                began=midnight(first) if first else None,
                ended=midnight(last + timedelta(1)) if last else None,
                kind="alarm" if alarms_only else None,
                before=before,
                most=limit + 1,
            )
        rows = [
            event | {"local_time": local.isoformat(), "local_zone": local.tzname()}
            for event in found[:limit]
            for local in [datetime.fromisoformat(event["utc"]).astimezone(config.zone)]
        ]
        return {"rows": rows, "next": rows[-1]["cursor"] if len(found) > limit else None}

    @router.get("/api/days")
    def days(room: str | None = None, first: Day = None, last: Day = None, before: Day = None) -> Page:
        _check_order(first, last)
        if not recording:
            return {"rows": [], "next": None}
        today = datetime.now(config.zone).date()
        end = before - timedelta(1) if before else min(last or today, today)
        start = end - timedelta(DAYS_A_PAGE - 1)
        # One more day is read, to learn whether there is an older page.
        with reading(config.record.file) as database:
            found = day_rows(
                database, max(start - timedelta(1), first or date.min), end, config.zone, time.time(), room
            )
        rows = sorted((row for row in found if row["day"] >= str(start)), key=lambda row: row["day"], reverse=True)
        return {"rows": rows, "next": str(start) if len(rows) < len(found) else None}

    @router.get("/api/history")
    def latest(room: str | None = None) -> Page:
        return {"events": events(room, limit=LATEST_EVENTS)["rows"], "days": days(room)["rows"]}

    @router.get("/api/snapshot")
    def kept_picture(event: str) -> Response:
        if recording and config.web.pictures:
            with reading(config.record.file) as database:
                if jpeg := snapshot(database, event):
                    return Response(jpeg, media_type="image/jpeg")
        raise HTTPException(HTTPStatus.NOT_FOUND, "there is no snapshot of this event")

    return router


def picture_due(alarm: Moment, record: RecordSettings) -> bool:
    """Whether `run` may yet store a picture of it."""
    fresh = 0 <= time.time() - datetime.fromisoformat(alarm.utc).timestamp() < PICTURE_DUE_S
    lacking = (record.evidence and not alarm.has_frame) or (record.snapshots and not alarm.has_snapshot)
    return alarm.kind == "alarm" and fresh and lacking


def erasing_routes(record: RecordSettings) -> APIRouter:
    """The dashboard and the review page both have these."""
    router = APIRouter()

    @router.delete("/api/pictures", status_code=HTTPStatus.NO_CONTENT)
    def erase_pictures(id: str) -> None:
        with reading(record.file) as database:
            found = moment(database, id)
        # Otherwise the erasure would report success, and the clip would be stored just after it.
        if found and picture_due(found, record):
            raise HTTPException(HTTPStatus.CONFLICT, "its pictures are still being stored; try again in a few seconds")
        erase(record.file, id)

    return router


def _check_order(first: date | None, last: date | None) -> None:
    if first and last and first > last:
        raise InputError(f"the first date, {first}, is after the last, {last}")
