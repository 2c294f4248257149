"""A small display as a Screen. Its own thread uses the bus, and always takes the newest picture."""

import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress

from pygame import Rect, Surface

from maquinita.boards import Board, Display
from maquinita.boards.hardware import import_library
from maquinita.boards.model import has_fast_path
from maquinita.errors import warn
from maquinita.screens.panels import lcd, oled
from maquinita.screens.panels.driver import Driver
from maquinita.screens.panels.wires import I2cLink, Link, Pins, SpiLink
from maquinita.screens.screen import Screen

RETRY_SECONDS = 0.5
_MOST_AREAS = 64
_CLOSE_SECONDS = 5.0  # a stuck bus must not hold up the exit


def open_panel(board: Board) -> "Panel":
    """Raises MaquinitaError if this machine lacks the bus or the pins, but not if no display answers."""
    display = board.display
    with ExitStack() as undo:
        pins = undo.enter_context(closing(Pins()))
        link = undo.enter_context(
            closing(I2cLink(display) if display.bus == "i2c" else SpiLink(display, pins))
        )
        pins.claim(board)  # only once the bus is known to exist
        panel = Panel(driver_for(display, link, pins))
        undo.pop_all()
    return panel


def driver_for(display: Display, link: Link, pins: Pins) -> Driver:
    if has_fast_path(display.driver, display.size):
        fast = oled.OledDriver if display.depth == 1 else lcd.LcdDriver
        return fast(display, link, pins)
    import_library("PIL.Image")
    from maquinita.screens.panels.luma_driver import LumaDriver

    return LumaDriver(display, link, pins)


class Panel(Screen):
    bus_bound = True

    def __init__(self, driver: Driver) -> None:
        self.size, self.depth = driver.display.canvas_size, driver.display.depth
        self.pictures_sent = 0
        self._driver = driver

        self._condition = threading.Condition(threading.Lock())  # guards the group below
        self._picture = Surface(self.size, 0, 32)
        self._changed: list[Rect] = []
        self._has_picture = False
        self._level = 1.0
        self._closing = self._busy = False
        self._crash: Exception | None = None

        self._lit_level = 0.0  # the level that the panel has; 0 while it is dark
        self._due = 0.0  # when to refresh it, or to try it again
        self._try_update(1.0, set_up=True)  # here, so that `answering` is known from the start
        self._thread = threading.Thread(target=self._run, name="display", daemon=True)
        self._thread.start()

    @property
    def bytes_sent(self) -> int:
        """All that went on the wire, with addresses, commands and refreshing."""
        return self._driver.link.bytes_sent

    def present(self, picture: Surface, changed: Sequence[Rect]) -> None:
        if self._crash:
            raise self._crash
        whole = self._picture.get_rect()
        areas = [inside for area in changed if (inside := whole.clip(area))] if self._has_picture else [whole]
        if not areas:
            return
        with self._condition:
            self._has_picture = True
            self._picture.blits([(picture, area, area) for area in areas], False)
            awake = self._level > 0 and self.answering
            self.pictures_skipped += awake and bool(self._changed)
            self._changed += areas
            if len(self._changed) > _MOST_AREAS:
                self._changed = [areas[0].unionall(self._changed)]
            if awake:
                self._condition.notify_all()

    def set_brightness(self, level: float) -> None:
        with self._condition:
            self._level = min(max(level, 0.0), 1.0)
            self._condition.notify_all()

    def flush(self, timeout: float = _CLOSE_SECONDS) -> bool:
        """Waits until the last picture and brightness have been sent, if they can be."""
        with self._condition:
            return self._condition.wait_for(
                lambda: bool(self._crash) or not (self._busy or self._has_work()), timeout
            )

    def close(self) -> None:
        with self._condition:
            self._closing = True
            self._condition.notify_all()
        self._thread.join(_CLOSE_SECONDS)

    # The rest runs on the display's thread.

    def _has_work(self) -> bool:
        return self.answering and (self._level != self._lit_level or bool(self._level and self._changed))

    def _run(self) -> None:
        try:
            while self._run_once():
                pass
        except Exception as error:  # a bug: the game's thread reports it, where a frozen picture would not
            with self._condition:
                self._crash = error
                self._condition.notify_all()
        finally:
            with ExitStack() as release, suppress(Exception):  # nothing more can be done for it
                release.callback(self._driver.link.close)
                release.callback(self._driver.pins.close)
                self._driver.blank()

    def _run_once(self) -> bool:
        """Waits for something to do, and does it. False once closed."""
        with self._condition:
            self._busy = False
            self._condition.notify_all()
            while not (self._closing or self._has_work()):
                wait = self._due - time.monotonic() if self._level else None
                if wait is not None and wait <= 0:
                    break
                self._condition.wait(wait)
            self._busy = True
            level, last = self._level, self._closing
            new_picture = bool(level and self._changed)
            if new_picture or level not in (0, self._driver.level):
                self._driver.level = level
                self._driver.convert(self._picture, self._changed)
                self._changed = []
        self._try_update(level, new_picture=new_picture, set_up=not self.answering)
        self.pictures_sent += new_picture and self.answering
        return not last

    def _try_update(self, level: float, *, new_picture: bool = False, set_up: bool = False) -> None:
        try:
            if set_up:
                self._lit_level = 0.0
                self._driver.set_up()
            try:
                self._update(level, new_picture)
            except OSError:  # noise can spoil one transfer; that is no reason to pause a game
                self._driver.wake() if level else self._driver.sleep()
        except OSError as error:
            if self.answering:
                warn(_no_answer(self._driver.display, error))
            self.answering = False
            self._due = time.monotonic() + RETRY_SECONDS
        else:
            self.answering = True
            self._lit_level = level

    def _update(self, level: float, new_picture: bool) -> None:
        driver = self._driver
        if not level:
            if self._lit_level:
                driver.sleep()
            return
        if not self._lit_level:
            driver.wake()
            self._due = time.monotonic() + driver.refresh_seconds
            return
        if level != self._lit_level:
            driver.apply_level()
        if new_picture:
            driver.send()
        now = time.monotonic()
        # Refreshing goes just after a picture if it can, when the next one is furthest away.
        if now >= self._due - (min(driver.refresh_seconds / 2, 0.02) if new_picture else 0):
            self._due = max(self._due + driver.refresh_seconds, now)
            driver.refresh()


def _no_answer(display: Display, error: OSError) -> str:
    where = f"at 0x{display.address:02X} on I²C bus" if display.bus == "i2c" else "on SPI bus"
    return (
        f"The display {where} {display.port} does not answer ({error.strerror or error}). "
        "Check its wires and the board file; the picture returns when it answers."
    )
