"""Tells systemd that watching has begun and goes on, by the protocol of sd_notify(3)."""

import logging
import math
import os
import socket
import time

log = logging.getLogger(__name__)

FEED_INTERVAL_S = 1.0


class Watchdog:
    """Does nothing unless the service manager has set NOTIFY_SOCKET."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        # "@" stands for Linux's abstract namespace.
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        self._fed_at = -math.inf
        self._failed = False

    def ready(self) -> None:
        self._send("READY=1")

    def feed(self) -> None:
        if time.monotonic() - self._fed_at >= FEED_INTERVAL_S:
            self._fed_at = time.monotonic()
            self._send("WATCHDOG=1")

    def close(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
                manager.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
        except OSError as error:
            if not self._failed:
                log.warning("the service manager cannot be told that orguard is running: %s", error)
            self._failed = True
