from orguard.outputs import retry_queue
from orguard.outputs.retry_queue import RejectedError, RetryQueue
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
