"""Everything on the Pi's header that presses buttons. Its pins are only ever inputs."""

import contextlib
import glob
import math
import threading
from collections.abc import Iterator

from maquinita.boards import Board, Signal
from maquinita.boards.hardware import claiming, open_input
from maquinita.boards.pins import GPIOS, ID_EEPROM, PULLED_UP, overlay_pins, uses
from maquinita.controls.chips import AnalogueStick, Mcp23017, Sampler
from maquinita.controls.input import QUIET_SECONDS, Clock, Contact, Report, Switch
from maquinita.errors import MaquinitaError

# Claiming one of these pins can succeed, and then cuts it off from its driver until the next boot.
KERNEL_PINS = {
    "/dev/i2c-1": (2, 3),
    "/sys/bus/spi/devices/spi0.*": (7, 8, 9, 10, 11),  # an LCD's overlay leaves no /dev/spidev
    "/dev/serial0": (14, 15),
    "/sys/bus/platform/devices/*.i2s": (18, 19, 21),
}


class PinButton:
    def __init__(self, board: Board, gpio: int, purpose: str, report: Report, clock: Clock) -> None:
        self._active_low = board.active_low
        self._clock = clock
        self._edge_at = self._ignore_edges_until = -math.inf
        self._asleep = False
        self._lock = threading.Lock()
        self._device = open_input(board.gpio_chip, gpio, purpose, board.active_low)
        self._pin = self._device.pin
        with claiming(gpio, purpose):
            try:
                self._contact = Contact(Switch(Signal("gpio", str(gpio))), self._is_closed(), report)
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
            self._edge_at = self._clock()
            if self._edge_at >= self._ignore_edges_until:
                self._contact.edge(bool(state) != self._active_low, self._pin.factory.ticks_diff(ticks, 0))

    def update(self) -> None:
        """Reads the level after a bounce, and of a held button in case its release was missed."""
        if not self._contact.at_rest or (self._asleep and self._is_closed()):
            with self._lock:
                if self._clock() - self._edge_at >= QUIET_SECONDS:
                    self._contact.settle(self._is_closed())

    def sleep(self, asleep: bool) -> None:
        """lgpio's thread wakes every 0.5 ms while any edges are watched, so a sleeping pin is polled."""
        if asleep == self._asleep:
            return
        self._asleep = asleep
        if not asleep and self._contact.closed:  # the press that woke the console may still be bouncing
            self._edge_at = self._clock()
            self._ignore_edges_until = self._edge_at + QUIET_SECONDS
        self._pin.when_changed = None if asleep else self._on_edge

    def close(self) -> None:
        self._pin.when_changed = None
        self._device.close()


def free_pins(board: Board) -> Iterator[int]:
    taken = {use.gpio for use in uses(board)} | set(ID_EEPROM)
    taken.update(gpio for overlay in board.overlays for gpio in overlay_pins(overlay))
    taken.update(() if board.active_low else PULLED_UP)
    for device, pins in KERNEL_PINS.items():
        taken.update(pins if glob.glob(device) else ())
    return (gpio for gpio in GPIOS if gpio not in taken)


class Header:
    def __init__(self, report: Report, clock: Clock) -> None:
        self._report = report
        self._clock = clock
        self._pins: dict[int, PinButton] = {}
        self._samplers: dict[str, Sampler] = {}

    def watch(self, board: Board, free_pins_too: bool = False) -> None:
        """Opens what the board needs and lets go of other pins. What stays is not opened anew."""
        if board.expander and "expander" not in self._samplers:
            self._samplers["expander"] = Sampler(Mcp23017(board.expander, self._report), self._clock)
        if board.stick and "stick" not in self._samplers:
            self._samplers["stick"] = Sampler(AnalogueStick(board.stick, self._report), self._clock)
        wired = {use.gpio: use.purpose for use in uses(board) if use.kind == "button"}
        for gpio, purpose in wired.items():
            self._open(board, gpio, purpose)
        spare = list(free_pins(board)) if free_pins_too else []
        for gpio in spare:
            with contextlib.suppress(MaquinitaError):  # it is busy, or this machine has no header
                self._open(board, gpio, "setup")
        for gpio in self._pins.keys() - {*wired, *spare}:
            self._pins.pop(gpio).close()

    def _open(self, board: Board, gpio: int, purpose: str) -> None:
        if gpio not in self._pins:
            self._pins[gpio] = PinButton(board, gpio, purpose, self._report, self._clock)

    def update(self) -> None:
        for pin in self._pins.values():
            pin.update()

    def sleep(self, asleep: bool) -> None:
        """While asleep, only `update` notices a press."""
        for sampler in self._samplers.values():
            sampler.asleep = asleep
        for pin in self._pins.values():
            pin.sleep(asleep)

    def close(self) -> None:
        while self._samplers:
            self._samplers.popitem()[1].close()
        while self._pins:
            self._pins.popitem()[1].close()
