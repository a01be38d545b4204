"""A model's cascades: the samples of each, and training them side by side."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import cv2
import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.squares import WINDOW
from orguard.learn.cascade.boosting import StageEngine
from orguard.learn.cascade.positives import Order, cut_windows, pose_orders
from orguard.learn.cascade.recipe import Recipe
from orguard.learn.cascade.stagewise import CascadeJob
from orguard.learn.data import Scene
from orguard.learn.inventory import MIN_FACES
from orguard.learn.progress import Reporter

MIN_FACE_SIDE = 16
_SPARE = 1.25  # positives cut for each one that a stage trains on
_MISWORN = 0.15  # of the mask cascade's positives, where a verifier can tell them apart afterwards


def to_grey(windows: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(windows.reshape(-1, WINDOW, 3), cv2.COLOR_BGR2GRAY).reshape(-1, WINDOW, WINDOW)


def frontal_jobs(scenes: Sequence[Scene], recipe: Recipe) -> tuple[CascadeJob, CascadeJob]:
    face, mask, repeats = recipe.face, recipe.mask, recipe.repeats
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
        CascadeJob("face", face, [recipe.seed, 2], scenes, bare, repeats=repeats),
        CascadeJob("mask", mask, [recipe.seed, 3], scenes, covered, bare, mask.bare_faces, repeats=repeats),
    )


def view_jobs(scenes: Sequence[Scene], recipe: Recipe, reporter: Reporter) -> dict[str, CascadeJob]:
    """By the view's name. The faces must have their turns. A pose that too few of them show gets no view."""
    views, jobs = recipe.views, {}
    for number, (name, pose) in enumerate(views.poses.items()):
        orders = pose_orders(pose, round(views.positives * _SPARE), MIN_FACE_SIDE)
        shown = sum(order.takes(face) for order in orders if order.count for scene in scenes for face in scene.faces)
        if shown < MIN_FACES:
            reporter.say(f"No {name} view: it needs {MIN_FACES} faces in that pose, and the pictures have {shown}")
            continue
        seed = [recipe.seed, 6, number]
        windows, _ = cut_windows(scenes, orders, views.augmentation, [*seed, 0], views.context)
        jobs[name] = CascadeJob(
            f"{name} view",
            views,
            [*seed, 1],
            scenes,
            to_grey(windows),
            framing=views.framing(name),
            repeats=recipe.repeats,
        )
    return jobs


def train_cascades(
    jobs: Sequence[CascadeJob], stage_count: int, engine: StageEngine, folder: Path, reporter: Reporter
) -> list[tuple[Cascade, str]]:
    """Each cascade, and why it ends. Two grow at once, because traincascade's search for splits uses one core."""
    with ThreadPoolExecutor(2) as pool:
        running = [pool.submit(job.run, stage_count, engine, folder, reporter) for job in jobs]
        try:
            for finished in as_completed(running):
                finished.result()
        except BaseException:
            reporter.stopping.set()
            raise
    return [finished.result() for finished in running]
