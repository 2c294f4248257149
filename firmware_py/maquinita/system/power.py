"""Powering off, restarting and leaving to a login prompt. Only the service may do any of them."""

import os
import time
from collections.abc import Callable
from typing import Literal

from maquinita.boards import Board
from maquinita.errors import MaquinitaError

SYSTEMCTL_SECONDS = 10  # well inside the watchdog's time
BUTTON_SECONDS = 0.1
LOW_BATTERY_SECONDS = 5.0  # a loud sound makes a good battery sag for a moment

Reason = Literal["button", "battery"]


def running_as_service() -> bool:
    # A desktop's terminal may have INVOCATION_ID too, so the unit adds a mark of its own.
    return os.environ.get("MAQUINITA_SERVICE") == "1" and bool(os.environ.get("INVOCATION_ID"))


def power_off() -> None:
    systemctl("power off", "poweroff")


def restart() -> None:
    systemctl("restart", "reboot")


def login_prompt() -> None:
    """The service conflicts with this getty, so systemd stops it, and does not restart what it stopped."""
    systemctl("open a login prompt", "--no-block", "start", "getty@tty1.service")


def systemctl(wish: str, *arguments: str, seconds: float = SYSTEMCTL_SECONDS) -> None:
    if not running_as_service():
        raise MaquinitaError(f"Only the installed service can {wish}. See 'maquinita install --help'.")
    import subprocess

    try:
        done = subprocess.run(
            ["systemctl", "--no-ask-password", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise MaquinitaError(f"Could not {wish}: {error}. Run 'maquinita doctor'.") from error
    if done.returncode > 0:  # below 0 it was ended by a signal: the shutdown has begun
        said = " ".join(done.stderr.split()).rstrip(".")
        raise MaquinitaError(f"Could not {wish}: {said}. Run 'maquinita doctor'.")


class _PowerPin:
    """Says once that a pin has been active for long enough."""

    def __init__(self, board: Board, gpio: int, purpose: str, active_low: bool, seconds: float) -> None:
        from maquinita.boards.hardware import open_input  # late: most consoles have no such pin

        self.device = open_input(board.gpio_chip, gpio, purpose, active_low)
        self.armed = True
        self._seconds = seconds
        self._since: float | None = None

    def fired(self, now: float) -> bool:
        if not self.device.is_active:
            self.armed, self._since = True, None
            return False
        if self._since is None:
            self._since = now
        if self.armed and now - self._since >= self._seconds:
            self.armed = False
            return True
        return False


class PowerPins:
    """The board's power button and low-battery signal. With neither, it opens nothing."""

    def __init__(self, board: Board, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._pins: dict[Reason, _PowerPin] = {}
        button, button_low, battery, battery_low = board.power
        try:
            if battery is not None:
                pin = _PowerPin(board, battery, "the low-battery signal", battery_low, LOW_BATTERY_SECONDS)
                self._pins["battery"] = pin
            if button is not None:
                pin = _PowerPin(board, button, "the power button", button_low, BUTTON_SECONDS)
                # A button that is stuck, or wired the other way, must not end every boot.
                pin.armed = not pin.device.is_active
                self._pins["button"] = pin
        except MaquinitaError:
            self.close()
            raise

    def poll(self) -> Reason | None:
        now = self._clock()
        return next((reason for reason, pin in self._pins.items() if pin.fired(now)), None)

    def close(self) -> None:
        while self._pins:
            self._pins.popitem()[1].device.close()
