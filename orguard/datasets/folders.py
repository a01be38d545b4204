"""Sets in which a picture's class is the name of a folder above it."""

from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from orguard.datasets.class_names import (
    CLASS_NAMES_HINT,
    Meaning,
    NotAFace,
    check_class_names,
    is_plain_face,
    meaning_of,
)
from orguard.datasets.listing import Listing, absolute
from orguard.datasets.model import Dataset, Picture
from orguard.detection import Label
from orguard.errors import InputError


def read_class_folder(path: Path, label: Label | None) -> Dataset:
    """Every picture below `path` as one class, whatever its folders are called. None means background."""
    if not path.is_dir():
        raise InputError(f"{path}: no such folder")
    listing = Listing.of(absolute(path))
    if not listing.pictures:
        raise InputError(listing.skipped[0] if listing.skipped else f"{path}: holds no pictures")
    return Dataset("folders", [Picture(file, folder_label=label) for file in listing.pictures], listing.skipped)


def class_folder_names(listing: Listing) -> dict[Path, list[str]]:
    """For each folder of pictures, the class names on the way down to it: one for each meaning."""
    lineages = {
        folder: [
            above
            for above in (folder, *folder.parents)[: len(folder.parts) - len(listing.root.parts)]
            if meaning_of(above.name) is not None
        ]
        for folder in dict.fromkeys(path.parent for path in listing.pictures)
    }
    # A folder that holds several classes, like `face-mask/` around `with_mask/` and `without_mask/`, only wraps them.
    classes_inside: dict[Path, set[Meaning | None]] = defaultdict(set)
    for lineage in lineages.values():
        for inner, outer in pairwise(lineage):
            classes_inside[outer].add(meaning_of(inner.name))
    found = {}
    for folder, lineage in lineages.items():
        names = [above.name for above in lineage if len(classes_inside[above]) < 2]
        names = [name for name in names if not is_plain_face(name)] or names
        found[folder] = list({meaning_of(name): name for name in names}.values())
    return found


def read_folders(listing: Listing) -> Dataset:
    names_of = class_folder_names(listing)
    check_class_names({names[0]: folder for folder, names in names_of.items() if len(names) == 1})
    pictures = []
    left_out: Counter[Path] = Counter()
    for path in listing.pictures:
        names = names_of[path.parent]
        meaning = meaning_of(names[0]) if len(names) == 1 else None
        if meaning is None:
            left_out[path.parent] += 1
        elif meaning is not NotAFace.IGNORE:
            pictures.append(Picture(path, folder_label=meaning if isinstance(meaning, Label) else None))
    skipped = []
    for folder, count in left_out.items():
        place = f"under both {' and '.join(names_of[folder])}" if names_of[folder] else "in no class folder"
        skipped.append(f"{folder}: {count} picture(s) {place}: move them to a folder named {CLASS_NAMES_HINT}")
    return Dataset("folders", pictures, skipped)
