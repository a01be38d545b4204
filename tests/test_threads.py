import cv2
import numpy as np
import pytest

from orguard.threads import in_shares, parallel_map, thread_count


@pytest.fixture(params=[1, 3], autouse=True)
def threads(request):
    before = cv2.getNumThreads()
    cv2.setNumThreads(request.param)
    yield
    cv2.setNumThreads(before)


def test_results_come_in_order_and_a_long_input_is_not_read_ahead():
    numbers = iter(range(1000))
    results = parallel_map(lambda number: -number, numbers)
    assert [next(results) for _ in range(3)] == [0, -1, -2]
    assert next(numbers) < 20


@pytest.mark.parametrize("count", [0, 7, 100])
def test_shares_are_joined_in_order(count):
    rows = np.arange(count)
    doubled, odd = in_shares(lambda share: (2 * share, share[share % 2 == 1]), rows, 4)
    assert (doubled.tolist(), odd.tolist()) == (list(range(0, 2 * count, 2)), list(range(1, count, 2)))


def test_the_results_before_a_break_in_the_input_are_kept():
    def broken():
        yield from range(5)
        raise EOFError

    results = []
    with pytest.raises(EOFError):
        results.extend(parallel_map(str, broken()))
    assert results == list("01234")


def test_a_worker_starts_no_workers_of_its_own():
    assert (set(parallel_map(lambda _: thread_count(), range(9))), thread_count()) == ({1}, cv2.getNumThreads())
