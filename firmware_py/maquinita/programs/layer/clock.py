"""The program's time, which stands still in the pause. Every wait also listens to the console."""

import sys
import threading
import time
import types
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from maquinita.process.link import Link
from maquinita.programs.layer import replace

NAP_SECONDS = 0.02
QUIT_SECONDS = 0.3  # for a program to answer QUIT, and save


class Time:
    def __init__(self, link: Link) -> None:
        self.handlers: dict[str, Callable[[Any], object]] = {"pause": self._set_paused, "stop": self._stop}
        self.on_pause: list[Callable[[bool], object]] = []
        self.on_wait: Callable[[], object] = lambda: None
        self.paused: bool = link.request["pause"]
        self.ticked_at = -1.0  # when a Clock last limited the frames
        self._link = link
        self._started_at = time.monotonic()
        self._lost_seconds = 0.0
        self._stop_at: float | None = None
        self._thread = threading.get_ident()
        self._install()

    def now(self) -> float:
        return time.monotonic() - self._started_at - self._lost_seconds

    def ticks(self) -> int:
        return int(self.now() * 1000)

    def listen(self, seconds: float = 0) -> None:
        """Takes the console's messages, waiting this long for one. It returns only when the pause is over."""
        if threading.get_ident() != self._thread:
            return time.sleep(seconds)
        self._take(seconds)
        if self.paused:
            paused_at = time.monotonic()
            for act in self.on_pause:
                act(True)
            while self.paused:
                self._take(1)
            self._lost_seconds += time.monotonic() - paused_at
            for act in self.on_pause:
                act(False)
        if self._stop_at is not None and self.now() > self._stop_at:
            raise SystemExit

    def sleep(self, seconds: float) -> None:
        if seconds < 0 or threading.get_ident() != self._thread:
            return time.sleep(seconds)
        end = self.now() + seconds
        while (left := end - self.now()) > 0:
            self.on_wait()
            time.sleep(max(0, min(left, NAP_SECONDS, end - self.now())))
            self.listen()

    def _take(self, seconds: float) -> None:
        self._link.alive()
        for message in self._link.receive(seconds):
            for kind, value in message.items():
                self.handlers[kind](value)

    def _set_paused(self, paused: bool) -> None:
        self.paused = paused

    def _stop(self, _: object) -> None:
        self.paused = False
        self._stop_at = self.now() + QUIT_SECONDS
        if pygame.display.get_init():
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    def _wait(self, milliseconds: int) -> int:
        self.sleep(max(0, milliseconds) / 1000)
        return milliseconds

    def _install(self) -> None:
        Clock.time = self
        replace(pygame, Clock=Clock)
        replace(pygame.time, Clock=Clock, get_ticks=self.ticks, wait=self._wait, delay=self._wait)
        # The program gets a copy of the module, and the layer keeps the real one.
        sys.modules["time"] = copy = types.ModuleType("time")
        vars(copy).update(vars(time), sleep=self.sleep)
        for name in ("time", "monotonic", "perf_counter"):
            setattr(copy, name, partial(lambda real: real() - self._lost_seconds, getattr(time, name)))


class Clock:
    """Like pygame's, it counts whole milliseconds."""

    time: Time

    def __init__(self) -> None:
        self._last = self.time.ticks()
        self._frames = deque([0], maxlen=10)
        self._busy = 0

    def tick(self, framerate: float = 0) -> int:
        self._busy = self.time.ticks() - self._last
        if framerate > 0:
            self.time.sleep(max(0, int(1000 / framerate) - self._busy) / 1000)
            self.time.ticked_at = self.time.now()
        now = self.time.ticks()
        self._frames.append(now - self._last)
        self._last = now
        return self._frames[-1]

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._frames[-1]

    def get_rawtime(self) -> int:
        return self._busy

    def get_fps(self) -> float:
        return 1000 * len(self._frames) / max(1, sum(self._frames)) if self._frames[0] else 0.0
