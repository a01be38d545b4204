"""YOLO label files: a line a box, with a class id and coordinates in fractions of the picture."""

import math
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from orguard.datasets.annotation import Annotation, Box, noting
from orguard.datasets.listing import Listing
from orguard.datasets.pairing import PicturesByStem
from orguard.datasets.yolo_config import YoloConfig, nearest_config
from orguard.errors import InputError
from orguard.files.documents import read_text

_BOX_LINE = re.compile(r"\s*\S+([\s,;]+[-+.\deE]+){4}")
# A box may stick out of its picture, but a larger number than this is in pixels.
_MAX_FRACTION = 2
_BOX_AND_FIVE_POINTS = 14


def read_yolo(listing: Listing, skipped: list[str], config: YoloConfig | None = None) -> list[Annotation]:
    """Text files that neither are named after a picture nor hold boxes are passed over."""
    text_files = list(dict.fromkeys([*listing.with_suffix(".txt"), *_labels_beside(listing.pictures)]))
    pictures = PicturesByStem(listing.pictures, text_files)
    with_boxes = set(filter(_starts_with_box, text_files))
    if config is None and not any(map(pictures.candidates, with_boxes)):
        return []
    config_of = cache(lambda folder: config or nearest_config(folder, listing))
    annotations = []
    for path in text_files:
        if path in with_boxes or pictures.candidates(path):
            folder_config = config_of(path.parent)
            with noting(skipped):
                lines = enumerate(read_text(path).splitlines(), 1)
                boxes = [_box(line, folder_config, f"{path}: line {number}") for number, line in lines if line.strip()]
                annotations.append(Annotation("YOLO", path, pictures.find(path), boxes, in_fractions=True))
    return annotations


def _labels_beside(pictures: list[Path]) -> list[Path]:
    """Where YOLO itself looks, which is outside the listing when that is only `images/val` or a list of pictures."""

    @cache
    def label_folders(folder: Path) -> list[Path]:
        twin = Path(re.sub(r"(.*)/images(/|$)", r"\1/labels\2", folder.as_posix()))
        return [place for place in (folder, twin) if any(place.glob("*.txt"))]

    expected = (folder / f"{path.stem}.txt" for path in pictures for folder in label_folders(path.parent))
    return list(filter(Path.is_file, expected))


def _starts_with_box(path: Path) -> bool:
    with suppress(InputError):
        return _BOX_LINE.match(next(filter(str.strip, read_text(path).splitlines()), "")[:200]) is not None
    return False


def _box(line: str, config: YoloConfig, where: str) -> Box:
    try:
        class_id, *numbers = map(float, line.split())
    except ValueError:
        numbers = []
    if len(numbers) < 4 or not all(map(math.isfinite, numbers[:4] if config.kpt_shape else numbers)):
        raise InputError(f"{where}: expected numbers like '0 0.5 0.5 0.2 0.3', not {line[:60]!r}")
    name = config.names_by_id.get(int(class_id)) if class_id.is_integer() else None
    if name is None:
        raise InputError(f"{where}: class {class_id:g} has no name: add it to the list of class names")
    x, y, width, height = numbers[:4]
    corners = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    # An even count beyond a box is an outline; an odd one is a box with a score or with keypoints.
    if len(numbers) > 4 and len(numbers) % 2 == 0 and not config.kpt_shape:
        if len(numbers) == _BOX_AND_FIVE_POINTS:
            raise InputError(
                f"{where}: may be an outline or a box with keypoints: export boxes, or add kpt_shape to data.yaml"
            )
        xs, ys = numbers[::2], numbers[1::2]
        corners = (min(xs), min(ys), max(xs), max(ys))
    if max(corners) > _MAX_FRACTION:
        raise InputError(f"{where}: the box is in pixels: divide by the picture's width and height")
    return Box(name, corners)
