"""Hears inputs whether or not they stand for a button yet, for "press the button for UP"."""

from collections.abc import Callable, Collection

from maquinita.boards import Signal
from maquinita.controls.changes import Input
from maquinita.controls.pads import STICK_AXES, axis_of


class Listener:
    def __init__(self, gather: Callable[[], Collection[Input]], on_close: Callable[[], None]) -> None:
        self._gather = gather  # brings the news, and gives the inputs that are down
        self._on_close = on_close
        self._fresh: list[Signal] = []
        self._open = True

    def hear(self, signal: Signal) -> None:
        if signal not in self._fresh:
            self._fresh.append(signal)

    def heard(self) -> list[Signal]:
        """What went down since the last call, the earliest first."""
        down = [held.signal for held in self._gather()]
        fresh, self._fresh = self._fresh, []
        if any(axis_of(signal.name) in range(STICK_AXES) for signal in (*down, *fresh)):
            return [
                signal for signal in fresh if axis_of(signal.name) < STICK_AXES
            ]  # the others may be echoes
        return fresh

    @property
    def anything_held(self) -> bool:
        """Leaves out what has been down from the start."""
        return bool(self._gather())

    def close(self) -> None:
        if self._open:
            self._open = False
            self._on_close()
