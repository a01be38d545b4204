"""Splitting pictures into parts, so that neighbouring frames and near-duplicates never lie in two of them."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

import cv2
import numpy as np

from orguard.datasets.model import Picture
from orguard.detection import Label
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.threads import parallel_map

# Correlations between two fingerprints: the same scene a moment later; the same but for a small movement, which is as
# far apart as a fixed camera's pictures may ever get; and the same but for noise or compression.
SIMILAR, NEARLY_STILL, COPY = 0.95, 0.99, 0.997

_SIDE = 12
_NEIGHBOUR_S = 1.0
_STRETCHES = 10
# A split will do if each part has at least this much of its share.
_ENOUGH = 0.4
_CELLS_AT_ONCE = 2**22


def fingerprint(bgr: np.ndarray) -> np.ndarray:
    """A tiny grey copy of a picture, by which near-duplicates are found."""
    step = max(1, min(bgr.shape[:2]) // (10 * _SIDE))
    small = cv2.resize(bgr[::step, ::step], (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    return cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)


def split(
    pictures: Sequence[Picture], shares: Sequence[float], fingerprints: Sequence[np.ndarray] | None = None
) -> np.ndarray:
    """The part that each picture goes to, as an index into `shares`. A part is empty if the pictures are too alike.

    Each group stays whole, with its near-duplicates. Where that leaves a part too small, videos are cut into stretches
    of time, and only closer duplicates are kept together. Without `fingerprints`, the files are decoded.
    """
    if not pictures:
        return np.empty(0, np.int64)
    if fingerprints is None:
        fingerprints = list(parallel_map(_read_fingerprint, pictures))
    wanted = np.divide(shares, sum(shares))
    duplicates = [_near_duplicates(fingerprints, likeness) for likeness in (SIMILAR, NEARLY_STILL)]
    best, best_fill = np.zeros(len(pictures), np.int64), -1.0
    for groups in ([picture.group or None for picture in pictures], _stretches(pictures)):
        for links in duplicates:
            parts = _share_out(pictures, _components(len(pictures), np.hstack([links, _links(groups)])), wanted)
            sizes = np.bincount(parts, minlength=len(wanted))
            fill = (sizes[wanted > 0] / (len(pictures) * wanted[wanted > 0])).min()
            if fill >= _ENOUGH:
                return parts
            if fill > best_fill:
                best, best_fill = parts, fill
    return best


def copies(fingerprints: Sequence[np.ndarray]) -> np.ndarray:
    """A number for each picture, from 0 up, which it shares with those in which nothing has moved."""
    return _components(len(fingerprints), _near_duplicates(fingerprints, COPY))


def _read_fingerprint(picture: Picture) -> np.ndarray:
    try:
        return fingerprint(read_picture(picture.path))
    except InputError:  # whoever uses the picture reports it
        return np.zeros((_SIDE, _SIDE), np.uint8)


def _near_duplicates(fingerprints: Sequence[np.ndarray], likeness: float) -> np.ndarray:
    """Pairs of indices, as (2, n), that link all near-duplicates, mirrored ones included. A blank picture has none."""
    tiles = np.array(fingerprints, np.float32).reshape(-1, _SIDE, _SIDE)
    tiles -= tiles.mean((1, 2), keepdims=True)
    tiles /= np.maximum(np.linalg.norm(tiles, axis=(1, 2), keepdims=True), 1)
    plain, mirrored = (each.reshape(-1, _SIDE**2) for each in (tiles, tiles[..., ::-1]))
    count, links = len(tiles), np.empty((2, 0), np.int64)
    step = max(1, _CELLS_AT_ONCE // max(count, 1))
    for start in range(0, count, step):
        rows = slice(start, start + step)
        alike = np.maximum(plain[rows] @ plain[start:].T, mirrored[rows] @ plain[start:].T) >= likeness
        # Thousands of copies make millions of pairs, so only one link is kept for each picture.
        links = _links(_components(count, np.hstack([links, np.array(alike.nonzero()) + start])).tolist())
    return links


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


def _stretches(pictures: Sequence[Picture]) -> list[Hashable]:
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
            if place - start >= len(frames) / _STRETCHES and time_s - frames[place - 1][0] >= _NEIGHBOUR_S:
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
