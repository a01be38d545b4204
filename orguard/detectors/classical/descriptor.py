"""Describe a crop by its gradients (HOG), texture (LBP), brightness and colour, a byte a number.

Everything but the skin share is relative to the crop itself, so dim or tinted light changes little.
Stored verifiers depend on every detail here: a change needs a new model format.
"""

from typing import Any

import numpy as np
from numba import njit

from orguard.detectors.classical.lanes import RUN, inlined, load, store, where

_CELL = 4
_DIRECTIONS = 8
_CELL_NUMBERS = _DIRECTIONS + 4  # then brightness, two of colour, and skin
_LBP_CELL, _LBP_CODES = 8, 16


def descriptor_length(size: int) -> int:
    return (size // _CELL) ** 2 * _CELL_NUMBERS + (size // _LBP_CELL) ** 2 * _LBP_CODES


def describe(crops: np.ndarray, skin: np.ndarray) -> np.ndarray:
    """From BGR crops (n, size, size, 3), `size` a multiple of 8, and their skin masks (n, size, size)."""
    descriptors = np.empty((len(crops), descriptor_length(crops.shape[1])), np.uint8)
    _describe(np.ascontiguousarray(crops), np.ascontiguousarray(skin), descriptors)
    return descriptors


@inlined
def _smaller(first: Any, second: Any) -> Any:
    return where(first < second, first, second)


@inlined
def _add_if_positive(sums: np.ndarray, at: int, values: Any) -> None:
    store(sums, (at,), 0, load(sums, (at,), 0) + where(values < 0, 0, values))


@inlined
def _byte(value: float) -> np.uint8:
    return np.uint8(min(max(value, 0), 255))


@njit(nogil=True, _nrt=False)
def _sum_gradients(grey: np.ndarray, size: int, sums: np.ndarray) -> None:
    """Split each gradient between the nearest axis and diagonal; `sums` is (cell row, direction, x), flat."""
    stride = size + 2
    sums[:] = 0
    for y in range(size):
        for x in range(0, size, RUN):
            here = ((y + 1) * stride + x + 1,)
            right = load(grey, here, 1) - load(grey, here, -1)
            down = load(grey, here, stride) - load(grey, here, -stride)
            left, up = 0 - right, 0 - down
            less_vertical, less_horizontal = _smaller(up, down), _smaller(left, right)
            at = y // _CELL * _DIRECTIONS * size + x
            _add_if_positive(sums, at, right + less_vertical)
            _add_if_positive(sums, at + size, _smaller(right, down) * 1.414)
            _add_if_positive(sums, at + 2 * size, down + less_horizontal)
            _add_if_positive(sums, at + 3 * size, _smaller(left, down) * 1.414)
            _add_if_positive(sums, at + 4 * size, left + less_vertical)
            _add_if_positive(sums, at + 5 * size, _smaller(left, up) * 1.414)
            _add_if_positive(sums, at + 6 * size, up + less_horizontal)
            _add_if_positive(sums, at + 7 * size, _smaller(right, up) * 1.414)


@njit(nogil=True, error_model="numpy")
def _write_gradients(sums: np.ndarray, cells: np.ndarray, energy: np.ndarray, out: np.ndarray) -> None:
    """Each cell's directions, against the energy of the cells around it and of the whole crop."""
    count = len(energy)
    energy[:] = 0
    for row in range(count):
        for direction in range(_DIRECTIONS):
            for column in range(count):
                at = np.uint64(((row * _DIRECTIONS + direction) * count + column) * _CELL)
                total = sums[at] + sums[at + np.uint64(1)] + sums[at + np.uint64(2)] + sums[at + np.uint64(3)]
                cells[row, column, direction] = total
                energy[row, column] += total
    floor = 3 * energy.mean() + 100
    for row in range(count):
        for column in range(count):
            around = floor
            for y in range(row - 1, row + 2):
                for x in range(column - 1, column + 2):
                    around += energy[min(max(y, 0), count - 1), min(max(x, 0), count - 1)]
            scale = np.float32(12 * 180**2 / around)
            for direction in range(_DIRECTIONS):
                out[row, column, direction] = min(np.sqrt(cells[row, column, direction] * scale), np.float32(255))


@njit(nogil=True, error_model="numpy")
def _write_colours(cells: np.ndarray, out: np.ndarray) -> None:
    """From each cell's sums of blue, green, red and skin."""
    count = len(cells)
    blue = green = red = squares = 0.0
    for row in range(count):
        for column in range(count):
            b, g, r = cells[row, column, 0], cells[row, column, 1], cells[row, column, 2]
            blue, green, red, squares = blue + b, green + g, red + r, squares + float(b + g + r) ** 2
    mean = (blue + green + red) / count**2
    contrast = 42 / (np.sqrt(max(squares / count**2 - mean**2, 0)) + 24)
    to_blue, to_green, to_red = count**2 / (blue + 1), count**2 / (green + 1), count**2 / (red + 1)
    for row in range(count):
        for column in range(count):
            b, g, r = cells[row, column, 0], cells[row, column, 1], cells[row, column, 2]
            out[row, column, _DIRECTIONS] = _byte(128 + (b + g + r - mean) * contrast)
            b, g, r = b * to_blue, g * to_green, r * to_red
            vividness = 700 / (b + g + r + 0.6)
            out[row, column, _DIRECTIONS + 1] = _byte(128.5 + (r - g) * vividness)
            out[row, column, _DIRECTIONS + 2] = _byte(128.5 + (b - g) * vividness)
            out[row, column, _DIRECTIONS + 3] = cells[row, column, 3] * 6


@njit(nogil=True)
def _write_patterns(grey: np.ndarray, codes: np.ndarray, out: np.ndarray) -> None:
    """Count, in each block, the patterns of which of a pixel's four neighbours are brighter than it."""
    size = len(codes)
    out[:] = 0
    for y in range(size):
        above, here, below = grey[y], grey[y + 1], grey[y + 2]
        for x in range(size):
            bar = here[x + 1] * np.float32(1.02) + np.float32(1)
            codes[x] = (above[x + 1] > bar) + 2 * (here[x] > bar) + 4 * (below[x + 1] > bar) + 8 * (here[x + 2] > bar)
        for x in range(size):
            out[y // _LBP_CELL, np.uint64(x) // np.uint64(_LBP_CELL), codes[x]] += 1
    for at in range(out.size):
        out.flat[at] = np.sqrt(np.float32(out.flat[at])) * np.float32(28)


@njit(cache=True, nogil=True)
def _describe(crops: np.ndarray, skin: np.ndarray, descriptors: np.ndarray) -> None:
    size = crops.shape[1]
    count, blocks = size // _CELL, size // _LBP_CELL
    grey = np.empty((size + 2, size + 2), np.float32)
    sums = np.empty(count * _DIRECTIONS * size, np.float32)
    gradients, energy = np.empty((count, count, _DIRECTIONS), np.float32), np.empty((count, count), np.float32)
    colours, codes = np.empty((count, count, 4), np.float64), np.empty(size, np.uint8)
    for index in range(len(crops)):
        crop = crops[index]
        for row in range(count):
            for column in range(count):
                blue = green = red = share = 0
                for dy in range(_CELL):
                    for dx in range(_CELL):
                        y, x = row * _CELL + dy, column * _CELL + dx
                        b, g, r = crop[y, x, 0], crop[y, x, 1], crop[y, x, 2]
                        grey[y + 1, x + 1] = b + g + r
                        blue, green, red, share = blue + b, green + g, red + r, share + skin[index, y, x]
                colours[row, column, 0], colours[row, column, 1] = blue, green
                colours[row, column, 2], colours[row, column, 3] = red, share
        for at in range(1, size + 1):
            grey[0, at], grey[size + 1, at] = grey[1, at], grey[size, at]
            grey[at, 0], grey[at, size + 1] = grey[at, 1], grey[at, size]
        split = count * count * _CELL_NUMBERS
        by_cell = descriptors[index, :split].reshape(count, count, _CELL_NUMBERS)
        _sum_gradients(grey.reshape(-1), size, sums)
        _write_gradients(sums, gradients, energy, by_cell)
        _write_colours(colours, by_cell)
        _write_patterns(grey, codes, descriptors[index, split:].reshape(blocks, blocks, _LBP_CODES))
