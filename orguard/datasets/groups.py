"""Splitting pictures into parts, so that neighbouring frames and near-duplicates never lie in two of them."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from orguard.datasets.model import Picture
from orguard.detection import Label, box_areas


class Likeness(NamedTuple):
    """How alike two pictures must be. A fixed camera's are all alike as a whole, and differ only in their people."""

    correlation: float  # of the whole pictures, at least
    movement: float  # of any labelled face, in its own sides, at most


_A_MOMENT_LATER, _NEARLY_STILL, _COPY = Likeness(0.95, 0.5), Likeness(0.99, 0.15), Likeness(0.997, 0.05)

_SIDE = 12
_NEIGHBOUR_S = 1.0
# Pictures taken this far apart are two events, even if nobody has moved or nobody is there.
_APART_S = 60.0
_STRETCHES = 10
_FACES_COMPARED = 4
# A split will do if each part has at least this much of its share.
_ENOUGH = 0.4
_CELLS_AT_ONCE = 2**19


class Fingerprint(NamedTuple):
    """By which near-duplicates are found."""

    tile: np.ndarray  # a tiny grey copy
    faces: np.ndarray  # (n, 4): centre and side, in picture widths from the middle of the top edge; and label
    group: str = ""
    time_s: float | None = None


def fingerprint(picture: Picture, bgr: np.ndarray) -> Fingerprint:
    step = max(1, min(bgr.shape[:2]) // (10 * _SIDE))
    small = cv2.resize(bgr[::step, ::step], (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    boxes = np.vstack([picture.boxes, picture.patients]) / bgr.shape[1] - (0.5, 0, 0.5, 0)
    labels = np.append(picture.labels, np.full(len(picture.patients), len(Label)))
    faces = np.column_stack([(boxes[:, :2] + boxes[:, 2:]) / 2, np.sqrt(box_areas(boxes)), labels])
    return Fingerprint(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), faces, picture.group, picture.time_s)


def split(pictures: Sequence[Picture], shares: Sequence[float], fingerprints: Sequence[Fingerprint]) -> np.ndarray:
    """The part that each picture goes to, as an index into `shares`. A part is empty if the pictures are too alike.

    Each group stays whole, with its near-duplicates. Where that leaves a part too small, videos are cut into stretches
    of time, and only closer duplicates are kept together.
    """
    if not pictures:
        return np.empty(0, np.int64)
    wanted = np.divide(shares, sum(shares))
    duplicates = [_near_duplicates(fingerprints, each) for each in (_A_MOMENT_LATER, _NEARLY_STILL, _COPY)]
    whole: list[Hashable] = [picture.group or None for picture in pictures]
    best, best_fill = np.zeros(len(pictures), np.int64), -1.0
    # Frames of an empty room are alike, and join the stretches that hold them. Shorter stretches join fewer frames.
    for groups in (whole, _stretches(pictures, _STRETCHES), _stretches(pictures, len(pictures))):
        for links in duplicates:
            parts = _share_out(pictures, _components(len(pictures), np.hstack([links, _links(groups)])), wanted)
            sizes = np.bincount(parts, minlength=len(wanted))
            fill = (sizes[wanted > 0] / (len(pictures) * wanted[wanted > 0])).min()
            if fill >= _ENOUGH:
                return parts
            if fill > best_fill:
                best, best_fill = parts, fill
    return best


def copies(fingerprints: Sequence[Fingerprint]) -> np.ndarray:
    """A number for each picture, from 0 up, which it shares with those in which nothing has moved."""
    return _components(len(fingerprints), _near_duplicates(fingerprints, _COPY))


def _near_duplicates(fingerprints: Sequence[Fingerprint], likeness: Likeness) -> np.ndarray:
    """Pairs of indices, as (2, n), that link all near-duplicates, mirrored ones included. A blank picture has none."""
    tiles = np.array([each.tile for each in fingerprints], np.float32).reshape(-1, _SIDE, _SIDE)
    tiles -= tiles.mean((1, 2), keepdims=True)
    tiles /= np.maximum(np.linalg.norm(tiles, axis=(1, 2), keepdims=True), 1)
    faces = np.array([_largest(each.faces) for each in fingerprints], np.float32).reshape(-1, _FACES_COMPARED, 4)
    plain = tiles.reshape(-1, _SIDE**2)
    ways = (plain, faces), (tiles[..., ::-1].reshape(-1, _SIDE**2), faces * np.array([-1, 1, 1, 1], np.float32))
    groups = np.unique([each.group for each in fingerprints], return_inverse=True)[1]
    times = np.array([each.time_s for each in fingerprints], float)
    count, links = len(tiles), np.empty((2, 0), np.int64)
    step = max(1, _CELLS_AT_ONCE // max(count, 1))
    for start, (their_tiles, their_faces) in product(range(0, count, step), ways):
        pairs = (
            np.array((their_tiles[start : start + step] @ plain[start:].T >= likeness.correlation).nonzero()) + start
        )
        # A picture without a time has NaN, and so lies apart from none.
        apart_s = np.abs(np.subtract(*times[pairs])) + _APART_S * np.not_equal(*groups[pairs])
        pairs = pairs[:, ~(apart_s >= _APART_S)]
        pairs = pairs[:, _same_people(their_faces[pairs[0]], faces[pairs[1]], likeness.movement)]
        # Thousands of copies make millions of pairs, so only one link is kept for each picture.
        links = _links(_components(count, np.hstack([links, pairs])).tolist())
    return links


def _largest(faces: np.ndarray) -> np.ndarray:
    """Always as many rows. Those that are no face have the label -1."""
    filled = np.vstack([faces, np.tile([0, 0, 0, -1], (_FACES_COMPARED, 1))])
    return filled[np.argsort(-filled[:, 2], kind="stable")[:_FACES_COMPARED]]


def _same_people(first: np.ndarray, second: np.ndarray, movement: float) -> np.ndarray:
    """For pairs of pictures: whether each face of either has one with its label, and in its place, in the other."""
    first, second = first[:, :, None], second[:, None]
    near = np.abs(first[..., :3] - second[..., :3]).max(-1) <= movement * first[..., 2]
    same = near & (first[..., 3] == second[..., 3])
    return same.any(1).all(1) & same.any(2).all(1)


def _links(groups: Iterable[Hashable]) -> np.ndarray:
    """Pairs of indices, as (2, n), from each member of a group to its first. None is no group."""
    first: dict[Hashable, int] = {}
    pairs = [(first.setdefault(group, index), index) for index, group in enumerate(groups) if group is not None]
    return np.array(pairs, np.int64).reshape(-1, 2).T


def _components(count: int, links: np.ndarray) -> np.ndarray:
    # Imported here, since SciPy is slow to load and most users of a data set never split it.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(links.shape[1], bool), tuple(links)), shape=(count, count))
    return connected_components(graph, directed=False)[1]


def _stretches(pictures: Sequence[Picture], most: int) -> list[Hashable]:
    """Each picture's stretch of its video, or None without a time. Stretches are alike in size, and end at a gap."""
    videos = defaultdict(list)
    for index, picture in enumerate(pictures):
        if picture.group and picture.time_s is not None:
            videos[picture.group].append((picture.time_s, index))
    stretches: list[Hashable] = [None] * len(pictures)
    for video, frames in videos.items():
        frames.sort()
        start = 0
        for place, (time_s, index) in enumerate(frames):
            if place - start >= len(frames) / most and time_s - frames[place - 1][0] >= _NEIGHBOUR_S:
                start = place
            stretches[index] = video, start
    return stretches


def _share_out(pictures: Sequence[Picture], clusters: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Give each cluster, largest first, to the part that is most short of its kinds of picture."""
    kinds = np.zeros((clusters.max() + 1, len(Label) + 2))
    np.add.at(kinds, clusters, [_kinds(picture) for picture in pictures])
    # The order among equals follows from the names, and not from the order of the pictures.
    keys: dict[int, bytes] = {}
    for picture, cluster in zip(pictures, clusters.tolist(), strict=True):
        key = hashlib.sha256(ascii(picture.path.name).encode()).digest()
        keys[cluster] = min(key, keys.get(cluster, key))
    weights = 1 / np.maximum(kinds.sum(0), 1)
    shortfall, parts = np.zeros((len(wanted), kinds.shape[1])), np.zeros(len(kinds), np.int64)
    for cluster in sorted(keys, key=lambda cluster: ((-kinds[cluster]).tolist(), keys[cluster])):
        shortfall += wanted[:, None] * kinds[cluster]
        parts[cluster] = np.where(wanted > 0, shortfall @ (weights * kinds[cluster]), -np.inf).argmax()
        shortfall[parts[cluster]] -= kinds[cluster]
    # A small share of a few clusters rounds down to none.
    for part in np.setdiff1d(np.flatnonzero(wanted), parts):
        spare = np.flatnonzero(np.bincount(parts)[parts] > 1).tolist()
        if spare:
            parts[min(spare, key=lambda cluster: (kinds[cluster, 0], keys[cluster]))] = part
    return parts[clusters]


def _kinds(picture: Picture) -> list[bool]:
    """What a picture counts as: a picture, one with no face, and one with each label."""
    labels = {*picture.labels.tolist(), picture.folder_label} - {None}
    return [True, not labels, *(label in labels for label in Label)]
