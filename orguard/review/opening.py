"""From a data set of any format to the COCO file that review edits."""

import json
import os
from pathlib import Path

from orguard.datasets import Dataset, read_dataset
from orguard.datasets.annotation import noting
from orguard.datasets.coco import parse_coco, read_coco
from orguard.datasets.listing import Listing, absolute
from orguard.datasets.pairing import PicturesByPath
from orguard.errors import InputError
from orguard.files.documents import replacing
from orguard.files.pictures import upright_size
from orguard.harvest.label_file import LABELS_FILE, LabelFile, choice_for, set_corners


def open_labels(dataset: Path, out: Path | None) -> tuple[LabelFile, list[str]]:
    """A set with one COCO file is edited in place, unless `out` is given. Any other gets a COCO file in `out`.

    That file refers to the set's pictures where they lie, and a later review continues with it.
    Also returns a line for each thing that is left out.
    """
    dataset = absolute(dataset)
    if not dataset.exists():
        raise InputError(f"{dataset}: no such file or folder")
    own = _coco_files(dataset)
    if out is None and len(own) == 1:
        path = own[0]
    else:
        out = absolute(out or dataset.with_name(f"{dataset.stem if dataset.is_file() else dataset.name}-reviewed"))
        path = out / LABELS_FILE
        if not path.exists():
            _check_new(out, dataset)
            return _copy(own[0], path) if len(own) == 1 else _convert(dataset, path)
    if not os.access(path.resolve().parent, os.W_OK) or not os.access(path, os.W_OK):
        raise InputError(f"{path} cannot be changed: add --out DIR to save the labels elsewhere")
    skipped = _left_out(path)
    return LabelFile(path), skipped


def _left_out(coco_file: Path) -> list[str]:
    """A line for each thing that cannot be used. A damaged file is refused, as by every other command."""
    skipped: list[str] = []
    read_coco([coco_file], skipped, note_unchecked=False)
    return skipped


def _coco_files(dataset: Path) -> list[Path]:
    if dataset.is_file():
        return [dataset] if dataset.suffix.lower() == ".json" and parse_coco(dataset) else []
    found = []
    for path in Listing.of(dataset).with_suffix(".json"):
        with noting([]):
            found += [path] if parse_coco(path) else []
    return found


def _check_new(out: Path, dataset: Path) -> None:
    if out.is_relative_to(dataset):
        raise InputError(f"{out}: give a folder outside the set, which would otherwise hold two labels for each face")
    if out.is_dir() and any(not path.name.startswith(".") for path in out.iterdir()):
        raise InputError(f"{out}: this folder holds other files: give a new one with --out")


def _copy(source: Path, path: Path) -> tuple[LabelFile, list[str]]:
    skipped = _left_out(source)
    document = parse_coco(source) or {}
    pictures = PicturesByPath(source, [image["file_name"] for image in document["images"]])
    for image in document["images"]:
        with noting([]):
            image["file_name"] = _seen_from(path, pictures.find(image["file_name"]))
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(json.dumps(document), encoding="ascii")
    return LabelFile(path), skipped


def _seen_from(label_file: Path, picture: Path) -> str:
    return Path(os.path.relpath(picture, label_file.parent)).as_posix()


def _convert(dataset: Path, path: Path) -> tuple[LabelFile, list[str]]:
    found = _with_boxes(dataset)
    path.parent.mkdir(parents=True, exist_ok=True)
    labels = LabelFile(path)
    with labels.editing():
        for picture in found.pictures:
            notes = {"video": picture.group or None, "time": picture.time_s, "source": picture.collection or None}
            image = labels.add_image(
                _seen_from(path, picture.path),
                upright_size(picture.path),
                **{key: value for key, value in notes.items() if value is not None},
            )
            choices = [choice_for(label) for label in picture.labels.tolist()]
            choices += ["patient" if box in picture.patients.tolist() else "unsure" for box in picture.ignored.tolist()]
            for corners, choice in zip([*picture.boxes, *picture.ignored], choices, strict=True):
                box = labels.add_box(image)
                set_corners(box, corners)
                labels.set_choice(box, choice)
    return labels, found.skipped


def _with_boxes(dataset: Path) -> Dataset:
    hint = "`orguard harvest` suggests boxes for pictures and videos that have none"
    try:
        found = read_dataset(dataset)
    except InputError as error:
        raise InputError(f"{error}; {hint}") from error
    if any(picture.folder_label is not None for picture in found.pictures):
        raise InputError(f"{dataset}: class folders have no boxes to check; {hint}")
    return found
