"""The face cascade and the mask cascade: their samples, and training both at once."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import cv2
import numpy as np

from orguard.classical.cascade import Cascade
from orguard.classical.squares import WINDOW
from orguard.detection import Label
from orguard.learn.cascade.boosting import StageEngine
from orguard.learn.cascade.positives import Order, cut_windows
from orguard.learn.cascade.recipe import Recipe
from orguard.learn.cascade.stagewise import CascadeJob
from orguard.learn.data import Scene
from orguard.learn.progress import Reporter

MIN_FACE_SIDE = 16
_SPARE = 1.25  # positives cut for each one that a stage trains on
_MISWORN = 0.15  # of the mask cascade's positives, where a verifier can tell them apart afterwards


def to_grey(windows: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(windows.reshape(-1, WINDOW, 3), cv2.COLOR_BGR2GRAY).reshape(-1, WINDOW, WINDOW)


def prepare_jobs(scenes: Sequence[Scene], recipe: Recipe) -> tuple[CascadeJob, CascadeJob]:
    face, mask = recipe.face, recipe.mask
    # The early stages reject bare faces fast, so the mask cascade needs several times its share of them.
    bare_count = max(face.positives * _SPARE, min(4 * mask.negatives * mask.bare_faces, 30_000))
    misworn = _MISWORN if recipe.verifier else 0
    masked = MIN_FACE_SIDE, mask.max_yaw, mask.prefer_portraits
    orders = [
        Order(Label.NO_MASK, round(bare_count), MIN_FACE_SIDE, face.max_yaw, face.prefer_portraits),
        Order(Label.MASK, round(mask.positives * _SPARE * (1 - misworn)), *masked),
        Order(Label.INCORRECT, round(mask.positives * _SPARE * misworn), *masked),
    ]
    windows, labels = cut_windows(scenes, orders, recipe.augmentation, [recipe.seed, 1])
    bare, covered = to_grey(windows[labels == Label.NO_MASK]), to_grey(windows[labels != Label.NO_MASK])
    return (
        CascadeJob("face", face, [recipe.seed, 2], scenes, bare),
        CascadeJob("mask", mask, [recipe.seed, 3], scenes, covered, bare, mask.bare_faces),
    )


def train_pair(
    jobs: Sequence[CascadeJob], stage_count: int, engine: StageEngine, folder: Path, reporter: Reporter
) -> list[tuple[Cascade, str]]:
    """Side by side, because traincascade's search for splits uses one core."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(job.run, stage_count, engine, folder, reporter) for job in jobs]
        try:
            for finished in as_completed(running):
                finished.result()
        except BaseException:
            reporter.stopping.set()
            raise
    return [finished.result() for finished in running]
