"""A queue whose items are sent in order, on a thread, and again until that succeeds."""

import logging
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from typing import Generic, TypeVar

from orguard.errors import OrguardError

log = logging.getLogger(__name__)

Item = TypeVar("Item")

FIRST_RETRY_S = 0.5
LONGEST_RETRY_S = 10.0
MOST_WAITING = 50_000


class DeliveryError(OrguardError):
    """An item was not taken. The message is fit to show. With `retry_after_s`, nothing is sent for that long."""

    def __init__(self, message: str, retry_after_s: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class RejectedError(DeliveryError):
    """The receiver refuses this item in particular, so it must not hold up the others."""


class RetryQueue(Generic[Item]):
    """Calls `send` with each item until it raises nothing, and then `sent`. `problem` says why it is failing.

    With `transaction`, all the items that wait are sent inside one `with transaction():`, and succeed or fail together.
    Beyond MOST_WAITING items, the oldest are dropped and counted in `dropped`.
    """

    def __init__(
        self,
        name: str,
        send: Callable[[Item], None],
        sent: Callable[[Item], None] = lambda _: None,
        transaction: Callable[[], AbstractContextManager[object]] | None = None,
        longest_retry_s: float | None = None,
    ) -> None:
        self.problem: str | None = None
        self.dropped = 0
        self._name = name
        self._send = send
        self._sent = sent
        self._transaction = transaction
        self._longest_retry_s = longest_retry_s or LONGEST_RETRY_S
        self._waiting: OrderedDict[Hashable, Item] = OrderedDict()
        # Tried again only while nothing else waits.
        self._rejected: deque[Item] = deque(maxlen=MOST_WAITING)
        self._changed = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name=f"orguard-{name}", daemon=True)
        self._thread.start()

    @property
    def waiting(self) -> int:
        return len(self._waiting) + len(self._rejected)

    def unsent(self) -> list[Item]:
        with self._changed:
            return [*self._rejected, *self._waiting.values()]

    def put(self, item: Item, key: Hashable | None = None) -> None:
        """Queue an item. It takes the place of any that still waits under the same `key`."""
        with self._changed:
            self._waiting[object() if key is None else key] = item
            if len(self._waiting) > MOST_WAITING:
                self._waiting.popitem(last=False)
                self.dropped += 1
            self._changed.notify_all()

    def flush(self, timeout_s: float, problem: str = "it does not answer") -> None:
        """Wait until the last item in the queue is sent, or sending fails. Running out of time is a `problem` too."""
        with self._changed:
            last = next(reversed(self._waiting), None)
            if not self._changed.wait_for(lambda: last not in self._waiting or self.problem, timeout_s):
                self._note(problem)

    def close(self, timeout_s: float) -> bool:
        """Send what is waiting, up to the first failure. Returns whether the thread ended in time."""
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(max(0.0, timeout_s))
        return not self._thread.is_alive()

    def _run(self) -> None:
        retry_s = 0.0
        while batch := self._next_batch(retry_s):
            last_try = self._closing
            try:
                with (self._transaction or nullcontext)():
                    for item in batch.values():
                        self._send(item)
            except Exception as error:
                # Only the type is shown, since a library's message may quote an address with its password.
                failure = error if isinstance(error, DeliveryError) else DeliveryError(type(error).__name__)
                retry_s = min(max(2 * retry_s, FIRST_RETRY_S), self._longest_retry_s)
                self._put_off(batch, failure, 0.0 if last_try else max(retry_s, failure.retry_after_s))
                if last_try or (self._closing and failure.retry_after_s):
                    return
                continue
            for item in batch.values():
                self._sent(item)
            with self._changed:
                self._remove(batch)
                self._note(self.problem if self._rejected else None)
            retry_s = 0.0

    def _next_batch(self, retry_s: float) -> dict[Hashable, Item]:
        """Waits for items. It is empty once the queue is closed."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._waiting or self._closing, retry_s if self._rejected else None):
                self.put(self._rejected.popleft())
            return dict(islice(self._waiting.items(), None if self._transaction else 1))

    def _remove(self, batch: dict[Hashable, Item]) -> None:
        for key, item in batch.items():
            # It may have been replaced or dropped while it was being sent.
            if key in self._waiting and self._waiting[key] is item:
                del self._waiting[key]

    def _put_off(self, batch: dict[Hashable, Item], failure: DeliveryError, pause_s: float) -> None:
        with self._changed:
            self._note(str(failure))
            if isinstance(failure, RejectedError):
                self._remove(batch)
                self._rejected.extend(batch.values())
            else:
                self._changed.wait_for(lambda: self._closing, pause_s)

    def _note(self, problem: str | None) -> None:
        if problem and not self.problem:
            log.warning("%s: %s; the alarm goes on, and events are kept until it works again", self._name, problem)
        elif self.problem and not problem:
            log.info("%s: working again", self._name)
        self.problem = problem
        self._changed.notify_all()
