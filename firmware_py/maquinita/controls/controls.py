"""Takes the presses of every source, asks `Seating` whose they are, and gives each tick its `Input`."""

import time
from collections import deque
from collections.abc import Callable, Collection
from threading import Event
from typing import TYPE_CHECKING

import pygame

from maquinita.boards import Board
from maquinita.controls.input import Clock, Held, Input, Switch
from maquinita.controls.keyboard import TEXT_KEYS, Keyboard, Mouse, ToCanvas
from maquinita.controls.labels import Labels, Names
from maquinita.controls.pads import Pads
from maquinita.controls.seating import Seating, UnknownControls
from maquinita.errors import MaquinitaError, warn
from maquinita.kit.buttons import Button

if TYPE_CHECKING:
    from maquinita.controls.pins import Header
    from maquinita.controls.setup import Listener

# SDL's own wait polls every millisecond while a pad is open, so `wait` looks at the queue this often instead.
LOOK_SECONDS, LOOK_UNTOUCHED_SECONDS, LOOK_RARELY_SECONDS = 1 / 60, 1 / 30, 0.2
LOOK_OFTEN_SECONDS, BRIEF_LOOKS = 0.002, 16
UNTOUCHED_AFTER_SECONDS = 1
POLL_SECONDS = 0.05  # a pin whose edges are not watched is read more often than a tap is long
# Named, because a `peek` for any event frees one that is still in the queue on pygame 2.6.1.
WAKING_EVENTS = (
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.QUIT, pygame.WINDOWCLOSE),
    *(pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSLOST),
)


class Controls:
    # These two hold only in a window: an encoder's keys are always buttons.
    typing = False  # letters, Space and Backspace are only text
    raw_keys = False  # keys are only in `Input.keys`, but Esc is still a button

    def __init__(self, board: Board, emulate: bool, clock: Clock, to_canvas: ToCanvas) -> None:
        self._emulate = emulate
        self._clock = clock
        self._queue: deque[tuple[Switch, bool]] = deque()  # other threads touch only these two
        self._woken = Event()
        self._keyboard = Keyboard(self._report, self._is_button)
        self._mouse = Mouse(to_canvas)
        self._pads = Pads(self._report, clock)
        self._header: Header | None = None
        self._listener: Listener | None = None
        self._held = Held(clock)
        self._lost_seat: int | None = None
        self._asleep = False
        self._touched_at = clock()
        self._use(board)

    def handle(self, event: pygame.event.Event) -> None:
        self._touched_at = self._clock()
        if event.type == pygame.JOYDEVICEREMOVED:
            self._update()
            pad = self._pads.connected.get(event.instance_id)
            if pad and (seat := self._seating.pull(pad)) is not None:
                self._lost_seat = seat
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._labels.clear_cache()
        self._keyboard.handle(event)
        self._mouse.handle(event)
        self._pads.handle(event)

    def read(self) -> Input:
        """Once a tick."""
        if not self._pads.started:  # the search for pads is slow, so it waits until the first picture is out
            self._pads.start()
            self._labels.clear_cache()
        self._update()
        lost, self._lost_seat = self._lost_seat, None
        typed, volume, keys = self._keyboard.read()
        if not self._seating.in_window:  # an encoder's buttons are letters too
            typed, keys = "", ()
        return Input(self._held.tick(), self._mouse.read(), typed, volume, lost, self._unknown.read(), keys)

    def wake(self) -> None:
        """Ends the present wait, or else the next one. Any thread may call it."""
        self._woken.set()

    def wait_for_input(self, seconds: float) -> bool:
        """Sleeps, and tells whether `wake` or a button on the header ended the sleep."""
        # Not a SimpleQueue: in Python 3.11, its wait may never end if its time runs out at the wrong moment.
        if woken := self._woken.wait(seconds):
            self._woken.clear()
        return woken

    def wait_briefly(self) -> None:
        """Beside a program. Its picture or a pin ends the wait; SDL's events cannot, so it looks for them."""
        for _ in range(BRIEF_LOOKS):
            if self.wait_for_input(LOOK_OFTEN_SECONDS) or pygame.event.peek(WAKING_EVENTS):
                return

    def wait(self, seconds: float, watches: Collection[Callable[[], object]] = ()) -> bool:
        """Sleeps until there is something to read, an event or a true watch, and tells whether there is."""
        end, look_at = self._clock() + seconds, 0.0
        look_period = self._look_period()
        polls = watches or (self._header and self._asleep)
        period = min(POLL_SECONDS, look_period) if polls else look_period
        while True:
            self._update_sources()
            if self._queue or self._held.changing or (watches and any(watch() for watch in watches)):
                return True
            now = self._clock()
            if now >= look_at:
                look_at = now + look_period - period / 2
                if pygame.event.peek(WAKING_EVENTS):
                    return True
            if now >= end:
                return False
            if self.wait_for_input(min(end - now, period)):
                return True

    def sleep(self, asleep: bool) -> None:
        """Asleep, a press takes longer to be seen, and looking for one costs less."""
        if self._header and asleep != self._asleep:
            self._header.sleep(asleep)
        self._asleep = asleep

    @property
    def labels(self) -> Names:
        """The buttons of whatever was pressed last, each with its name for hints."""
        return self._labels.names(None, self.typing and self._seating.in_window)

    def seat_labels(self, seat: int) -> Names:
        """The same for one of two players. It is empty if there is nothing for player 2 to hold."""
        return self._labels.names(seat)

    def describe(self, button: Button, seat: int = 0) -> str:
        return self._labels.describe(button, seat)

    def listen(self) -> "Listener":
        """Also watches the free pins, until the listener is closed."""
        from maquinita.controls.setup import Listener  # late: the menu does not need it

        if self._listener:
            self._listener.close()
        self._update()
        self._listener = Listener(self._update, self._stop_listening)
        self.open_header()
        return self._listener

    def rebind(self, board: Board) -> None:
        """What is held now counts for nothing until it is pressed again, and pads take their seats anew."""
        self._update()
        self._held.ignore()
        self._use(board)
        self.open_header()

    def open_header(self) -> None:
        """The pins and chips that are needed now. A keyboard alone loads none of that code."""
        board = self._seating.board
        wired = board.wired or board.expander or board.player2.buttons
        if self._emulate or not (self._header or self._listener or wired):
            return
        from maquinita.controls.pins import Header

        self._header = self._header or Header(self._report_and_wake, self._clock)
        self._header.watch(board, free_pins_too=self._listener is not None)

    def close(self) -> None:
        self._listener = None
        self._pads.close()
        if self._header:
            self._header.close()
        self._emulate = True  # a listener that is closed later must not open the pins again

    def _is_button(self, key: str) -> bool:
        taken = self.raw_keys or (self.typing and key in TEXT_KEYS)
        return key == "escape" or not (taken and self._seating.in_window)

    def _look_period(self) -> float:
        if self._asleep or self._seating.only_wired:
            return LOOK_RARELY_SECONDS
        untouched = self._clock() - self._touched_at > UNTOUCHED_AFTER_SECONDS
        return LOOK_UNTOUCHED_SECONDS if untouched else LOOK_SECONDS

    def _use(self, board: Board) -> None:
        in_window = self._emulate or board.display.driver == "window"
        self._seating = Seating(board, self._pads.connected, in_window)
        self._labels = Labels(self._seating, self._emulate)
        self._unknown = UnknownControls(self._seating)

    def _stop_listening(self) -> None:
        self._listener = None
        self.open_header()
        self._update()
        self._held.release_meaningless()

    def _report(self, switch: Switch, down: bool) -> None:
        self._queue.append((switch, down))

    def _report_and_wake(self, switch: Switch, down: bool) -> None:
        self._report(switch, down)
        if down:
            self.wake()

    def _update_sources(self) -> None:
        self._pads.update()
        if self._header:
            self._header.update()

    def _update(self) -> Collection[Switch]:
        self._update_sources()
        while self._queue:
            switch, down = self._queue.popleft()
            if down:
                self._press(switch)
            else:
                self._held.release(switch)
        if self._held.switches:
            self._held.release_stuck()
        return self._held.switches

    def _press(self, switch: Switch) -> None:
        meaning = self._seating.press(switch)
        self._held.press(switch, meaning)
        if meaning:
            self._labels.press(switch, meaning)
        source, name = switch.signal
        pad = self._pads.connected.get(switch.device) if source == "pad" else None
        if self._listener:
            accepts = source == self._unknown.source and name != "escape"
            self._listener.hear(switch, pad.model.guid if pad else "", accepts)
        elif pad:
            self._unknown.press_pad(pad, name, meaning)
        elif source == "key":
            self._unknown.press_key(name, meaning)


def open_controls(
    board: Board,
    emulate: bool = False,
    clock: Clock = time.monotonic,
    to_canvas: ToCanvas = lambda point: None,
) -> Controls:
    """With `emulate`, no pin or bus is opened. SDL's video must be initialised."""
    controls = Controls(board, emulate, clock, to_canvas)
    try:
        controls.open_header()
    except MaquinitaError as error:
        controls.close()
        if board.before_setup is None:
            raise
        controls = open_controls(board.before_setup, emulate, clock, to_canvas)  # a saved pin is taken now
        warn(f"The buttons that setup saved are ignored. {error}")
    return controls
