"""The page for a data set's labels: its routes, and the changes that it may make."""

import hashlib
import os
from functools import cache, lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from fastapi import FastAPI, HTTPException, Query, Response
from fastapi.responses import JSONResponse
from pydantic import Field, model_validator

from orguard.config import WebSettings
from orguard.datasets.pairing import PicturesByPath
from orguard.detectors.deep.views import cut
from orguard.draw import fit
from orguard.errors import InputError
from orguard.files.documents import Document
from orguard.files.pictures import MAX_PIXELS, read_picture, upright_size
from orguard.harvest.collection import encode
from orguard.harvest.label_file import Choice, LabelFile, Record, corners_of, id_text, is_checked, set_corners
from orguard.web.server import new_app

STATIC = Path(__file__).with_name("static") / "labels"
CROP_SIDE = 192
# A crop's side, in longer sides of its box. labels.js draws the box from the same figure, which it is sent.
CROP_CONTEXT = 1.7
LONGEST_SHOWN_SIDE = 1920
CACHED_PICTURES = 8

Pixel = Annotated[float, Field(ge=-MAX_PIXELS, le=MAX_PIXELS)]


class HeadState(Document):
    picture: str
    box: tuple[Pixel, Pixel, Pixel, Pixel]
    choice: Choice
    checked: bool


class HeadChange(Document):
    """`before` is what the page last knew. None stands for a head that does not exist."""

    kind: Literal["head"]
    id: int = Field(gt=-(2**53), lt=2**53)
    before: HeadState | None
    after: HeadState | None

    @model_validator(mode="after")
    def _refuse_empty_box(self) -> Self:
        moved = self.after and (self.before is None or self.after.box != self.before.box)
        if self.after and moved and min(np.subtract(self.after.box[2:], self.after.box[:2])) < 1:
            raise ValueError("a box must be at least one pixel wide and high")
        return self


class PictureState(Document):
    checked: bool


class PictureChange(Document):
    kind: Literal["picture"]
    id: str
    before: PictureState
    after: PictureState


class Changes(Document):
    set: str
    changes: list[Annotated[HeadChange | PictureChange, Field(discriminator="kind")]]


def _head_state(labels: LabelFile, box: Record | None) -> Record | None:
    if box is None or (choice := labels.choice_of(box)) is None:
        return None
    return {"picture": id_text(box["image_id"]), "box": corners_of(box), "choice": choice, "checked": is_checked(box)}


def _image(labels: LabelFile, picture: str) -> Record:
    if picture not in labels.images:
        raise InputError("this picture is not in the set: load the page again")
    return labels.images[picture]


def _apply_to_head(labels: LabelFile, change: HeadChange) -> Record | None:
    """Make the change unless someone else has changed the head since. Returns the head's state either way."""
    box = labels.boxes.get(change.id)
    present, after = _head_state(labels, box), change.after
    if present != (change.before and change.before.model_dump()) or (box and not present):
        return present
    if after is None:
        labels.boxes.pop(change.id, None)
        return None
    box = box or labels.add_box(_image(labels, after.picture), change.id)
    if not present or present["box"] != after.box:
        set_corners(box, after.box)
    labels.set_choice(box, after.choice)
    box["checked"] = after.checked
    return _head_state(labels, box)


def _apply_to_picture(labels: LabelFile, change: PictureChange) -> Record:
    _image(labels, change.id)["checked"] = change.after.checked
    return change.after.model_dump()


def _crop(bgr: np.ndarray, corners: tuple[float, ...]) -> np.ndarray:
    """A square around the box, grey beyond the picture."""
    box = np.reshape(corners, (2, 2))
    scale = CROP_SIDE / CROP_CONTEXT / max(*(box[1] - box[0]), 1)
    return cut(bgr, np.c_[scale * np.eye(2), CROP_SIDE / 2 - scale * box.mean(0)], (CROP_SIDE, CROP_SIDE))


def create_app(labels: LabelFile, settings: WebSettings) -> FastAPI:
    app = new_app(settings, STATIC)
    # A tab left open from an earlier review, on the same port, must not change this set.
    identity = hashlib.sha256(os.fsencode(labels.path.resolve())).hexdigest()[:16]
    with labels.reading():
        paths = PicturesByPath(labels.path, [image["file_name"] for image in labels.images.values()])
    pixels_of = lru_cache(CACHED_PICTURES)(lambda name: read_picture(paths.find(name)))

    def pixels(picture: str) -> np.ndarray:
        with labels.reading():
            name = _image(labels, picture)["file_name"]
        return pixels_of(name)

    @cache
    def size_of(name: str) -> tuple[int, int] | None:
        try:
            return upright_size(paths.find(name))
        except InputError:
            return None

    @app.get("/api/set")
    def whole_set() -> Response:
        with labels.reading():
            pictures = [
                {"id": key, "name": _title(image), "size": size, "state": {"checked": is_checked(image)}}
                for key, image in labels.images.items()
                if (size := size_of(image["file_name"]))
            ]
            shown = {picture["id"] for picture in pictures}
            heads = [
                {"id": key, "score": box.get("score"), "state": state}
                for key, box in labels.boxes.items()
                if (state := _head_state(labels, box)) and state["picture"] in shown
            ]
        name = labels.path.resolve().parent.name
        # Plain data, which FastAPI's own encoder would take ten times as long to walk.
        return JSONResponse(
            {"set": identity, "name": name, "context": CROP_CONTEXT, "pictures": pictures, "heads": heads}
        )

    @app.get("/api/crop")
    def crop(
        picture: str, box: Annotated[str, Query(pattern=r"^-?\d{1,8}(\.\d+)?(,-?\d{1,8}(\.\d+)?){3}$")]
    ) -> Response:
        corners = tuple(map(float, box.split(",")))
        return Response(encode(_crop(pixels(picture), corners)), media_type="image/jpeg")

    @app.get("/api/picture")
    def whole_picture(picture: str) -> Response:
        return Response(encode(fit(pixels(picture), LONGEST_SHOWN_SIDE)), media_type="image/jpeg")

    @app.post("/api/changes")
    def change(asked: Changes) -> dict[str, Any]:
        """Answers, once they are on disk, with the state that each head or picture now has."""
        if asked.set != identity:
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, "orguard is now showing another set")
        with labels.editing():
            states = [
                _apply_to_head(labels, each) if isinstance(each, HeadChange) else _apply_to_picture(labels, each)
                for each in asked.changes
            ]
        return {"states": states}

    return app


def _title(image: Record) -> str:
    if "video" in image and isinstance(image.get("time"), int | float) and "utc" not in image:
        minutes, seconds = divmod(int(image["time"]), 60)
        return f"{image['video']} at {minutes}:{seconds:02}"
    return str(image.get("video") or image.get("original") or image["file_name"])
