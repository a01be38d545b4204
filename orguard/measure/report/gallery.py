"""Small pictures of a detector's mistakes, by kind. Only their pictures are read again."""

import base64
import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import cv2
import numpy as np

from orguard.detection import SAME_FACE_IOU, Label, box_iou
from orguard.files.pictures import read_picture
from orguard.measure.conditions import face_sides
from orguard.measure.inference import Scene
from orguard.measure.metrics import ANSWERS, MISSED, PictureResult
from orguard.threads import parallel_map

_BARE, _MISWORN, _FALSE_ALARMS = "Missed bare faces", "Missed misworn masks", "False alarms"
_OTHER_MISSES, _OTHER_FALSE = "Other faces missed or misnamed", "Other false detections"
# An exhibit takes about 5 kB.
_MOST_SHOWN = {_BARE: 500, _MISWORN: 200, _FALSE_ALARMS: 500, _OTHER_MISSES: 48, _OTHER_FALSE: 48}
_SIDE = 128
_CONTEXT = 1.8
_BOX_COLOUR = (0, 220, 255)


@dataclass(frozen=True)
class Exhibit:
    picture: str
    caption: str
    jpeg_base64: str


@dataclass(frozen=True)
class Gallery:
    title: str
    total: int
    in_tuning: int
    exhibits: list[Exhibit]  # the largest faces or the highest scores, in that order


@dataclass(frozen=True, eq=False)
class _Mistake:
    kind: str
    severity: float
    scene: Scene
    box: np.ndarray
    caption: str


def galleries(results: Sequence[PictureResult], tuning: Sequence[PictureResult]) -> list[Gallery]:
    """One for each kind of mistake that was made, so that no kind can crowd out another.

    A calibration's `tuning` pictures are shown too: they count in no figure, but their mistakes are as real.
    """
    by_kind: dict[str, list[_Mistake]] = {kind: [] for kind in _MOST_SHOWN}
    for result in chain(results, tuning):
        for mistake in chain(_misses(result), _false_alarms(result), _false_detections(result)):
            by_kind[mistake.kind].append(mistake)
    shown = {
        kind: heapq.nlargest(_MOST_SHOWN[kind], mistakes, key=lambda mistake: mistake.severity)
        for kind, mistakes in by_kind.items()
        if mistakes
    }
    by_scene = defaultdict(list)
    for mistake in chain.from_iterable(shown.values()):
        by_scene[mistake.scene].append(mistake)
    exhibits = dict(chain.from_iterable(parallel_map(_exhibits, by_scene.values())))
    tuned_on = {result.scene for result in tuning}
    in_tuning = {kind: sum(mistake.scene in tuned_on for mistake in by_kind[kind]) for kind in shown}
    return [
        Gallery(kind, len(by_kind[kind]), in_tuning[kind], [exhibits[each] for each in shown[kind]]) for kind in shown
    ]


def _misses(result: PictureResult) -> Iterator[_Mistake]:
    scene, sides, missed = result.scene, np.nan_to_num(face_sides(result.scene.boxes)), result.missed
    for face in np.flatnonzero(missed | (result.pairing.counted & (result.answers != scene.labels))):
        label, answer = Label(scene.labels[face]), ANSWERS[result.answers[face]]
        if missed[face] and result.outcome.flagged[face]:
            outcome = "flagged too seldom to alarm"
        else:
            outcome = answer if answer == MISSED else f"called {answer}"
        kind = _OTHER_MISSES if not missed[face] else _BARE if label is Label.NO_MASK else _MISWORN
        yield _Mistake(kind, sides[face], scene, scene.boxes[face], f"Is {label}; {outcome}")


def _false_alarms(result: PictureResult) -> Iterator[_Mistake]:
    for spot in result.false_alarms:
        caption = _called(None if spot.face is None else Label.MASK, spot.best.labels[0], spot.best.scores[0])
        yield _Mistake(_FALSE_ALARMS, spot.level, result.scene, spot.best.boxes[0], caption)


def _false_detections(result: PictureResult) -> Iterator[_Mistake]:
    scene, found = result.scene, result.pairing.detections
    alarms = [spot.best.boxes[0] for spot in result.false_alarms]
    shown_already = box_iou(found.boxes, np.reshape(alarms, (-1, 4))).max(1, initial=0) > SAME_FACE_IOU
    for index in np.flatnonzero(np.array(result.outcome.false, bool) & ~shown_already):
        on_no_face = result.pairing.on_no_face[index]
        truth = None if on_no_face else Label(scene.labels[result.pairing.overlaps[index].argmax()])
        caption = _called(truth, found.labels[index], found.scores[index])
        yield _Mistake(_OTHER_FALSE, found.scores[index], scene, found.boxes[index], caption)


def _called(truth: Label | None, label: int, score: float) -> str:
    return f"Is {'no labelled face' if truth is None else truth}; called {Label(label)} ({score:.2f})"


def _exhibits(mistakes: list[_Mistake]) -> list[tuple[_Mistake, Exhibit]]:
    """For the mistakes in one picture."""
    scene = mistakes[0].scene
    bgr = read_picture(scene.picture.path)
    return [(each, Exhibit(scene.name, each.caption, _jpeg_base64(bgr, each.box))) for each in mistakes]


def _jpeg_base64(bgr: np.ndarray, box: np.ndarray) -> str:
    whole = np.isnan(box).any()
    corners = (np.array([0, 0, bgr.shape[1], bgr.shape[0]]) if whole else box).reshape(2, 2)
    scale = _SIDE / max(np.ptp(corners, axis=0).max() * (1 if whole else _CONTEXT), 1)
    shift = _SIDE / 2 - scale * corners.mean(0)
    crop = cv2.warpAffine(bgr, np.c_[scale * np.eye(2), shift], (_SIDE, _SIDE))
    if not whole:
        top_left, bottom_right = (corners * scale + shift).round().astype(int).tolist()
        cv2.rectangle(crop, top_left, bottom_right, _BOX_COLOUR)
    return base64.b64encode(cv2.imencode(".jpg", crop, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()).decode()
