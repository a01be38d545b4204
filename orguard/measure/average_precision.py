"""Average precision by COCO's rules, on every labelled face whatever its size."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from orguard.detection import Detections, Label
from orguard.measure.counts import ALL
from orguard.measure.inference import Scene
from orguard.measure.intervals import TAIL, Estimate
from orguard.measure.matching import share_inside
from orguard.measure.point_sets import pairs

_IOUS = np.linspace(0.5, 0.95, 10)
_RECALL_STEPS = np.linspace(0, 1, 101)
_MOST_A_PICTURE = 100
_RESAMPLES = 200
# Resamples are taken a few at a time, so that memory does not grow with resamples times detections.
_CELLS_AT_ONCE = 2**20


@dataclass(frozen=True)
class AveragePrecision:
    at_50: Estimate
    at_50_to_95: Estimate | None  # None without boxes


def resample(pictures: int) -> np.ndarray:
    """How often each bootstrap resample holds each picture. Whole pictures are drawn, since their faces are alike."""
    draws = np.random.default_rng(0).integers(pictures, size=(_RESAMPLES, pictures))
    return np.array([np.bincount(drawn, minlength=pictures) for drawn in draws], np.float32)


def average_precisions(
    scenes: Sequence[Scene], detections: Sequence[Detections], resamples: np.ndarray
) -> dict[str, AveragePrecision]:
    """For each label that has faces, and under `ALL` their mean. Each scene's `detections` come best first."""
    right, wrong = (np.concatenate(part) for part in zip(*map(_mark, scenes, detections), strict=True))
    every = Detections.concatenate(detections)
    pictures = np.repeat(np.arange(len(scenes)), [len(each) for each in detections])
    faces = np.array([np.bincount(scene.labels, minlength=len(Label)) for scene in scenes])
    weights = np.vstack([np.ones(len(scenes), np.float32), resamples])  # the data itself comes first
    order = np.argsort(-every.scores, kind="stable")

    tables = {}  # (resample, IoU)
    for label in Label:
        if faces[:, label].any():
            own = order[every.labels[order] == label]
            batches = np.array_split(weights, min(len(weights), 1 + len(own) * len(weights) // _CELLS_AT_ONCE))
            tables[str(label)] = np.vstack(
                [_table(right[own], wrong[own], batch.T[pictures[own]], batch @ faces[:, label]) for batch in batches]
            )
    if tables:
        tables = {ALL: np.ma.masked_invalid(list(tables.values())).mean(0).filled(np.nan), **tables}
    has_boxes = all(scene.has_boxes for scene in scenes)
    return {
        name: AveragePrecision(_estimate(table[:, 0]), _estimate(table.mean(1)) if has_boxes else None)
        for name, table in tables.items()
    }


def _estimate(values: np.ndarray) -> Estimate:
    """From the data's own value, followed by those of the resamples. One that held nothing to measure is NaN."""
    value, ordered = float(values[0]), np.sort(values[~np.isnan(values)])
    tail = int(TAIL * len(ordered))
    return Estimate(value, min(value, float(ordered[tail])), max(value, float(ordered[-1 - tail])))


def _mark(scene: Scene, found: Detections) -> tuple[np.ndarray, np.ndarray]:
    """Whether each detection is right, and whether it is wrong, at each IoU: two (n, 10) arrays."""
    same_label = found.labels[:, None] == scene.labels
    overlaps = scene.overlaps(found.boxes) * same_label
    counted = (found.labels[:, None] == np.arange(len(Label))).cumsum(0)[np.arange(len(found)), found.labels]
    counted = counted[:, None] <= _MOST_A_PICTURE
    right, taken = np.zeros((len(found), len(_IOUS)), bool), np.zeros((len(scene.labels), len(_IOUS)), bool)
    for pair in sorted(pairs(counted & (overlaps >= _IOUS[0])), key=lambda pair: (pair[0], -overlaps[pair], -pair[1])):
        match = (overlaps[pair] >= _IOUS) & ~right[pair[0]] & ~taken[pair[1]]
        right[pair[0]] |= match
        taken[pair[1]] |= match
    excused = share_inside(found.boxes, scene.picture.ignored)[:, None] >= _IOUS if scene.has_boxes else same_label
    return right, counted & ~right & ~excused


def _table(right: np.ndarray, wrong: np.ndarray, weights: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """AP as (resample, IoU), from ranked marks (n, IoU), their weights (n, resample) and each resample's faces."""
    table = np.zeros((len(faces), len(_IOUS)))
    seen = weights.cumsum(0)
    for column in range(len(_IOUS)):
        # Precision peaks only at right detections, so only those rows are worked out.
        hits, excused = np.flatnonzero(right[:, column]), np.flatnonzero(~right[:, column] & ~wrong[:, column])
        true = weights[hits].cumsum(0)
        passed_over = np.vstack([np.zeros(len(faces), np.float32), weights[excused].cumsum(0)])
        precision = true / np.maximum(seen[hits] - passed_over[np.searchsorted(excused, hits)], 1)
        best_from_here = np.maximum.accumulate(precision[::-1])[::-1]
        steps_reached = np.searchsorted(_RECALL_STEPS, (true / np.maximum(faces, 1)).T, side="right").T
        table[:, column] = (np.diff(steps_reached, axis=0, prepend=0) * best_from_here).sum(0) / len(_RECALL_STEPS)
    return np.where(faces[:, None] > 0, table, np.nan)
