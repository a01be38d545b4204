"""The scanner's Numba kernels. They check nothing: `Cascade` validates every number that reaches them.

A band of a pyramid level is turned into integral images, laid one after another in a flat array: sums, squares and,
if needed, tilted sums. Where windows step by 2, each row holds its even columns and then its odd ones. Either way,
the same corner of neighbouring windows lies at neighbouring addresses, so one vector load serves a run of `RUN`
windows. Each stage is applied to a list of runs, and the survivors are then packed into fewer runs.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit, types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from orguard.detectors.classical.lanes import (
    RUN,
    bits,
    convert,
    even_lanes,
    inlined,
    load,
    odd_lanes,
    repeat_last,
    running_sum,
    sqrt,
    store,
    where,
    zeros,
)
from orguard.detectors.classical.resizing import resize_rows

# Rows of windows are scanned this many pixels at a time, so that their integral images stay in cache.
BAND = 64
SUMS, SQUARES, TILTED = range(3)
# Most features are a rectangle's half, twice, or its third, three times, less the whole. Those are summed in integers.
WEIGHTED, HALVES, THIRDS = range(3)
NOT_SCANNED = -1  # in place of the number of stages that make a hit
_WHOLE_RUN = (1 << RUN) - 1
_BATCH = 4  # runs evaluated together, to share the cost of reading each node

NODE = np.dtype(
    [
        ("corners", np.int32, 12),  # offsets from the window's own entry, four for each rectangle
        ("form", np.int32),
        ("weights", np.float32, 3),
        ("threshold", np.float32),
        # Each side holds a leaf's value, or the `tag` of the node that comes next, which no leaf can equal.
        ("left", np.float32),
        ("right", np.float32),
        ("tag", np.float32),
        ("size", np.int32),  # in a tree's first node: how many nodes the tree has
    ]
)
# A stage that begins with all the trees of the one before `resumes` from that stage's sum, and lists only new nodes.
STAGE = np.dtype([("start", np.int32), ("stop", np.int32), ("threshold", np.float64), ("resumes", np.int64)])


class Layout(NamedTuple):
    """Where the entries of a band's integral images lie."""

    window_width: int
    window_height: int
    step: int
    stride: int


class FlatnessFloor(NamedTuple):
    """A window is too flat to test unless its standard deviation is above `share` of its mean, kept in low..high."""

    low: float
    high: float
    share: float


def entry_offset(layout: Layout, plane: Any, x: Any, y: Any) -> Any:
    """Where entry (x, y) of a plane lies. Column 0 is all zeros, and comes just before the first full vector."""
    rows = BAND + layout.window_height
    return (plane * rows + y) * layout.stride + x % layout.step * (layout.stride // 2) + x // layout.step


_entry_offset = inlined(entry_offset)


def _skipped_after(rejected: int, carried: int) -> int:
    """OpenCV passes over the window that follows one rejected by stage 0. Bit `RUN` carries into the next run."""
    skipped = carried
    for lane in range(RUN):
        skipped |= (rejected & ~skipped & 1 << lane) << 1
    return skipped


_SKIPPED = np.array([[_skipped_after(rejected, carried) for rejected in range(1 << RUN)] for carried in (0, 1)])


@inlined
def _add_row(integrals: np.ndarray, layout: Layout, plane: int, x: int, y: int, sums: Any) -> None:
    """Row y + 1 is row y plus `sums`, for the 2 * RUN columns after x."""
    first = _entry_offset(layout, plane, x + 1, y)
    if layout.step == 1:
        starts = (first, first + RUN)
        store(integrals, starts, layout.stride, load(integrals, starts, 0) + sums)
    else:
        second = _entry_offset(layout, plane, x + 2, y)
        store(integrals, (first,), layout.stride, load(integrals, (first,), 0) + even_lanes(sums))
        store(integrals, (second,), layout.stride, load(integrals, (second,), 0) + odd_lanes(sums))


@njit(nogil=True, _nrt=False)
def _integrate(band: np.ndarray, width: int, layout: Layout, integrals: np.ndarray) -> None:
    """Fill the planes of sums and squares. They may wrap round, which differences undo."""
    for y in range(len(band)):
        row = band[y]
        sums = squares = zeros(load(row, (0, RUN), 0), np.int32)
        for x in range(0, width, 2 * RUN):
            pixels = convert(load(row, (0, RUN), x), np.int32)
            sums = repeat_last(sums) + running_sum(pixels)
            squares = repeat_last(squares) + running_sum(pixels * pixels)
            _add_row(integrals, layout, SUMS, x, y, sums)
            _add_row(integrals, layout, SQUARES, x, y, squares)


@njit(nogil=True)
def _integrate_tilted(band: np.ndarray, layout: Layout, integrals: np.ndarray) -> None:
    """Each entry sums the triangle above it: the rows' running sums along its right edge, less its left."""
    height, width = band.shape
    running = np.zeros(width + 1, np.int32)
    right, left = running.copy(), running.copy()
    for y in range(height):
        for x in range(width):
            running[x + 1] = running[x] + band[y, x]
        for x in range(width + 1):
            right[x] = right[min(x + 1, width)] + running[x]
        for x in range(width, 0, -1):
            left[x] = left[x - 1] + running[x - 1]
        for x in range(width + 1):
            integrals[_entry_offset(layout, TILTED, x, y + 1)] = right[x] - left[x]


@inlined
def _rect_sum(integrals: np.ndarray, starts: Any, corners: Any, first: int) -> Any:
    top = load(integrals, starts, corners[first]) - load(integrals, starts, corners[first + 1])
    return top - load(integrals, starts, corners[first + 2]) + load(integrals, starts, corners[first + 3])


@njit(nogil=True, _nrt=False)
def _list_runs(
    integrals: np.ndarray,
    layout: Layout,
    floor: FlatnessFloor,
    columns: int,
    height: int,
    norms: np.ndarray,
    runs: np.ndarray,
) -> int:
    """Work out each window's contrast, and list every run as (start, a bit for each window that is not flat)."""
    right, bottom = layout.window_width - 1, layout.window_height - 1
    corners = (
        _entry_offset(layout, SUMS, 1, 1),
        _entry_offset(layout, SUMS, right, 1),
        _entry_offset(layout, SUMS, 1, bottom),
        _entry_offset(layout, SUMS, right, bottom),
    )
    to_squares = _entry_offset(layout, SQUARES, 0, 0)
    area = float((right - 1) * (bottom - 1))
    count = 0
    for y in range(0, height, layout.step):
        for column in range(0, columns, RUN):
            start = y * layout.stride + column
            total = convert(_rect_sum(integrals, (start,), corners, 0), np.float64)
            squares = convert(_rect_sum(integrals, (start + to_squares,), corners, 0), np.float64)
            norm = convert(1.0 / sqrt(area * squares - total * total), np.float32)
            store(norms, (start,), 0, norm)
            wide = convert(norm, np.float64)
            dim = bits(area * wide < 1 / floor.low) & bits(floor.share * total * wide < 1.0)
            runs[count, 0] = start
            runs[count, 1] = (bits(area * wide < 1 / floor.high) | dim) & (1 << min(RUN, columns - column)) - 1
            count += 1
    return count


@inlined
def _branch(integrals: np.ndarray, starts: Any, norm: Any, node: Any) -> Any:
    """The node's left or right side, for each window. The feature's value is OpenCV's, to the last bit."""
    first = _rect_sum(integrals, starts, node.corners, 0)
    second = load(integrals, starts, node.corners[4]) - load(integrals, starts, node.corners[5])
    if node.form == HALVES:
        value = convert(first + second + second, np.float32)
    else:
        second = second - load(integrals, starts, node.corners[6]) + load(integrals, starts, node.corners[7])
        if node.form == THIRDS:
            value = convert(second + second + second - first, np.float32)
        else:
            value = node.weights[0] * convert(first, np.float32) + node.weights[1] * convert(second, np.float32)
            if node.weights[2] != 0:
                value = value + node.weights[2] * convert(_rect_sum(integrals, starts, node.corners, 8), np.float32)
    return where(value * norm < node.threshold, node.left, node.right)


@njit(nogil=True, _nrt=False)
def _apply_stage(
    integrals: np.ndarray,
    norms: np.ndarray,
    totals: np.ndarray,
    nodes: np.ndarray,
    stage: Any,
    runs: np.ndarray,
    count: int,
) -> None:
    """Put a bit for each rejected window in the runs' last column."""
    for spare in range(count, count + _BATCH):
        runs[spare, 0] = len(totals) - RUN  # no window starts there
    for first in range(0, count, _BATCH):
        starts = (runs[first, 0], runs[first + 1, 0], runs[first + 2, 0], runs[first + 3, 0])
        norm = load(norms, starts, 0)
        total = load(totals, starts, 0) if stage.resumes else zeros(norm, np.float64)
        root = np.uint64(stage.start)
        while root < stage.stop:
            reached = _branch(integrals, starts, norm, nodes[root])
            stop = root + np.uint64(nodes[root].size)
            for index in range(root + np.uint64(1), stop):
                node = nodes[index]
                reached = where(reached == node.tag, _branch(integrals, starts, norm, node), reached)
            total = total + convert(reached, np.float64)
            root = stop
        store(totals, starts, 0, total)
        rejected = bits(total < stage.threshold)
        for run in range(_BATCH):
            runs[first + run, 2] = rejected >> run * RUN & runs[first + run, 1]


@njit(nogil=True, _nrt=False)
def _skip_as_opencv(runs: np.ndarray, count: int, runs_a_row: int) -> None:
    for first in range(0, count, runs_a_row):
        skipped = 0
        for run in range(first, first + runs_a_row):
            skipped = _SKIPPED[skipped >> RUN, runs[run, 2]]
            runs[run, 1] &= ~skipped


@njit(nogil=True, _nrt=False)
def _pack_survivors(runs: np.ndarray, count: int) -> int:
    """Start each run at a survivor, and let it take in those of the next run that it reaches. Free of branches."""
    kept, open_start, open_bits = 0, -RUN, 0
    for run in range(count):
        start, alive = runs[run, 0], runs[run, 1] & ~runs[run, 2]
        gap = min(start - open_start, RUN)
        open_bits |= alive << gap & _WHOLE_RUN
        rest = alive >> RUN - gap << RUN - gap
        slot = np.uint64(max(kept - 1, 0))
        runs[slot, 0], runs[slot, 1] = open_start, open_bits
        shift = trailing_zeros(rest | 1 << RUN)
        kept += rest != 0
        open_start = start + shift if rest else open_start
        open_bits = rest >> shift if rest else open_bits
    runs[max(kept - 1, 0), 0], runs[max(kept - 1, 0), 1] = open_start, open_bits
    return kept


@intrinsic
def _take_ticket(typing: Any, counter: Any) -> Any:
    """The first entry of an int64 array, which goes up by one atomically."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        entry = context.make_array(counter)(context, builder, arguments[0]).data
        return builder.atomic_rmw("add", entry, context.get_constant(types.int64, 1), "monotonic")

    return types.int64(counter), generate


@njit(cache=True, nogil=True)
def scan_bands(
    sources: np.ndarray,
    levels: np.ndarray,
    next_band: np.ndarray,
    widest: Layout,
    floor: FlatnessFloor,
    nodes_by_step: tuple[np.ndarray, np.ndarray],
    stages: np.ndarray,
    cascades: np.ndarray,
    needed: np.ndarray,
    tilted: bool,
    skip: bool,
) -> np.ndarray:
    """Run cascades over bands of the levels until none is left. Threads share them out through `next_band`.

    Each row of `levels` gives where its source begins in `sources`, the source's width and height, its own, its step,
    and in how many of its rows a window may begin. Each row of `cascades` gives one's first stage and its number of
    stages. `needed` says for each level and cascade how many stages make a hit.
    Returns a row a hit: x, y, which cascade, how many stages the window passed, which level, and which band.
    """
    window_width, window_height, _, stride = widest
    bands = [(level, top) for level in range(len(levels)) for top in range(0, levels[level, -1], BAND)]
    band = np.zeros((BAND + window_height, stride), np.uint8)
    integrals = np.zeros(_entry_offset(widest, TILTED + tilted, 0, 0), np.int32)
    norms, totals = np.zeros(BAND * stride, np.float32), np.zeros(BAND * stride)
    every_run = np.empty((BAND * stride // RUN + _BATCH, 3), np.int64)
    runs = np.empty_like(every_run)
    hits = [(0, 0, 0, 0, 0, 0)][:0]
    number = _take_ticket(next_band)
    while number < len(bands):
        level, top = bands[number]
        start, source_width, source_height, width, height, step, rows = levels[level]
        layout, nodes = Layout(window_width, window_height, step, stride), nodes_by_step[step - 1]
        columns, tops = (width - window_width) // step + 1, min(BAND, rows - top)
        source = sources[start : start + source_width * source_height].reshape(source_height, source_width)
        resize_rows(source, width, height, top, tops + window_height - 1, band)
        _integrate(band[: tops + window_height - 1], width, layout, integrals)
        if tilted:
            _integrate_tilted(band[: tops + window_height - 1, :width], layout, integrals)
        listed = _list_runs(integrals, layout, floor, columns, tops, norms, every_run)
        for cascade in range(len(cascades)):
            (first_stage, stage_count), enough = cascades[cascade], needed[level, cascade]
            if enough == NOT_SCANNED:
                continue
            count = listed
            for run in range(count):
                runs[run, 0], runs[run, 1], runs[run, 2] = every_run[run, 0], every_run[run, 1], 0
            if not skip:
                count = _pack_survivors(runs, count)
            for depth in range(stage_count + 1):
                if depth < stage_count:
                    _apply_stage(integrals, norms, totals, nodes, stages[first_stage + depth], runs, count)
                if depth == 0 and skip:
                    _skip_as_opencv(runs, count, -(-columns // RUN))
                for run in range(count if depth >= enough else 0):
                    ended = runs[run, 2 if depth < stage_count else 1]
                    while ended:
                        y, column = divmod(runs[run, 0] + trailing_zeros(ended), stride)
                        hits.append((column * step, top + y, cascade, depth, level, number))
                        ended &= ended - 1
                count = _pack_survivors(runs, count)
                if not count:
                    break
        number = _take_ticket(next_band)
    table = np.empty((len(hits), 6), np.int64)
    for index, hit in enumerate(hits):
        table[index] = hit
    return table
