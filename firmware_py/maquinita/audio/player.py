"""The speaker's thread: obeys orders, renders in between, and looks after the device."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

import pygame

from maquinita.audio import device
from maquinita.audio.mixer import Mixer
from maquinita.audio.pacing import BREATH_SECONDS
from maquinita.kit.sounds import Sounds

WATCH_SECONDS = 2.0
RETRY_SECONDS = 10.0


class Player:
    """Looking for a device can cost a frame, so it looks only when there is a reason to."""

    def __init__(self, device_name: str) -> None:
        self.mixer = Mixer()
        self.available = False
        self.fault: str | None = None
        self.when_idle: list[Callable[[], None]] = []
        self._device_name = device_name
        self._cards = device.cards()
        self._asleep = self._stopped = self._lost = False
        self._tried_at = self._watched_at = time.monotonic()

    def run(self, orders: SimpleQueue[Callable[[Player], object]]) -> None:
        self._open()
        while not self._stopped:
            try:
                self._turn(orders)
            except pygame.error:  # someone else has shut the mixer
                self.lose_device()
        self.mixer.close()

    def load(self, sounds: Sounds) -> None:
        # A game is about to start, so a lost frame does no harm. A monitor may have been switched on.
        if not self.available and time.monotonic() - self._tried_at >= RETRY_SECONDS:
            self._open()
        self.mixer.load(sounds)

    def sleep(self, asleep: bool) -> None:
        if asleep != self._asleep:
            self._asleep = asleep
            self.mixer.close()
            self._open()

    def lose_device(self) -> None:
        self.mixer.close()
        self.available, self._lost = False, True

    def stop(self) -> None:
        self._stopped = True

    def _turn(self, orders: SimpleQueue[Callable[[Player], object]]) -> None:
        with suppress(Empty):
            orders.get(timeout=BREATH_SECONDS if self.mixer.library.busy else WATCH_SECONDS)(self)
        if time.monotonic() - self._watched_at >= WATCH_SECONDS:
            self._watch()
        if self.mixer.library.busy and orders.empty() and self.mixer.library.work():
            self.mixer.start_what_is_ready()
        while self.when_idle and not self.mixer.library.busy:
            self.when_idle.pop()()

    def _watch(self) -> None:
        self._watched_at = time.monotonic()
        before, self._cards = self._cards, device.cards()
        if self._lost or self._cards != before:
            self._open()

    def _open(self) -> None:
        if not self._asleep:
            self._tried_at, self._lost = time.monotonic(), False
            self.fault = self.mixer.open(self._device_name)
            self.available = self.fault is None
