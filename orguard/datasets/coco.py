"""COCO JSON."""

import json
import shlex
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from orguard.datasets.annotation import Annotation, Box, noting
from orguard.datasets.pairing import PicturesByPath
from orguard.errors import InputError
from orguard.files.documents import read_bytes
from orguard.files.validation import explain, explain_syntax

MAX_COCO_MIB = 256

_LONGEST_S = 1e15  # JSON numbers can be NaN, or too large for a float
# By the first word of an image's `scene`.
_ANYONE_BARE = {"bare": True, "masked": False, "empty": False}

# Tools write the same id as 7 in one place, and as "7" or 7.0 in another.
_Id = Annotated[str, BeforeValidator(lambda id: int(id) if isinstance(id, float) and id.is_integer() else id)]


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class _Image(_Record):
    id: _Id
    file_name: str
    width: float | None = None
    height: float | None = None
    checked: bool = True
    # These are not in the standard, so other tools put all sorts in them.
    source: Any = None
    video: Any = None
    video_id: Any = None
    origin: Any = None
    time: Any = None
    scene: Any = None


class _Category(_Record):
    id: _Id
    name: str


class _Object(_Record):
    image_id: _Id
    category_id: _Id
    bbox: tuple[float, float, float, float]
    iscrowd: bool | None = None
    ignore: bool | None = None
    keypoints: list[float] | None = None
    checked: bool = True
    frontal: Any = None
    patient: Any = None


class _Coco(_Record):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Object]


def read_coco(paths: list[Path], skipped: list[str], note_unchecked: bool = True) -> list[Annotation]:
    """JSON files of any other kind are passed over."""
    annotations = []
    for path in paths:
        document = None
        with noting(skipped):
            document = parse_coco(path)
        if document:
            coco = _validated(document, path)
            annotations += _annotations(coco, path, skipped)
            skipped += _unchecked_note(coco, path) if note_unchecked else []
    return annotations


def parse_coco(path: Path) -> dict[str, Any] | None:
    """A COCO file's JSON, not yet validated; None for JSON of another kind."""
    content = read_bytes(path, MAX_COCO_MIB)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: {explain_syntax(error, 'JSON')}; export it again, as UTF-8") from error
    return document if isinstance(document, dict) and {"images", "annotations"} <= document.keys() else None


def _validated(document: dict[str, Any], path: Path) -> _Coco:
    try:
        coco = _Coco.model_validate(document)
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error, _Coco)}") from error
    for part, records in (("images", coco.images), ("categories", coco.categories)):
        if len({record.id for record in records}) < len(records):
            raise InputError(f"{path}: two {part} have the same id: give each its own")
    return coco


def _annotations(coco: _Coco, path: Path, skipped: list[str]) -> list[Annotation]:
    names = {category.id: category.name for category in coco.categories}
    image_ids = {image.id for image in coco.images}
    boxes = defaultdict(list)
    for index, found in enumerate(coco.annotations):
        if found.category_id not in names:
            category = found.category_id if found.category_id.isprintable() else repr(found.category_id)
            raise InputError(f"{path}: annotations.{index}: category {category} is not in categories: add it")
        if found.image_id not in image_ids:
            skipped.append(f"{path}: annotations.{index}: image {found.image_id} is not in images: add it")
        x, y, width, height = found.bbox
        boxes[found.image_id].append(
            Box(
                names[found.category_id],
                (x, y, x + width, y + height),
                ignored=bool(found.iscrowd or found.ignore or not found.checked),
                keypoints=_five_points(found.keypoints),
                frontal=bool(found.frontal) if found.frontal in (0, 1) else None,
                patient=found.patient is True and found.checked,
            )
        )
    pictures = PicturesByPath(path, (image.file_name for image in coco.images))
    annotations = []
    for image in coco.images:
        with noting(skipped):
            annotations.append(
                Annotation(
                    "COCO",
                    path,
                    pictures.find(image.file_name),
                    boxes[image.id],
                    (image.width or 0, image.height or 0),
                    checked=image.checked,
                    collection=_name(image.source),
                    group=_name(image.video) or _name(image.video_id) or _name(image.origin),
                    time_s=_seconds(image.time),
                    anyone_bare=_ANYONE_BARE.get(_name(image.scene).partition("-")[0]),
                )
            )
    return annotations


def _unchecked_note(coco: _Coco, path: Path) -> list[str]:
    pictures = {image.id for image in coco.images if not image.checked}
    boxes = sum(not found.checked and found.image_id not in pictures for found in coco.annotations)
    counts = [f"{count} {kind}" for count, kind in ((len(pictures), "picture(s)"), (boxes, "box(es)")) if count]
    command = f"orguard review {shlex.quote(str(path.parent))}"
    return [f"{path}: {' and '.join(counts)} that nobody has checked: check them with `{command}`"] if counts else []


def _name(value: Any) -> str:
    return str(value) if isinstance(value, str | int) else ""


def _seconds(value: Any) -> float | None:
    return float(value) if isinstance(value, int | float) and abs(value) < _LONGEST_S else None


def _five_points(triples: list[float] | None) -> list[tuple[float, float]] | None:
    """From x, y, visibility. Sets differ on whose left comes first, so each pair is put in the picture's order."""
    if triples is None or len(triples) != 15 or min(triples[2::3]) <= 0:
        return None
    points = list(zip(triples[::3], triples[1::3], strict=True))
    return [*sorted(points[:2]), points[2], *sorted(points[3:])]
