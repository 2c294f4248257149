"""An analogue stick on an MCP3008."""

import errno
from collections import deque

from maquinita.boards import Signal, ThumbStick
from maquinita.controls.buses import open_spi
from maquinita.controls.changes import Input, Report, is_pushed

SPEED_HZ = 1_000_000  # the chip manages 1.35 MHz at 2.7 V
FULL_SCALE = 1023
PLAUSIBLE_CENTRES = range(358, 666)  # 35% to 65%
STEADY_SAMPLES, STEADY_SPREAD = 8, 40
SAMPLES_TO_FIND_CENTRE = 250
NULL_BIT = 0b100


class _Axis:
    """Silent until it has rested near the middle: a missing chip reads like a stick held hard over."""

    def __init__(self, channel: int, on_at: float, report: Report) -> None:
        self.channel = channel
        self.centre: float | None = None
        self._on_at = on_at
        self._report = report
        self._recent: deque[int] = deque(maxlen=STEADY_SAMPLES)
        self._pushed = {"-": False, "+": False}

    def sees(self, reading: int) -> bool:
        if self.centre is None:
            self._recent.append(reading)
            steady = (
                len(self._recent) == STEADY_SAMPLES and max(self._recent) - min(self._recent) <= STEADY_SPREAD
            )
            if steady and reading in PLAUSIBLE_CENTRES:
                self.centre = sum(self._recent) / STEADY_SAMPLES
            return False
        offset = reading - self.centre
        return self._move(offset / (self.centre if offset < 0 else FULL_SCALE - self.centre))

    def _move(self, travel: float) -> bool:
        before = self._pushed
        self._pushed = {
            "-": is_pushed(-travel, before["-"], self._on_at),
            "+": is_pushed(travel, before["+"], self._on_at),
        }
        for side, pushed in self._pushed.items():
            if pushed != before[side]:
                self._report(Input(Signal("stick", f"{self.channel}{side}")), pushed)
        return self._pushed != before

    def forget(self) -> None:
        self._move(0)
        self.centre = None
        self._recent.clear()


class Mcp3008:
    period_seconds = 0.008

    def __init__(self, wiring: ThumbStick, report: Report) -> None:
        self.silence = (
            f"The stick's MCP3008 on /dev/spidev{wiring.port}.{wiring.chip_select} does not answer: "
            "check its wires and stick.chip_select"
        )
        self._bus = open_spi(wiring.port, wiring.chip_select, SPEED_HZ)
        channels = sorted({int(side[0]) for side in wiring.buttons.values()} or {0, 1})
        self._axes = [_Axis(channel, wiring.dead_zone / 100, report) for channel in channels]
        self._samples_without_centre = 0

    def sample(self, now: float) -> bool:
        moved = [axis.sees(self._read(axis.channel)) for axis in self._axes]
        centred = any(axis.centre is not None for axis in self._axes)
        self._samples_without_centre = 0 if centred else self._samples_without_centre + 1
        if self._samples_without_centre >= SAMPLES_TO_FIND_CENTRE:
            self._samples_without_centre = 0
            raise OSError(errno.ENODEV, "the stick never reads as centred")
        return any(moved)

    def _read(self, channel: int) -> int:
        _, high, low = self._bus.xfer2([1, (8 | channel) << 4, 0])  # start; single-ended, channel
        if high & NULL_BIT:
            raise OSError(errno.ENODEV, "MISO stays high")
        return int((high & 0b11) << 8 | low)

    def release_all(self) -> None:
        for axis in self._axes:
            axis.forget()

    def close(self) -> None:
        self._bus.close()
