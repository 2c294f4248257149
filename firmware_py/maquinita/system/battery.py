"""The machine's own battery, as the kernel reports it."""

import threading
from collections import deque
from pathlib import Path
from typing import NamedTuple

from maquinita.system.card import kernel_text

LOW_PERCENT = 15
RECOVERED_PERCENT = 20  # above LOW_PERCENT, so that the warning does not come and go with the load
CRITICAL_PERCENT = 4
SAMPLE_SECONDS = 5.0
STEADY_SAMPLES = 3
_ON_MAINS = {"Charging", "Full", "Not charging"}


class Sample(NamedTuple):
    percent: int
    status: str  # "Discharging", one of _ON_MAINS, or "Unknown"


class Charge(NamedTuple):
    level: int  # 0 to 100
    charging: bool  # or full, on the charger
    low: bool
    critical: bool  # time to power off


def read_sample(root: Path = Path("/")) -> Sample | None:
    """Of the fullest battery. The kernel asks the gauge over its bus, so this can block."""
    samples = []
    for supply in root.glob("sys/class/power_supply/*"):
        # A pad's or a mouse's has the scope "Device". A gauge has only some of these files.
        if kernel_text(supply / "type") == "Battery" and kernel_text(supply / "scope") != "Device":
            percent = kernel_text(supply / "capacity")
            if percent.isdecimal() and kernel_text(supply / "present") != "0":
                samples.append(Sample(min(int(percent), 100), kernel_text(supply / "status") or "Unknown"))
    return max(samples, default=None)


class Filter:
    """Makes a steady charge of samples: a voltage sags under load, and a gauge can misread."""

    def __init__(self) -> None:
        self._recent: deque[Sample | None] = deque(maxlen=STEADY_SAMPLES)
        self._level = 0  # moves only when all the recent samples are on one side of it
        self._falling = self._low = False

    def add(self, sample: Sample | None) -> Charge | None:
        self._recent.append(sample)
        samples = [sample for sample in self._recent if sample]
        if not samples:
            return None
        percents, status = sorted(sample.percent for sample in samples), samples[-1].status
        median, steady = percents[len(percents) // 2], len(samples) == STEADY_SAMPLES
        if steady and not percents[0] <= self._level <= percents[-1]:
            self._falling, self._level = percents[-1] < self._level, median
        charging = status in _ON_MAINS
        if steady:
            self._low = not charging and (median < RECOVERED_PERCENT if self._low else median <= LOW_PERCENT)
        # Some gauges cannot see the charger. A flat battery that is being charged must not end each boot.
        draining = all(
            s.status == "Discharging" or (self._falling and s.status not in _ON_MAINS) for s in samples
        )
        critical = steady and draining and percents[-1] <= CRITICAL_PERCENT
        return Charge(median, charging, self._low, critical)


class Battery:
    """Reads the battery on its own thread. `charge` is None while the machine has none."""

    def __init__(self, root: Path = Path("/")) -> None:
        self.charge: Charge | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._work, args=[root], name="battery", daemon=True).start()

    def close(self) -> None:
        """Does not wait for the thread, which may be blocked on the bus."""
        self._closed.set()

    def _work(self, root: Path) -> None:
        samples = Filter()
        while not self._closed.is_set():
            self.charge = samples.add(read_sample(root))
            self._closed.wait(SAMPLE_SECONDS)
