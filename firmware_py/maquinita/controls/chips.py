"""Buttons behind an MCP23017, and an analogue stick on a converter. Each chip is read on a thread."""

import errno
import threading
import time
from collections import deque

from maquinita.boards import Expander, Signal, ThumbStick
from maquinita.boards.hardware import open_i2c, open_spi
from maquinita.controls.input import Clock, Contact, Report, Switch, is_pushed
from maquinita.errors import warn

# Port A's registers; port B's is the next of each.
IODIR, GPINTEN, GPPU, INTF, GPIO = 0x00, 0x04, 0x0C, 0x0E, 0x12
ALL = 0xFFFF

CENTRE_TOLERANCE = 0.15  # of the supply
STEADY_SAMPLES, STEADY_SPREAD = 8, 0.04
SAMPLES_TO_FIND_CENTRE = 250

RETRY_SECONDS = 0.25
IDLE_AFTER_SECONDS = 30
IDLE_PERIOD_SECONDS = 0.04


class Mcp23017:
    period_seconds = 0.004

    def __init__(self, wiring: Expander, report: Report) -> None:
        self.no_answer = (
            f"The button expander at 0x{wiring.address:02X} on /dev/i2c-{wiring.port} does not answer: "
            "check its wires and expander.address"
        )
        self.bus = open_i2c(wiring.port, "button expander")
        self._address = wiring.address
        self._report = report
        self._contacts: list[Contact] = []
        self._closed = 0

    def sample(self, now: float) -> bool:
        if not self._contacts:
            self._set_up()
        latched = self._read(INTF, 4)  # which pin changed first, then the levels at that moment
        tapped = latched & ~(latched >> 16) & ALL
        closed = ~self._read(GPIO, 2) & ALL
        if closed != self._closed and self._read(GPPU, 2) != ALL:  # a dip in the supply has reset the chip
            self._set_up()
            closed = ~self._read(GPIO, 2) & ALL
        if not self._contacts:
            self._contacts = [
                Contact(Switch(Signal("expander", str(bit))), bool(closed >> bit & 1), self._report)
                for bit in range(16)
            ]
            tapped = 0
        changed = bool(tapped) or closed != self._closed
        self._closed = closed
        for bit, contact in enumerate(self._contacts):
            if changed or not contact.at_rest:
                if tapped >> bit & 1:  # it may have been over before this sample
                    contact.sample(True, now)
                contact.sample(bool(closed >> bit & 1), now)
        return changed

    def _set_up(self) -> None:
        for register in (IODIR, IODIR + 1, GPPU, GPPU + 1, GPINTEN, GPINTEN + 1):
            self.bus.write_byte_data(self._address, register, 0xFF)

    def _read(self, register: int, count: int) -> int:
        return int.from_bytes(bytes(self.bus.read_i2c_block_data(self._address, register, count)), "little")

    def release_all(self) -> None:
        for contact in self._contacts:
            contact.settle(False)
        self._contacts = []


class Mcp3008:
    """Each converter reads a channel as a share of 3.3 V."""

    SPEED_HZ = 1_000_000  # the chip manages 1.35 MHz at 2.7 V
    NULL_BIT = 0b100

    def __init__(self, wiring: ThumbStick) -> None:
        self.bus = open_spi(wiring.port, wiring.chip_select, "stick", self.SPEED_HZ)
        self.place, self.key = f"on /dev/spidev{wiring.port}.{wiring.chip_select}", "stick.chip_select"

    def read(self, channel: int) -> float:
        _, high, low = self.bus.xfer2([1, (8 | channel) << 4, 0])  # start; single-ended, channel
        if high & self.NULL_BIT:
            raise OSError(errno.ENODEV, "MISO stays high")
        return int((high & 0b11) << 8 | low) / 1023


class Ads1x15:
    """The ADS1015 and ADS1115 have the same registers. The first leaves a result's lowest four bits at 0."""

    RESULT, CONFIG = 0, 1  # registers
    START = DONE = 0x80  # in CONFIG's high byte
    ONE_SHOT = 0x43  # the same byte: a channel against ground, up to 4.096 V, converted once
    FASTEST = 0xE3  # its low byte: the highest rate, and no comparator
    SUPPLY = 3.3 / 4.096 * 0x8000

    def __init__(self, wiring: ThumbStick) -> None:
        self.bus = open_i2c(wiring.port, "stick")
        self.place, self.key = f"at 0x{wiring.address:02X} on /dev/i2c-{wiring.port}", "stick.address"
        self._address = wiring.address
        self._seconds = 1.1 / (3300 if wiring.chip == "ads1015" else 860)  # its clock may be 10% slow

    def read(self, channel: int) -> float:
        start = [self.START | self.ONE_SHOT | channel << 4, self.FASTEST]
        self.bus.write_i2c_block_data(self._address, self.CONFIG, start)
        for _ in range(8):  # modules are often sold with the other chip on them
            time.sleep(self._seconds)
            if self._register(self.CONFIG)[0] & self.DONE:
                return int.from_bytes(self._register(self.RESULT), signed=True) / self.SUPPLY
        raise OSError(errno.ETIMEDOUT, "a conversion never ends")

    def _register(self, number: int) -> bytes:
        return bytes(self.bus.read_i2c_block_data(self._address, number, 2))


class _Axis:
    """Reports nothing until it has rested near the middle: a missing chip reads like a full push."""

    def __init__(self, channel: int, on_at: float, report: Report) -> None:
        self.channel = channel
        self.centre: float | None = None
        self._on_at = on_at
        self._report = report
        self._recent: deque[float] = deque(maxlen=STEADY_SAMPLES)
        self._pushed = {"-": False, "+": False}

    def sample(self, reading: float) -> bool:
        if self.centre is None:
            self._recent.append(reading)
            steady = (
                len(self._recent) == STEADY_SAMPLES and max(self._recent) - min(self._recent) <= STEADY_SPREAD
            )
            if steady and abs(reading - 0.5) <= CENTRE_TOLERANCE:
                self.centre = sum(self._recent) / STEADY_SAMPLES
            return False
        offset = reading - self.centre
        return self._move(offset / (self.centre if offset < 0 else 1 - self.centre))

    def _move(self, travel: float) -> bool:
        before = self._pushed
        self._pushed = {
            "-": is_pushed(-travel, before["-"], self._on_at),
            "+": is_pushed(travel, before["+"], self._on_at),
        }
        for side, pushed in self._pushed.items():
            if pushed != before[side]:
                self._report(Switch(Signal("stick", f"{self.channel}{side}")), pushed)
        return self._pushed != before

    def forget(self) -> None:
        self._move(0)
        self.centre = None
        self._recent.clear()


class AnalogueStick:
    period_seconds = 0.008

    def __init__(self, wiring: ThumbStick, report: Report) -> None:
        converter = self._converter = Mcp3008(wiring) if wiring.bus == "spi" else Ads1x15(wiring)
        self.bus = converter.bus
        self.no_answer = (
            f"The stick's {wiring.chip.upper()} {converter.place} does not answer: "
            f"check its wires and {converter.key}"
        )
        channels = sorted({int(side[0]) for side in wiring.buttons.values()} or {0, 1})
        self._axes = [_Axis(channel, wiring.dead_zone / 100, report) for channel in channels]
        self._samples_without_centre = 0

    def sample(self, now: float) -> bool:
        moved = [axis.sample(self._converter.read(axis.channel)) for axis in self._axes]
        centred = any(axis.centre is not None for axis in self._axes)
        self._samples_without_centre = 0 if centred else self._samples_without_centre + 1
        if self._samples_without_centre >= SAMPLES_TO_FIND_CENTRE:
            self._samples_without_centre = 0
            raise OSError(errno.ENODEV, "the stick never reads as centred")
        return any(moved)

    def release_all(self) -> None:
        for axis in self._axes:
            axis.forget()


class Sampler:
    """A chip's thread, so that a slow or dead bus never holds up the game.

    `sample` reports what changed, returns whether anything did, and raises OSError if there is no answer.
    """

    def __init__(self, chip: Mcp23017 | AnalogueStick, clock: Clock) -> None:
        self.asleep = False
        self._chip = chip
        self._clock = clock
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="controls", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        changed_at = self._clock()
        failed_at = None
        wait = 0.0
        while not self._stop.wait(wait):
            now = self._clock()
            try:
                if self._chip.sample(now):
                    changed_at = now
            except OSError as error:
                self._chip.release_all()
                if failed_at is None or now - failed_at > IDLE_AFTER_SECONDS:  # one line for a loose wire
                    warn(f"{self._chip.no_answer} ({error.strerror or error})")
                failed_at, wait = now, RETRY_SECONDS
            else:
                idle = self.asleep or now - changed_at > IDLE_AFTER_SECONDS
                wait = IDLE_PERIOD_SECONDS if idle else self._chip.period_seconds
        self._chip.bus.close()

    def close(self) -> None:
        self._stop.set()
        self._thread.join(timeout=1)
