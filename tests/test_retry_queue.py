import threading
from contextlib import contextmanager
from types import SimpleNamespace

from orguard import retry_queue
from orguard.retry_queue import DeliveryError, RejectedError, RetryQueue
from tests.processes import wait_until


class Picky:
    def __init__(self, *refused):
        self.refused, self.accepted = set(refused), []

    def __call__(self, item):
        if item in self.refused:
            raise RejectedError("not this one")
        self.accepted.append(item)


def test_nothing_waits_behind_rejected_items_and_those_are_tried_again(monkeypatch):
    for name in ("FIRST_RETRY_S", "LONGEST_RETRY_S"):
        monkeypatch.setattr(retry_queue, name, 3600)
    receiver = Picky(1, 2, 3)
    sender = RetryQueue("test", receiver)
    for item in (1, 2, 3, "alarm"):
        sender.put(item)
    wait_until(lambda: receiver.accepted == ["alarm"] and sender.waiting == 3)
    assert sender.problem == "not this one"
    receiver.refused.clear()
    sender.put("cleared")
    wait_until(lambda: len(receiver.accepted) == 5 and not sender.problem)
    assert (set(receiver.accepted), sender.waiting) == ({"alarm", "cleared", 1, 2, 3}, 0)
    assert sender.close(30)


def test_a_transaction_takes_all_that_waits_and_a_key_keeps_only_the_latest():
    disk = SimpleNamespace(full=True, pending=[], commits=[])

    @contextmanager
    def transaction():
        disk.pending = []
        yield
        if disk.full:
            raise DeliveryError("the disk is full")
        disk.commits.append(disk.pending)

    queue = RetryQueue("test", lambda item: disk.pending.append(item), transaction=transaction, longest_retry_s=0.05)
    for item, key in (("old span", "span"), ("alarm", None), ("new span", "span")):
        queue.put(item, key)
    queue.flush(30)
    assert (queue.problem, queue.unsent()) == ("the disk is full", ["new span", "alarm"])
    wait_until(lambda: disk.pending == ["new span", "alarm"])
    disk.full = False
    assert queue.close(30)
    assert (disk.commits, queue.problem, queue.unsent()) == ([["new span", "alarm"]], None, [])


def test_a_receiver_that_hangs_is_a_problem_and_the_oldest_items_are_dropped(monkeypatch):
    monkeypatch.setattr(retry_queue, "MOST_WAITING", 3)
    released = threading.Event()
    queue = RetryQueue("test", lambda _: released.wait())
    for item in range(5):
        queue.put(item)
    queue.flush(0.05, "the disk does not answer")
    assert (queue.problem, queue.unsent(), queue.dropped) == ("the disk does not answer", [2, 3, 4], 2)
    assert not queue.close(0.05)
    released.set()
    assert queue.close(30)
    assert (queue.problem, queue.waiting) == (None, 0)
