"""Reviewed evidence as a data set. A verdict labels the face that raised the alarm; other faces stay suggestions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

import cv2
import numpy as np

from orguard.detection import SAME_FACE_IOU, Detections, Detector, box_iou, same_face
from orguard.harvest.collection import Collection, Entry, Head, file_name_of, heads_of, suggest
from orguard.harvest.label_file import Choice, Record, corners_of, is_checked
from orguard.record import review

_A_QUERY = 500
_CHOICES: dict[tuple[str | None, str | None], Choice] = {
    ("false", "mask"): "mask",
    ("false", "no_face"): "no_face",
    ("patient", None): "patient",
    ("unsure", None): "unsure",
}


@dataclass(frozen=True)
class Export:
    added: list[Entry]
    known: int  # pictures that were in the set already
    changed: int  # those of them whose labels have followed a changed verdict


def export_verdicts(database: Connection, collection: Collection, detector: Detector) -> Export:
    """Add the frames that have a verdict. In those that were added before, follow the verdicts that have changed."""
    frames, known = _frames(database), {image["file_name"] for image in collection.images}
    changed = 0
    if known:
        with collection.labels.editing():
            for image in collection.labels.images.values():
                # A verdict can still be changed once its frame has been pruned from the record.
                ids = dict.fromkeys([*image.get("verdicts", ()), *(each.id for each in frames[image["file_name"]])])
                moments = [moment for id in ids if (moment := review.moment(database, id))]
                changed += _follow_verdicts(collection, image, moments)
    new = [judged for name, moments in frames.items() if name not in known and (judged := _judged(moments))]
    return Export(collection.add(_entries(database, new[::-1], detector)) if new else [], len(known), changed)


def _frames(database: Connection) -> defaultdict[str, list[review.Moment]]:
    """The moments of each frame, newest first, by its name in a set: several alarms can be raised in one."""
    by_name, before = defaultdict(list), None
    while page := review.moments(database, with_evidence=True, before=before, limit=_A_QUERY):
        for moment in page:
            if jpeg := review.frame(database, moment.id):
                by_name[file_name_of(jpeg)].append(moment)
        before = page[-1].cursor
    return by_name


def _judged(moments: Sequence[review.Moment]) -> list[review.Moment]:
    return [moment for moment in moments if moment.verdict]


def _verdicts(moments: Sequence[review.Moment]) -> dict[str, list[str | None]]:
    """These are saved with each picture, to tell a changed verdict from a label that was corrected in the set."""
    return {moment.id: [moment.verdict, moment.cause] for moment in moments}


def _follow_verdicts(collection: Collection, image: Record, moments: Sequence[review.Moment]) -> bool:
    """Relabel a picture for the verdicts that have changed since its export. Returns whether any label changed."""
    exported, present = image.get("verdicts", {}), _verdicts(moments)
    if not (changed := [moment for moment in moments if present[moment.id] != exported.get(moment.id)]):
        return False
    before = deepcopy((image["checked"], _boxes_in(collection, image)))
    for moment in changed:
        if moment.box:
            _relabel(collection, image, moment)
        else:
            choices = {collection.labels.choice_of(box) for box in _boxes_in(collection, image) if is_checked(box)}
            has_box = moment.verdict == "missed" and image["checked"] and bool(choices & {"no_mask", "incorrect"})
            image["checked"] = moment.verdict == "clear" or has_box
    image["verdicts"] = exported | present
    return before != (image["checked"], _boxes_in(collection, image))


def _boxes_in(collection: Collection, image: Record) -> list[Record]:
    return [box for box in collection.labels.boxes.values() if box["image_id"] == image["id"]]


def _relabel(collection: Collection, image: Record, alarm: review.Moment) -> None:
    head, labels, boxes = _judged_head(alarm), collection.labels, _boxes_in(collection, image)
    overlaps = box_iou(np.array([head.corners]), np.reshape([corners_of(box) for box in boxes], (-1, 4)))[0]
    box = boxes[overlaps.argmax()] if overlaps.max(initial=0) > SAME_FACE_IOU else None
    if not alarm.verdict:
        if box and "score" not in box:  # a box with a score is a suggestion, which no verdict has labelled
            box["checked"] = False
    elif box is None:
        collection.add_head(image, head)
    # A false alarm without a cause agrees with either of the causes.
    elif head.checked or labels.choice_of(box) not in review.CAUSES:
        labels.set_choice(box, head.choice)
        box.pop("score", None)
        box["checked"] = head.checked


def _entries(database: Connection, frames: Sequence[Sequence[review.Moment]], detector: Detector) -> Iterator[Entry]:
    for moments in frames:
        # A running alarm may have pruned it since.
        if jpeg := review.frame(database, moments[0].id):
            yield _entry(jpeg, moments, detector)


def _entry(jpeg: bytes, moments: Sequence[review.Moment], detector: Detector) -> Entry:
    bgr = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    assert bgr is not None
    first = moments[0]
    judged = [_judged_head(moment) for moment in moments if moment.box]
    others = suggest(detector, Detections.concatenate([Detections.from_records(first.faces), detector.candidates(bgr)]))
    others = others[~same_face(others.boxes, np.reshape([head.corners for head in judged], (-1, 4))).any(1)]
    utc = datetime.fromisoformat(first.utc)
    notes = {
        "video": f"{first.room} {utc:%Y-%m-%d}",
        "time": (utc - utc.replace(hour=0, minute=0, second=0, microsecond=0)).total_seconds(),
        "utc": first.utc,
        "verdicts": _verdicts(moments),
    }
    # After "missed", someone has yet to draw a box around the person.
    whole = all(moment.box or moment.verdict == "clear" for moment in moments)
    return Entry(jpeg, (bgr.shape[1], bgr.shape[0]), judged + heads_of(others), notes, checked=whole)


def _judged_head(alarm: review.Moment) -> Head:
    assert alarm.box
    if alarm.verdict == "true":
        return Head(alarm.box, "incorrect" if alarm.label == "incorrect" else "no_mask", checked=True)
    choice = _CHOICES.get((alarm.verdict, alarm.cause))
    # A false alarm without its cause was a masked face or no face, and someone must say which.
    return Head(alarm.box, choice or "mask", checked=choice is not None)
