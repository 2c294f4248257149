"""The one path, sixty times a second: held buttons in, a step, a picture out."""

from __future__ import annotations

import gc
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame

from maquinita.kit import TICKS_PER_SECOND
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of

if TYPE_CHECKING:
    from maquinita.audio.speaker import Speaker
    from maquinita.controls import Controls, Input
    from maquinita.process.pictures import Picture
    from maquinita.screens.screen import Screen
    from maquinita.system.notify import Notifier

TICK_SECONDS = 1 / TICKS_PER_SECOND
MOST_TICKS_A_FRAME = 4
STALL_SECONDS = 4.0  # longer than a slow card or a busy machine holds a frame up
SWITCH_SECONDS = 0.001  # a thread that renders music or packs pixels holds up the game for no longer
SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Devices(NamedTuple):
    screen: Screen
    controls: Controls
    speaker: Speaker


class Program(Protocol):
    """The console, a demo or a notice."""

    @property
    def finished(self) -> bool: ...
    @property
    def brightness(self) -> float: ...
    @property
    def ticks_a_step(self) -> int:
        """More than 1 while it rests, and 0 while it shows a child that keeps its own time."""

    @property
    def status(self) -> str: ...
    def step(self, given: Input, ticks: int) -> None: ...
    def draw(self, canvas: Canvas) -> Picture | None: ...
    def interrupt(self) -> None: ...


def canvas_for(screen: Screen) -> Canvas:
    return Canvas(screen.size, screen.depth, bus_bound=screen.bus_bound)


class Loop:
    def __init__(
        self, program: Program, devices: Devices, stop: Stop, notifier: Notifier, canvas: Canvas | None = None
    ) -> None:
        self.canvas = canvas or canvas_for(devices.screen)
        self.picture = frame_of(self.canvas).surface  # the one that shows
        self.on_drop: Callable[[str], object] = lambda file: None
        self.each_frame: list[Callable[[], object]] = []
        self.watches: list[Callable[[], object]] = []  # also called during a rest, which a true result ends
        self._program, self._devices, self._stop, self._notifier = program, devices, stop, notifier
        self._brightness: float | None = None
        self._status: str | None = None
        self._is_childs = False

    def run(self, pace: Pace | None = None) -> None:
        pace = pace or Pace(self._devices.controls.wait_for_input)
        sys.setswitchinterval(SWITCH_SECONDS)
        self.frame(0)
        self._notifier.ready()
        gc.freeze()  # what is loaded stays, and a full collection that looked through it would cost a frame
        gc.enable()
        try:
            while not (self._program.finished or self._stop.asked):
                self.paced_frame(pace)
        finally:
            gc.unfreeze()  # the service runs one loop after another, and each one's parts must be freed

    def paced_frame(self, pace: Pace) -> None:
        shown, most_ticks = (self._status, self.canvas), self._program.ticks_a_step
        if most_ticks == 0:
            ticks = pace.follow(self._devices.controls.wait_briefly)
            if pace.stalled:
                self._program.interrupt()
            self.frame(1, ticks)
        elif most_ticks > 1 and self._devices.screen.settled:
            self.frame(1, pace.rest(most_ticks, self._wait))
        else:
            steps = pace.wait()
            if pace.stalled:
                self._program.interrupt()
            self.frame(steps)
        if shown != (self._status, self.canvas):
            pace.restart()  # a new scene or size has its pictures to make, which on a Pi takes a second

    def frame(self, steps: int, ticks_a_step: int = 1) -> None:
        program, (screen, controls, _) = self._program, self._devices
        self._take_events()
        for _ in range(steps):
            if not screen.answering:
                program.interrupt()
            if not program.finished:
                program.step(controls.read(), ticks_a_step)
        if program.brightness != self._brightness:
            self._brightness = program.brightness
            screen.set_brightness(self._brightness)
        if self.canvas.size != screen.size:
            self.canvas = canvas_for(screen)
            self.picture = frame_of(self.canvas).surface
        changed = self._draw() if self._brightness else []
        screen.present(self.picture, changed)
        for act in self.watches + self.each_frame:
            act()
        if program.status != self._status:
            self._status = program.status
            self._notifier.status(self._status)
        self._notifier.feed()

    def _draw(self) -> list[pygame.Rect]:
        """Returns where the picture has changed. It is the canvas's, or else a child process's."""
        picture, frame = self._program.draw(self.canvas), frame_of(self.canvas)
        self.picture, changed = picture or (frame.surface, frame.finish())
        was_childs, self._is_childs = self._is_childs, picture is not None
        return changed if was_childs == self._is_childs else [self.picture.get_rect()]

    def _wait(self, seconds: float) -> None:
        self._devices.controls.wait(seconds, self.watches)

    def _take_events(self) -> None:
        # While it looks for a renderer, SDL closes and reopens the window, which loses the focus each time.
        shown = self._status is not None
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._stop.asked = True
            elif event.type == pygame.DROPFILE:
                self.on_drop(event.file)
            elif shown and event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                self._program.interrupt()
            for device in self._devices:
                device.handle(event)


class Pace:
    """Sixty ticks a second, whatever the screen does. Not by the wall clock, which jumps on a Pi."""

    def __init__(
        self,
        wait_for_input: Callable[[float], object],
        clock: Callable[[], float] = time.perf_counter,  # on Windows, `monotonic` has steps of 16 ms
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        """A button may cut `wait_for_input` short. That tick then runs early, and the next on time."""
        self.stalled = False  # the process stood still for so long that the player has let go
        self._wait_for_input, self._clock, self._sleep = wait_for_input, clock, sleep
        self._due: float | None = None

    def restart(self) -> None:
        """The time since the last step is neither made up for nor a stall."""
        if self._due is not None:
            self._due = max(self._due, self._clock())

    def wait(self) -> int:
        """Sleeps until a tick is due, and tells how many are."""
        due = self._clock() if self._due is None else self._due
        if (early := due - self._clock()) > TICK_SECONDS:
            self._sleep(early - TICK_SECONDS)
        if (early := due - self._clock()) > 0:
            self._wait_for_input(early)
        now = self._clock()
        self.stalled = now - due > STALL_SECONDS
        steps = 1 + int(max(0, now - due) / TICK_SECONDS)
        if steps > MOST_TICKS_A_FRAME:  # the rest is lost, not owed
            self._due = now + TICK_SECONDS
            return 1 if self.stalled else MOST_TICKS_A_FRAME
        self._due = due + steps * TICK_SECONDS
        return steps

    def rest(self, ticks: int, wait: Callable[[float], object]) -> int:
        """Sleeps for many ticks, and tells how many passed: `wait` ends sooner at a press or an event."""
        start = self._clock()
        wait(ticks * TICK_SECONDS)
        if (early := (self._due or start) - self._clock()) > TICK_SECONDS:
            self._sleep(early - TICK_SECONDS)  # events that come without end must not make the loop spin
        now = self._clock()
        self._due, self.stalled = max(self._due or start, now) + TICK_SECONDS, False
        return max(1, min(ticks, round((now - start) / TICK_SECONDS)))

    def follow(self, wait: Callable[[], object]) -> int:
        """For a child that keeps its own time. Tells how many ticks passed in `wait`, which may be none."""
        due = self._clock() if self._due is None else self._due
        wait()
        late = self._clock() - due
        ticks = max(0, 1 + int(late // TICK_SECONDS))
        self._due, self.stalled = due + ticks * TICK_SECONDS, late > STALL_SECONDS
        return 1 if self.stalled else ticks


class Stop:
    """A plain flag: a lock could deadlock in a signal handler."""

    asked = False


@contextmanager
def stop_on_signals() -> Iterator[Stop]:
    """Ctrl-C and SIGTERM end the loop between frames, so that all is saved and the display blanked."""
    stop = Stop()

    def ask(number: int, frame: object) -> None:
        if stop.asked and number == signal.SIGINT:
            raise KeyboardInterrupt  # a second Ctrl-C does not wait
        stop.asked = True

    on_main_thread = threading.current_thread() is threading.main_thread()
    # Under nohup, a closed terminal is to be ignored.
    heeded = [n for n in SIGNALS if n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN]
    before = {number: signal.signal(number, ask) for number in heeded if on_main_thread}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
