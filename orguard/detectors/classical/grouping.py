"""Merge the many hits on one face into a box and a count, by the rules of `cv2.groupRectangles`."""

import numpy as np
from numba import njit

_SIMILARITY = 0.2


@njit(nogil=True)
def _root(parents: np.ndarray, index: int) -> int:
    while parents[index] != index:
        parents[index] = parents[parents[index]]
        index = parents[index]
    return index


@njit(nogil=True)
def _link_similar(rects: np.ndarray) -> np.ndarray:
    """A forest over rectangles sorted by x, with a tree for each chain of similar ones."""
    parents = np.arange(len(rects))
    for first in range(len(rects)):
        x, y, width, height = rects[first, 0], rects[first, 1], rects[first, 2], rects[first, 3]
        for second in range(first + 1, len(rects)):
            dx, dy = rects[second, 0] - x, rects[second, 1] - y
            if dx > _SIMILARITY * (width + height) * 0.5:
                break
            reach = _SIMILARITY * (min(width, rects[second, 2]) + min(height, rects[second, 3])) * 0.5
            if max(dx, abs(dy), abs(dx + rects[second, 2] - width), abs(dy + rects[second, 3] - height)) <= reach:
                parents[_root(parents, second)] = _root(parents, first)
    return parents


@njit(nogil=True)
def _is_inside(inner: np.ndarray, outer: np.ndarray) -> bool:
    for axis in range(2):
        margin = round(outer[axis + 2] * _SIMILARITY)
        if inner[axis] < outer[axis] - margin or inner[axis] + inner[axis + 2] > outer[axis] + outer[axis + 2] + margin:
            return False
    return True


@njit(cache=True, nogil=True)
def _group_sorted(rects: np.ndarray, min_neighbors: int) -> tuple[np.ndarray, np.ndarray]:
    parents = _link_similar(rects)
    means, counts = np.zeros_like(rects), np.zeros_like(parents)
    for index in range(len(rects)):
        root = _root(parents, index)
        counts[root] += 1
        for column in range(4):
            means[root, column] += rects[index, column]
    groups = [root for root in range(len(rects)) if counts[root] > min_neighbors]
    for root in groups:
        for column in range(4):
            means[root, column] = round(np.float32(means[root, column]) * (np.float32(1) / np.float32(counts[root])))
    kept_counts = np.zeros_like(counts)
    for inner in groups:
        kept_counts[inner] = counts[inner]
        for outer in groups:
            outvoted = counts[outer] > max(3, counts[inner]) or counts[inner] < 3
            if outer != inner and outvoted and _is_inside(means[inner], means[outer]):
                kept_counts[inner] = 0
                break
    return means, kept_counts


def group_rectangles(xywh: np.ndarray, min_neighbors: int) -> tuple[np.ndarray, np.ndarray]:
    """The mean and size of each group of more than `min_neighbors` rectangles that no stronger group contains."""
    means, counts = _group_sorted(xywh[np.argsort(xywh[:, 0], kind="stable")].astype(np.int64), min_neighbors)
    return means[counts > 0], counts[counts > 0]
