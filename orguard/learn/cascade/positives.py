"""Which faces become samples, and how often."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import TypeVar

import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.squares import WINDOW, WINDOW_CONTEXT, Cropper
from orguard.learn.augment.portraits import Studio, darken_skin
from orguard.learn.cascade.recipe import Pose
from orguard.learn.data import Scene
from orguard.learn.faces import Face
from orguard.learn.recipe import Augmentation
from orguard.threads import parallel_map

Sample = TypeVar("Sample")

# More variations of one face than this add time and no knowledge.
MAX_COPIES = 40
_BACKDROPS = 64
# Masks are drawn on faces this frontal and large.
_DRAWN_MAX_YAW, _DRAWN_MAX_POSED_YAW = 0.6, 4
_DRAWN_MIN_SIDE = 28


@dataclass(frozen=True)
class Order:
    """A request for `count` samples of `label`, from faces no smaller or more turned than this."""

    label: Label
    count: int
    min_side: float
    max_yaw: float
    prefer_portraits: bool = False
    dark_skin: float = 0  # the share of the windows in which the skin is darkened
    pose: Pose | None = None  # None for upright faces

    def takes(self, face: Face) -> bool:
        posed = not self.pose or self.pose.min_turn <= abs(face.turn) <= self.pose.max_turn
        return posed and face.label == self.label and face.yaw <= self.max_yaw and face.square[2] >= self.min_side

    def tilt(self, face: Face, rng: np.random.Generator) -> float:
        """The roll, in radians, to show a face at: its pose's, towards the side that it looks to."""
        if not self.pose:
            return 0.0
        return math.copysign(1, face.turn) * math.radians(rng.uniform(self.pose.min_tilt_deg, self.pose.max_tilt_deg))


def pose_orders(pose: Pose, count: int, min_side: float) -> list[Order]:
    shares = {Label.MASK: pose.masked, Label.NO_MASK: 1 - pose.masked}
    return [Order(label, round(count * share), min_side, np.inf, pose=pose) for label, share in shares.items()]


def _copies(sizes: Counter[int], count: int) -> dict[int, float]:
    """For each data set, the samples made of each of its faces. What a small set cannot give, the others do."""
    copies, left = {}, float(count)
    for done, (source, size) in enumerate(reversed(sizes.most_common())):
        copies[source] = min(left / (len(sizes) - done) / size, MAX_COPIES)
        left -= copies[source] * size
    return copies


def _share_out(scenes: Sequence[Scene], order: Order, rng: np.random.Generator) -> list[tuple[int, Face]]:
    """(scene, face) for each sample. Every data set gives alike, so one large easy set cannot drown the others."""
    faces = [(index, face) for index, scene in enumerate(scenes) for face in scene.faces if order.takes(face)]
    if order.prefer_portraits:
        faces = [entry for entry in faces if scenes[entry[0]].portrait] or faces
    if not faces:
        return []
    by_source = _copies(Counter(scenes[index].source for index, _ in faces), order.count)
    copies = [by_source[scenes[index].source] for index, _ in faces]
    whole = np.diff(np.floor(np.cumsum(copies) + rng.random()), prepend=0).astype(int)
    return [entry for entry, count in zip(faces, whole, strict=True) for _ in range(count)]


def _backdrops(scenes: Sequence[Scene], rng: np.random.Generator) -> list[np.ndarray]:
    empty = [scene for scene in scenes if not scene.portrait and not len(scene.face_areas)]
    backdrops: list[np.ndarray] = []
    for index in rng.permutation(len(empty))[:_BACKDROPS]:
        width, height = empty[index].size
        squares = rng.uniform([0.3, 0.3, 0.2], [0.7, 0.7, 0.6], (4, 3)) * [width, height, min(width, height)]
        backdrops.extend(Cropper(empty[index].load()).cut(squares, 64, 1))
    return backdrops


def make_samples(
    scenes: Sequence[Scene],
    orders: Sequence[Order],
    settings: Augmentation,
    seed: Sequence[int],
    make: Callable[[Studio, Face, Order, np.random.Generator], Sample],
) -> tuple[int, Iterator[tuple[Label, Sample]]]:
    """How many samples the faces can give towards the orders, and those samples. Each picture is read once."""
    rng = np.random.default_rng(seed)
    wanted: dict[int, list[tuple[Face, Order]]] = {}
    for order in orders:
        drawn_share = 0 if order.label == Label.NO_MASK else settings.drawn_masks
        real_count = round(order.count * (1 - drawn_share))
        real = _share_out(scenes, replace(order, count=real_count), rng)
        drawn_count = round(len(real) * drawn_share / (1 - drawn_share))
        max_yaw = _DRAWN_MAX_POSED_YAW if order.pose else _DRAWN_MAX_YAW
        drawn = _share_out(scenes, Order(Label.NO_MASK, drawn_count, _DRAWN_MIN_SIDE, max_yaw, pose=order.pose), rng)
        for index, face in real + drawn:
            wanted.setdefault(index, []).append((face, order))
    backdrops = _backdrops(scenes, rng) if any(scenes[index].portrait for index in wanted) else []

    def from_scene(index: int) -> list[tuple[Label, Sample]]:
        rng = np.random.default_rng([*seed, 1, index])
        backdrop = backdrops[rng.integers(len(backdrops))] if backdrops and scenes[index].portrait else None
        studio = Studio(scenes[index].view(), settings, backdrop)
        return [(order.label, make(studio, face, order, rng)) for face, order in wanted[index]]

    return sum(map(len, wanted.values())), chain.from_iterable(parallel_map(from_scene, sorted(wanted)))


def jitter(square: np.ndarray, shift: float, zoom: float, rng: np.random.Generator, count: int = 1) -> np.ndarray:
    """Copies of a (1, 3) square, moved and resized at random by up to these shares of its side."""
    return square + rng.triangular(-1, 0, 1, (count, 3)) * [shift, shift, zoom] * square[:, 2:]


def _window(
    side: int, context: float, studio: Studio, face: Face, order: Order, rng: np.random.Generator
) -> np.ndarray:
    portrait = studio.portrait(face, order.label, rng.uniform(24, 44), order.tilt(face, rng), rng, context + 0.7)
    bgr = darken_skin(portrait.bgr, rng) if rng.random() < order.dark_skin else portrait.bgr
    # As far off as the nearest window of the scanner's grid can be.
    window = Cropper(bgr).cut(jitter(portrait.square, context / WINDOW, 0.1, rng), side, context)[0]
    looks_left = (math.copysign(1, face.turn) < 0) != portrait.mirrored
    return window[:, ::-1] if order.pose and looks_left else window


def cut_windows(
    scenes: Sequence[Scene],
    orders: Sequence[Order],
    settings: Augmentation,
    seed: Sequence[int],
    context: float = WINDOW_CONTEXT,
    side: int = WINDOW,
) -> tuple[np.ndarray, np.ndarray]:
    """(n, side, side, 3) BGR windows in random order, and their labels."""
    samples = list(make_samples(scenes, orders, settings, seed, partial(_window, side, context))[1])
    order = np.random.default_rng(seed).permutation(len(samples))
    windows = np.array([window for _, window in samples], np.uint8).reshape(-1, side, side, 3)
    return windows[order], np.array([label for label, _ in samples], np.int64)[order]
