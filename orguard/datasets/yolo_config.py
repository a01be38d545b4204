"""The files that describe a YOLO set: its class names, and where its pictures lie."""

import re
from pathlib import Path

import yaml
from pydantic import BaseModel, ValidationError

from orguard.datasets.annotation import noting
from orguard.datasets.listing import Listing, absolute
from orguard.datasets.pairing import PicturesByPath
from orguard.errors import InputError
from orguard.files.documents import read_text

MAX_PICTURE_LIST_MIB = 64
YAML_SUFFIXES = (".yaml", ".yml")
_NAME_LISTS = ("classes.txt", "labels.txt", "_classes.txt", "_darknet.labels")
# The class names of a set lie above folders such as `valid/` and `labels/val/`, which may be read alone.
_PART_OF_A_SET = re.compile(r"(images|labels|train|val|valid|validation|test)\d*", re.IGNORECASE)


class YoloConfig(BaseModel):
    names: dict[int, str] | list[str]
    kpt_shape: list[int] | None = None
    path: str = ""
    train: str | list[str] = ""
    val: str | list[str] = ""
    test: str | list[str] = ""

    @property
    def names_by_id(self) -> dict[int, str]:
        return self.names if isinstance(self.names, dict) else dict(enumerate(self.names))


def read_config(path: Path) -> YoloConfig | None:
    """From a data.yaml, or a list with one name a line. None for a YAML file of another kind."""
    text = read_text(path)
    if path.suffix.lower() not in YAML_SUFFIXES:
        return YoloConfig(names=[line.strip() for line in text.rstrip().splitlines()])
    try:
        # BaseLoader builds only strings, lists and dictionaries.
        document = yaml.load(text, yaml.BaseLoader)
        return YoloConfig.model_validate(document) if isinstance(document, dict) and "names" in document else None
    except ValidationError as error:
        first = error.errors()[0]  # the rest of its place names the members of a union
        raise InputError(f"{path}: {first['loc'][0]}: {first['msg']}") from None
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error


def nearest_config(label_folder: Path, listing: Listing) -> YoloConfig:
    """The class names that lie closest above a folder of labels or, failing that, anywhere in the set."""
    folders = [label_folder]
    while listing.root in folders[-1].parents or _PART_OF_A_SET.fullmatch(folders[-1].name):
        folders.append(folders[-1].parent)
    above = [sorted(folder.glob("[!.]*")) for folder in folders]
    for files in (*above, listing.files):
        configs = {path: config for path in filter(_may_hold_names, files) if (config := read_config(path))}
        if not configs:
            continue
        (first_path, first), *others = configs.items()
        for path, other in others:
            if other.names_by_id != first.names_by_id:
                raise InputError(f"{first_path} and {path} name the classes differently: delete the wrong one")
        return next((config for config in configs.values() if config.kpt_shape), first)
    raise InputError(f"{label_folder}: the YOLO class ids have no names: add a classes.txt with one name a line")


def _may_hold_names(path: Path) -> bool:
    return path.name.lower() in _NAME_LISTS or path.suffix.lower() in (*YAML_SUFFIXES, ".names")


def list_splits(path: Path, config: YoloConfig) -> Listing:
    """The files of the splits that a data.yaml names. Its paths are often those of another machine."""
    root = absolute(path.parent / config.path.replace("\\", "/"))
    root = root if root.is_dir() else path.parent
    splits = [
        written
        for split in (config.train, config.val, config.test)
        for written in ([split] if isinstance(split, str) else split)
        if written not in ("", "null", "~")
    ]
    if not splits:
        return Listing.of(root)
    files: list[Path] = []
    skipped: list[str] = []
    for written in dict.fromkeys(splits):
        with noting(skipped):
            parts = written.replace("\\", "/").split("/")
            tails = ["/".join(parts[start:]) for start in range(len(parts))]
            # Roboflow writes `../train/images` for `train/images`, so what lies inside the set comes first.
            places = [absolute(root / tail) for tail in sorted(filter(None, tails), key=lambda t: t.startswith(".."))]
            place = next((place for place in places if place.exists()), None)
            if place is None:
                raise InputError(f"{path}: {written} is missing: correct the path")
            files += _split_files(place, skipped)
    return Listing(root, list(dict.fromkeys(files)), skipped)


def _split_files(place: Path, skipped: list[str]) -> list[Path]:
    """A split is a folder, or a text file that lists pictures."""
    if place.is_dir():
        listing = Listing.of(place)
        skipped += listing.unreachable
        return listing.files
    written_paths = [line.strip() for line in read_text(place, MAX_PICTURE_LIST_MIB).splitlines() if line.strip()]
    pictures = PicturesByPath(place, written_paths)
    found = []
    for written in written_paths:
        with noting(skipped):
            found.append(pictures.find(written))
    return found
