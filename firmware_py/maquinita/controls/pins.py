"""Buttons on GPIO pins. They are only ever inputs."""

import math
import threading
from typing import Any

from maquinita.boards import Signal
from maquinita.boards.gpio import claiming
from maquinita.controls.changes import Clock, Input, Report
from maquinita.controls.contact import QUIET_SECONDS, Contact


class PinButton:
    def __init__(self, factory: Any, gpio: int, purpose: str, active_low: bool, report: Report, clock: Clock):
        from gpiozero import InputDevice  # Button would start a thread, and lgpio's debouncing drops taps

        self._active_low = active_low
        self._clock = clock
        self._heard_at = -math.inf
        self._lock = threading.Lock()
        with claiming(gpio, purpose):
            self._device = InputDevice(gpio, pull_up=active_low, pin_factory=factory)
            try:
                self._pin = self._device.pin
                self._contact = Contact(Input(Signal("gpio", str(gpio))), self._is_closed(), report)
                self._pin.edges = "both"
                self._pin.when_changed = self._on_edge
            except Exception:
                self._device.close()
                raise

    def _is_closed(self) -> bool:
        return bool(self._pin.state) != self._active_low

    def _on_edge(self, ticks: float, state: int) -> None:
        # One thread serves every pin and ends at the first exception, so nothing here may raise.
        # The edge's own time stamp stays true even when that thread is late.
        with self._lock:
            self._heard_at = self._clock()
            self._contact.edge(bool(state) != self._active_low, self._pin.factory.ticks_diff(ticks, 0))

    def update(self) -> None:
        """Reads the level after a bounce, and of a held button in case its release was missed."""
        if not self._contact.at_rest:
            with self._lock:
                if self._clock() - self._heard_at >= QUIET_SECONDS:
                    self._contact.settle(self._is_closed())

    def close(self) -> None:
        self._pin.when_changed = None
        self._device.close()
