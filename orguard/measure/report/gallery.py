"""Thumbnails of the worst misses and false alarms. Only their pictures are read again."""

import base64
import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from orguard.detection import Label
from orguard.files.pictures import read_picture
from orguard.measure.conditions import face_sides
from orguard.measure.inference import Scene
from orguard.measure.metrics import ANSWERS, MISSED, Verdict
from orguard.threads import parallel_map

_SHOWN = 8
_SIDE = 128
_CONTEXT = 1.8
_BOX_COLOUR = (0, 220, 255)


@dataclass(frozen=True)
class Thumbnail:
    picture: str
    caption: str
    jpeg_base64: str


@dataclass(frozen=True, eq=False)
class _Mistake:
    severity: tuple[float, ...]
    scene: Scene
    box: np.ndarray
    caption: str


def gallery(verdicts: Sequence[Verdict]) -> dict[str, list[Thumbnail]]:
    kinds = {"Worst misses": _misses(verdicts), "Worst false detections": _false_detections(verdicts)}
    return {
        title: list(parallel_map(_thumbnail, heapq.nlargest(_SHOWN, mistakes, key=lambda mistake: mistake.severity)))
        for title, mistakes in kinds.items()
    }


def _misses(verdicts: Sequence[Verdict]) -> Iterator[_Mistake]:
    """Faces that should have been flagged and were not come first, and of those the largest."""
    for verdict in verdicts:
        scene, sides = verdict.scene, np.nan_to_num(face_sides(verdict.scene.boxes))
        for face in np.flatnonzero(verdict.pairing.counted & (verdict.answers != scene.labels)):
            label, answer = Label(scene.labels[face]), ANSWERS[verdict.answers[face]]
            unflagged = label != Label.MASK and not verdict.outcome.flagged[face]
            caption = f"Is {label}; {answer}" if answer == MISSED else f"Is {label}; called {answer}"
            yield _Mistake((unflagged, sides[face]), scene, scene.boxes[face], caption)


def _false_detections(verdicts: Sequence[Verdict]) -> Iterator[_Mistake]:
    """Those that would raise a false alarm come first, and of those the surest."""
    for verdict in verdicts:
        scene, found = verdict.scene, verdict.pairing.detections
        for index in np.flatnonzero(verdict.outcome.false):
            label, score = Label(found.labels[index]), found.scores[index]
            on_no_face = verdict.pairing.on_no_face[index]
            truth = None if on_no_face else Label(scene.labels[verdict.pairing.overlaps[index].argmax()])
            alarming = label != Label.MASK and truth in (None, Label.MASK)
            caption = f"Is {'no face' if truth is None else truth}; called {label} ({score:.2f})"
            yield _Mistake((alarming, score), scene, found.boxes[index], caption)


def _thumbnail(mistake: _Mistake) -> Thumbnail:
    bgr = read_picture(mistake.scene.picture.path)
    whole = np.isnan(mistake.box).any()
    corners = (np.array([0, 0, bgr.shape[1], bgr.shape[0]]) if whole else mistake.box).reshape(2, 2)
    scale = _SIDE / max(np.ptp(corners, axis=0).max() * (1 if whole else _CONTEXT), 1)
    shift = _SIDE / 2 - scale * corners.mean(0)
    crop = cv2.warpAffine(bgr, np.c_[scale * np.eye(2), shift], (_SIDE, _SIDE))
    if not whole:
        top_left, bottom_right = (corners * scale + shift).round().astype(int).tolist()
        cv2.rectangle(crop, top_left, bottom_right, _BOX_COLOUR)
    jpeg = cv2.imencode(".jpg", crop, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()
    return Thumbnail(mistake.scene.name, mistake.caption, base64.b64encode(jpeg).decode())
