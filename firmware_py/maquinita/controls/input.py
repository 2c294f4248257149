"""From a switch that goes down to the `Input` of a tick.

A switch that is already down when its source opens is not reported until it has been released.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from maquinita.boards import Signal
from maquinita.kit.buttons import Button

Seats = tuple[frozenset[Button], frozenset[Button]]
Clock = Callable[[], float]

ON_AT = 0.5  # of an analogue axis's travel
OFF_SHARE = 0.7  # of that: the gap keeps a stick at the edge from chattering
QUIET_SECONDS = 0.015
MOST_WAITING = 6  # ticks that play back the taps of a stall: enough for three of one button
STUCK_AFTER_SECONDS = 120


class Pointer(NamedTuple):
    at: tuple[int, int]  # in canvas pixels; outside the canvas over a window's black bars
    moved: bool = False
    left_pressed: bool = False
    left_held: bool = False
    right_pressed: bool = False
    right_held: bool = False
    wheel: int = 0  # steps up, or down if negative


class Key(NamedTuple):
    """A key of a desktop's keyboard went down or up. The fields are those of pygame's event."""

    down: bool
    key: int
    unicode: str = ""


class Input(NamedTuple):
    seats: Seats = (frozenset(), frozenset())  # the buttons that each player holds
    pointer: Pointer | None = None  # only in a window, once the mouse has been over it
    typed: str = ""  # "\b" is Backspace
    volume: int = 0  # steps up, or down if negative
    lost_seat: int | None = None  # this player's pad was just pulled
    unknown_pad: bool = False  # a pad or keyboard encoder that cannot steer was pressed: offer setup
    keys: tuple[Key, ...] = ()  # only in a window: an encoder's keys are buttons

    @property
    def held(self) -> frozenset[Button]:
        """For menus and one-player games, which either seat steers."""
        return self.seats[0] | self.seats[1]


class Switch(NamedTuple):
    """A key, a button, a pin or one side of an axis."""

    signal: Signal
    device: int = 0  # tells two pads apart


Report = Callable[[Switch, bool], None]  # may be called from any thread


def is_pushed(travel: float, was_pushed: bool, on_at: float = ON_AT) -> bool:
    return travel > on_at * OFF_SHARE if was_pushed else travel >= on_at


class Contact:
    """An edge after a quiet spell counts at once. Otherwise the level counts once it is quiet again."""

    def __init__(self, source: Switch, closed: bool, report: Report) -> None:
        self.closed = closed
        self._source = source
        self._report = report
        self._level = closed
        self._edge_at = -math.inf

    def edge(self, level: bool, at: float) -> None:
        if self._is_quiet(at):
            self.settle(self._level)
            self.settle(level)
        self._level, self._edge_at = level, at

    def sample(self, level: bool, at: float) -> None:
        if level != self._level:
            self.edge(level, at)
        elif self._is_quiet(at):
            self.settle(level)

    def _is_quiet(self, at: float) -> bool:
        return abs(at - self._edge_at) >= QUIET_SECONDS  # some kernels stamp edges by a clock that can jump

    @property
    def at_rest(self) -> bool:
        return not self.closed and not self._level

    def settle(self, level: bool) -> None:
        self._level = level
        if level != self.closed:
            self.closed = level
            self._report(self._source, level)


class Meaning(NamedTuple):
    seat: int
    button: Button


class Held:
    """Turns presses and releases, whenever they came, into the buttons that each seat holds in a tick.

    A press shorter than a tick counts for one, and taps that come within one slow frame keep their order.
    """

    def __init__(self, clock: Clock) -> None:
        self.switches: dict[Switch, tuple[Meaning | None, float]] = {}  # those that are down, and since when
        self._clock = clock
        self._last: set[Meaning] = set()  # what the last tick saw
        self._waiting: list[set[Meaning]] = []  # what was down since then, and ticks have yet to see
        self._down: set[Meaning] = set()
        self._seats: Seats = Input().seats

    @property
    def changing(self) -> bool:
        """Whether the next tick differs from the last."""
        return bool(self._waiting) or self._down != self._last

    def press(self, switch: Switch, meaning: Meaning | None) -> None:
        self.switches[switch] = meaning, self._clock()
        self._note_change()

    def release(self, switch: Switch) -> None:
        self.switches.pop(switch, None)
        self._note_change()

    def release_stuck(self) -> None:
        oldest = self._clock() - STUCK_AFTER_SECONDS
        for switch in [switch for switch, (_, since) in self.switches.items() if since <= oldest]:
            self.release(switch)

    def release_meaningless(self) -> None:
        self.switches = {switch: hold for switch, hold in self.switches.items() if hold[0]}

    def ignore(self) -> None:
        """What is down now counts for nothing until it is pressed again."""
        self.switches = {switch: (None, since) for switch, (_, since) in self.switches.items()}
        self._waiting, self._down = [], set()

    def tick(self) -> Seats:
        if self.changing:
            self._last = self._waiting.pop(0) if self._waiting else self._down
            self._seats = self._buttons_of(0), self._buttons_of(1)
        return self._seats

    def _note_change(self) -> None:
        before, self._down = self._down, {meaning for meaning, _ in self.switches.values() if meaning}
        unseen = before ^ (self._waiting[-1] if self._waiting else self._last)
        if unseen & (before ^ self._down) and len(self._waiting) < MOST_WAITING:  # it undoes an unseen change
            self._waiting.append(before)

    def _buttons_of(self, seat: int) -> frozenset[Button]:
        return frozenset(meaning.button for meaning in self._last if meaning.seat == seat)
