"""A model's cascades: the samples of each, and training them side by side."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.search import Framing
from orguard.learn.cascade.boosting import StageEngine
from orguard.learn.cascade.positives import Order, cut_windows, pose_orders
from orguard.learn.cascade.recipe import MIN_FACE_SIDE, CascadeRecipe, Recipe
from orguard.learn.cascade.stagewise import CascadeJob
from orguard.learn.data import Scene
from orguard.learn.inventory import MIN_FACES
from orguard.learn.progress import Reporter

_SPARE = 1.25  # positives cut for each one that a stage trains on
_MISWORN = 0.15  # of the mask cascade's positives, where a verifier can tell them apart afterwards


def to_grey(windows: np.ndarray) -> np.ndarray:
    return np.array([cv2.cvtColor(window, cv2.COLOR_BGR2GRAY) for window in windows], np.uint8).reshape(
        windows.shape[:3]
    )


def frontal_jobs(scenes: Sequence[Scene], recipe: Recipe) -> tuple[CascadeJob, CascadeJob]:
    face, mask = recipe.face, recipe.mask

    def cut(cascade: CascadeRecipe, counts: dict[Label, float], context: float, number: int) -> np.ndarray:
        orders = [
            Order(label, round(count), cascade.min_face, cascade.max_yaw, cascade.prefer_portraits, cascade.dark_skin)
            for label, count in counts.items()
        ]
        seed = [recipe.seed, 1, number]
        return to_grey(cut_windows(scenes, orders, recipe.augmentation, seed, context, recipe.window)[0])

    misworn = _MISWORN if recipe.verifier else 0
    masked_count = mask.positives * _SPARE
    bare = cut(face, {Label.NO_MASK: face.positives * _SPARE}, face.context, 0)
    masked = cut(
        mask, {Label.MASK: masked_count * (1 - misworn), Label.INCORRECT: masked_count * misworn}, mask.context, 1
    )
    # The early stages reject bare faces fast, so the mask cascade needs several times its share of them.
    unmasked = cut(face, {Label.NO_MASK: min(4 * mask.negatives * mask.bare_faces, 30_000)}, mask.context, 2)
    job = partial(CascadeJob, scenes=scenes, repeats=recipe.repeats)
    return (
        job("face", face, [recipe.seed, 2], positives=bare, bare_faces=bare[:0], framing=Framing(context=face.context)),
        job(
            "mask",
            mask,
            [recipe.seed, 3],
            positives=masked,
            bare_faces=unmasked,
            bare_share=mask.bare_faces,
            framing=Framing(context=mask.context),
        ),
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
        windows = to_grey(cut_windows(scenes, orders, views.augmentation, [*seed, 0], views.context, recipe.window)[0])
        jobs[name] = CascadeJob(
            f"{name} view",
            views,
            [*seed, 1],
            scenes,
            windows,
            windows[:0],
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
