"""From a path to a data set: recognise its formats, and join what they say."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from orguard.datasets.annotation import Annotation, noting, to_picture
from orguard.datasets.class_names import NotAFace, check_class_names, meaning_of
from orguard.datasets.coco import read_coco
from orguard.datasets.folders import class_folder_names, read_class_folder, read_folders
from orguard.datasets.listing import Listing, absolute
from orguard.datasets.model import Dataset, Picture
from orguard.datasets.xml_formats import read_xml
from orguard.datasets.yolo import read_yolo
from orguard.datasets.yolo_config import YAML_SUFFIXES, list_splits, read_config
from orguard.errors import InputError

# Converters round, and some count pixels from 1.
_SAME_BOX_PIXELS = 2.0
_EXPECTED = "give a folder that holds mask/, no_mask/ and background/, or a COCO, VOC, CVAT or YOLO set"


def read_dataset(path: Path) -> Dataset:
    """Read a folder, or the COCO JSON, CVAT XML or YOLO data.yaml of a set. No pixels are decoded."""
    try:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        dataset = _read_folder(absolute(path)) if path.is_dir() else _read_file(absolute(path))
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror}") from error
    if not dataset.pictures:
        cause = dataset.skipped[0] if dataset.skipped else _EXPECTED
        raise InputError(f"{path} holds no labelled pictures: {cause}")
    return dataset


def read_datasets(paths: Sequence[Path]) -> Dataset:
    """Several sets as one. A picture that lies in two of them is taken once, from the first."""
    datasets = [read_dataset(path) for path in paths]
    pictures: dict[Path, Picture] = {}
    for dataset in datasets:
        for picture in dataset.pictures:
            pictures.setdefault(picture.path, picture)
    kinds = ", ".join(dict.fromkeys(dataset.kind for dataset in datasets))
    return Dataset(kinds, list(pictures.values()), [line for dataset in datasets for line in dataset.skipped])


def _read_file(path: Path) -> Dataset:
    skipped: list[str] = []
    suffix = path.suffix.lower()
    if suffix == ".json":
        return _joined(read_coco([path], skipped), skipped)
    if suffix == ".xml":
        return _joined(read_xml([path], [], skipped), skipped)
    if suffix in YAML_SUFFIXES and (config := read_config(path)):
        listing = list_splits(path, config)
        return _with_unannotated(read_yolo(listing, skipped, config), listing, skipped)
    raise InputError(f"{path}: not a data set: {_EXPECTED}")


def _read_folder(root: Path) -> Dataset:
    listing = Listing.of(root)
    skipped: list[str] = []
    annotations = [
        *read_coco(listing.with_suffix(".json"), skipped),
        *read_xml(listing.with_suffix(".xml"), listing.pictures, skipped),
        *read_yolo(listing, skipped),
    ]
    annotated = {annotation.picture for annotation in annotations}
    if annotated:
        names_of = class_folder_names(listing)
        only_in_folders = [
            path
            for path in listing.pictures
            if path not in annotated
            and any(not isinstance(meaning_of(name), NotAFace) for name in names_of[path.parent])
        ]
        if len(only_in_folders) <= len(annotated):
            return _with_unannotated(annotations, listing, skipped)
        skipped.append(
            f"{annotations[0].source}: boxes are not used, since only {len(annotated)} picture(s) have any, "
            "and more have just a class folder: annotate them all"
        )
    folders = read_folders(listing)
    if listing.pictures and not folders.pictures and not skipped:
        if meaning_of(root.name) is NotAFace.BACKGROUND:
            return read_class_folder(root, None)
        raise InputError(f"{folders.skipped[0] if folders.skipped else root}; {_EXPECTED}")
    return Dataset(folders.kind, folders.pictures, skipped + listing.skipped + folders.skipped)


def _with_unannotated(annotations: list[Annotation], listing: Listing, skipped: list[str]) -> Dataset:
    """A picture that no annotation names may just have been forgotten: only a background folder says it has no face."""
    dataset = _joined(annotations, skipped)
    annotated = {annotation.picture for annotation in annotations}
    names_of = class_folder_names(listing)
    pictures = list(dataset.pictures)
    for path in listing.pictures:
        if path not in annotated:
            meanings = [meaning_of(name) for name in names_of[path.parent]]
            if meanings == [NotAFace.BACKGROUND]:
                pictures.append(Picture(path))
            elif meanings != [NotAFace.IGNORE]:
                skipped.append(f"{path}: no usable annotation: add one or, if it shows no face, move it to background/")
    return Dataset(dataset.kind, pictures, skipped + listing.skipped)


def _joined(annotations: list[Annotation], skipped: list[str]) -> Dataset:
    """One entry a picture, in path order. Files that label the same picture must agree."""
    annotations = [annotation for annotation in annotations if annotation.checked]
    for kind in dict.fromkeys(annotation.kind for annotation in annotations):
        skipped += check_class_names(
            {box.class_name: each.source for each in annotations if each.kind == kind for box in each.boxes}
        )
    found: dict[Path, tuple[Annotation, Picture]] = {}
    for annotation in annotations:
        picture = None
        with noting(skipped):
            picture = to_picture(annotation, skipped)
        if picture is None:
            continue
        earlier, kept = found.setdefault(picture.path, (annotation, picture))
        if kept is not picture and not (_covers(kept, picture) and _covers(picture, kept)):
            raise InputError(
                f"{earlier.source} and {annotation.source} label {picture.path.name} differently: "
                "remove the outdated one, or give the COCO or data.yaml file in place of the folder"
            )
    kinds = Counter(annotation.kind for annotation, _ in found.values())
    pictures = [found[path][1] for path in sorted(found, key=lambda path: path.parts)]
    return Dataset(max(kinds, key=kinds.__getitem__, default=""), pictures, skipped)


def _covers(first: Picture, second: Picture) -> bool:
    """Whether `first` has each face of `second`. An ignored box matches any label, since YOLO cannot mark one."""
    boxes = np.concatenate([first.boxes, first.ignored])
    matches = (np.abs(second.boxes[:, None] - boxes) <= _SAME_BOX_PIXELS).all(axis=2)
    matches[:, : len(first.labels)] &= second.labels[:, None] == first.labels
    return bool(matches.any(axis=1).all())
