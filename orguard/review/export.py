"""Reviewed evidence as a data set. A verdict labels the face that raised the alarm; other faces stay suggestions."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from sqlite3 import Connection

import cv2
import numpy as np

from orguard.detection import Detections, Detector, same_face
from orguard.harvest.collection import Entry, Head, heads_of, suggest
from orguard.harvest.label_file import Choice
from orguard.record import review

_A_QUERY = 500
_CHOICES: dict[tuple[str | None, str | None], Choice] = {
    ("false", "mask"): "mask",
    ("false", "no_face"): "no_face",
    ("patient", None): "patient",
    ("unsure", None): "unsure",
}


def reviewed_frames(database: Connection) -> list[list[review.Moment]]:
    """The moments that have a verdict, oldest first, grouped by frame: several alarms can be raised in one."""
    by_frame = defaultdict(list)
    before = None
    while page := review.moments(database, with_evidence=True, before=before, limit=_A_QUERY):
        for moment in page:
            if moment.verdict and (jpeg := review.frame(database, moment.id)):
                by_frame[hashlib.sha256(jpeg).digest()].append(moment)
        before = page[-1].cursor
    return list(by_frame.values())[::-1]


def entries(database: Connection, frames: Sequence[Sequence[review.Moment]], detector: Detector) -> Iterator[Entry]:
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
