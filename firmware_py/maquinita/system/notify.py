"""Tells systemd that the console is ready and still alive. Outside a service it does nothing."""

import contextlib
import os
import time
from collections.abc import Callable

CANNOT_START = "Cannot start: "  # begins the status; the doctor and systemd/report.sh look for it
START_SECONDS = 300  # as TimeoutStartSec in the unit
FEEDS_PER_TIMEOUT = 4  # a stall of three quarters of the timeout is always survived


class Notifier:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._socket = None
        address = os.environ.get("NOTIFY_SOCKET", "")
        if address.startswith(("/", "@")):
            import socket  # late: only the service needs it

            self._address = "\0" + address[1:] if address.startswith("@") else address
            self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
            self._socket.setblocking(False)
        self._feed_seconds = _watchdog_seconds() / FEEDS_PER_TIMEOUT
        self._next_feed = float("-inf")
        self._starting = False
        self._unsent: dict[str, str] = {}

    def starting(self) -> None:
        """Any feed starts the watchdog, and on a slow Pi the first picture may take longer than it waits."""
        if self._feed_seconds:
            self._starting = True
            self._send(WATCHDOG_USEC=str(START_SECONDS * 10**6))

    def ready(self) -> None:
        if self._starting:
            self._starting = False
            self._unsent["WATCHDOG_USEC"] = os.environ["WATCHDOG_USEC"]
        self._send(READY="1")

    def feed(self) -> None:
        """Call it every frame. It sends only as often as the watchdog needs."""
        if self._feed_seconds and (now := self._clock()) >= self._next_feed:
            self._next_feed = now + self._feed_seconds
            self._unsent["WATCHDOG"] = "1"
        self._send()

    def status(self, text: str) -> None:
        """The line that `systemctl status` shows."""
        self._send(STATUS=" ".join(text.replace("\0", " ").split())[:500])

    def stopping(self) -> None:
        self._send(STOPPING="1")

    def close(self) -> None:
        if self._socket is not None:
            self._socket.close()
            self._socket = None

    def _send(self, **values: str) -> None:
        """Never waits: what a busy systemd does not take now goes with the next frame."""
        self._unsent |= values
        if self._socket is None or not self._unsent:
            return
        message = "\n".join(f"{name}={value}" for name, value in self._unsent.items())
        with contextlib.suppress(OSError):
            self._socket.sendto(message.encode(errors="replace"), self._address)
            self._unsent.clear()


def _watchdog_seconds() -> float:
    """0 when there is no watchdog, or it watches another process."""
    own = str(os.getpid())
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    if os.environ.get("WATCHDOG_PID", own) != own or not microseconds.isdecimal():
        return 0
    return int(microseconds) / 1e6
