"""Tells systemd that watching has begun and goes on, by the protocol of sd_notify(3)."""

import logging
import os
import socket

log = logging.getLogger(__name__)


class Watchdog:
    """The service manager's watchdog. Nothing is sent unless that has set NOTIFY_SOCKET."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        # "@" stands for Linux's abstract namespace.
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        self._failed = False

    def ready(self) -> None:
        self._send("READY=1")

    def feed(self) -> None:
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
