"""The work of `orguard harvest`: search sampled pictures, select among them, and add those to a set."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from orguard.detection import Detections, Detector
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.harvest.collection import Collection, Entry, encode, heads_of, suggest
from orguard.harvest.footage import Shot
from orguard.harvest.label_file import corners_of, id_text
from orguard.harvest.selection import Miniature, Selection, assess
from orguard.threads import parallel_map


def harvest_into(collection: Collection, shots: Iterable[Shot], detector: Detector, most: int) -> list[Entry]:
    """Add up to `most` pictures, and return them.

    If `shots` fails or is interrupted, those selected until then are still saved.
    """
    selection: Selection[Entry] = Selection(most, _miniatures(collection))

    def search(sample: tuple[Shot, Miniature]) -> tuple[Miniature, Detections, Entry]:
        shot, miniature = sample
        suggested = suggest(detector, detector.candidates(shot.bgr))
        height, width = shot.bgr.shape[:2]
        entry = Entry(encode(shot.bgr), (width, height), heads_of(suggested), dict(shot.notes))
        return miniature.with_heads(head.corners for head in entry.heads), suggested, entry

    try:
        for miniature, suggested, entry in parallel_map(search, _changed(shots)):
            kind, uncertainty = assess(suggested, detector.operating_point)
            entry.notes["kind"] = kind
            selection.offer(miniature, kind, uncertainty, entry)
    finally:
        added = collection.add(selection.items) if selection.items else []
    return added


def _changed(shots: Iterable[Shot]) -> Iterator[tuple[Shot, Miniature]]:
    """Pass over pictures in which nothing has moved since the last one that was searched."""
    last = None
    for shot in shots:
        miniature = Miniature(shot.bgr)
        if last is None or not miniature.is_same(last):
            last = miniature
            yield shot, miniature


def _miniatures(collection: Collection) -> Iterator[Miniature]:
    boxes = defaultdict(list)
    for box in collection.boxes:
        boxes[id_text(box["image_id"])].append(corners_of(box))
    for image in collection.images:
        # The user may have deleted a picture that should not be kept.
        with suppress(InputError):
            yield Miniature(read_picture(collection.folder / image["file_name"])).with_heads(
                boxes[id_text(image["id"])]
            )
