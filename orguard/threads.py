"""Threads for work that releases the GIL. `cv2.setNumThreads` sets their number, as it does for OpenCV."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache, partial
from itertools import chain
from typing import TypeVar

import cv2
import numpy as np

Item = TypeVar("Item")
Result = TypeVar("Result")

# A pool's worker has only itself, as the others are busy with its siblings.
_own_count: ContextVar[int | None] = ContextVar("threads", default=None)


@cache
def _pool(size: int, process_id: int) -> ThreadPoolExecutor:
    """One pool for each process, because a forked child inherits none of its parent's threads."""
    return ThreadPoolExecutor(size, "orguard-worker", initializer=_own_count.set, initargs=(1,))


def thread_count() -> int:
    """How many threads the caller may use."""
    return _own_count.get() or max(1, cv2.getNumThreads())


def together(work: Callable[[], Result]) -> list[Result]:
    """Run `work`, which takes its tasks from a shared supply, on this thread and every other that is free in time."""
    size = thread_count()
    helpers = [_pool(size, os.getpid()).submit(work) for _ in range(size - 1)]
    return [work(), *(helper.result() for helper in helpers if not helper.cancel())]


def side_by_side(tasks: Sequence[Callable[[], Result]]) -> list[Result]:
    """Each task's result, in order."""
    supply = enumerate(tasks)
    done = dict(chain(*together(lambda: [(place, task()) for place, task in supply])))
    return [done[place] for place in range(len(tasks))]


def in_shares(work: Callable[[np.ndarray], Sequence[np.ndarray]], rows: np.ndarray, least: int) -> Sequence[np.ndarray]:
    """The arrays that `work` makes of `rows`, from threads that each take a share of `least` rows or more."""
    count = min(thread_count(), len(rows) // least)
    if count < 2:
        return work(rows)
    done = side_by_side([partial(work, share) for share in np.array_split(rows, count)])
    return [np.concatenate(parts) for parts in zip(*done, strict=True)]


def _submitted(
    pool: ThreadPoolExecutor, work: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Future[Result]]:
    try:
        for item in items:
            yield pool.submit(work, item)
    except Exception as error:
        # It waits its turn, so that the frames before the break in a video are not lost.
        failure: Future[Result] = Future()
        failure.set_exception(error)
        yield failure


def parallel_map(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`, in order, on every core. It runs only a few items ahead, so long inputs are streamed."""
    size = thread_count()
    if size == 1:
        yield from map(work, items)
        return
    pending: deque[Future[Result]] = deque()
    try:
        for future in _submitted(_pool(size, os.getpid()), work, items):
            pending.append(future)
            if len(pending) > 4 * size:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
