"""Turns presses and releases, whenever they came, into the buttons held in each tick."""

from maquinita.kit.buttons import Button

MOST_OWED = 3  # presses of one button that wait their turn after a stall


class Taps:
    def __init__(self) -> None:
        self._owed: dict[Button, int] = {}
        self._last: frozenset[Button] = frozenset()

    def press(self, button: Button) -> None:
        self._owed[button] = min(self._owed.get(button, 0) + 1, MOST_OWED)

    def tick(self, down: frozenset[Button]) -> frozenset[Button]:
        if self._owed:
            due = self._owed.keys() - self._last  # the others are seen up for a tick first
            down = down.difference(self._owed).union(due)
            self._owed = {b: left for b, count in self._owed.items() if (left := count - (b in due))}
        self._last = down
        return down
