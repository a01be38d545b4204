"""Delivery to one output: in order, on a thread, and again until it succeeds."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from orguard.errors import OrguardError

log = logging.getLogger(__name__)

Item = TypeVar("Item")

FIRST_RETRY_S = 0.5
LONGEST_RETRY_S = 10.0
MOST_WAITING = 50_000


class DeliveryError(OrguardError):
    """The output did not take it. The message is fit to show."""


class RejectedError(DeliveryError):
    """The output objects to this very item, so the others should go first."""


class RetryQueue(Generic[Item]):
    def __init__(self, name: str, send: Callable[[Item], None], sent: Callable[[Item], None] = lambda _: None) -> None:
        self.problem: str | None = None
        self._name = name
        self._send = send
        self._sent = sent
        self._waiting: deque[Item] = deque()
        # Tried again only while nothing else waits.
        self._rejected: deque[Item] = deque(maxlen=MOST_WAITING)
        self._changed = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name=f"orguard-{name}", daemon=True)
        self._thread.start()

    @property
    def waiting(self) -> int:
        return len(self._waiting) + len(self._rejected)

    def put(self, item: Item) -> None:
        with self._changed:
            self._waiting.append(item)
            if len(self._waiting) > MOST_WAITING:
                del self._waiting[1]  # the first is on its way
            self._changed.notify()

    def close(self, timeout_s: float) -> bool:
        """Deliver what is waiting, up to the first failure. Returns whether that has ended."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join(max(0.0, timeout_s))
        return not self._thread.is_alive()

    def _run(self) -> None:
        retry_s = 0.0
        while self._await_item(retry_s):
            try:
                self._send(self._waiting[0])
            except Exception as error:
                if self._closing:
                    return
                retry_s = min(max(2 * retry_s, FIRST_RETRY_S), LONGEST_RETRY_S)
                self._put_off(error, retry_s)
                continue
            with self._changed:
                item = self._waiting.popleft()
            self._sent(item)
            if self.problem and not self._rejected:
                log.info("%s: delivering again", self._name)
                self.problem = None
            retry_s = 0.0

    def _await_item(self, retry_s: float) -> bool:
        with self._changed:
            if not self._changed.wait_for(lambda: self._waiting or self._closing, retry_s if self._rejected else None):
                self._waiting.append(self._rejected.popleft())
            return bool(self._waiting)

    def _put_off(self, error: Exception, retry_s: float) -> None:
        # The words of an error that is not ours may quote an address with its password.
        problem = str(error) if isinstance(error, DeliveryError) else type(error).__name__
        if not self.problem:
            log.warning("%s: %s; events are kept, and sent when it works again", self._name, problem)
        self.problem = problem
        with self._changed:
            if isinstance(error, RejectedError):
                self._rejected.append(self._waiting.popleft())
            else:
                self._changed.wait_for(lambda: self._closing, retry_s)
