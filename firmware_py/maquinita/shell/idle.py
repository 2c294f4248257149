"""How long nobody has touched a button, and what that does to the screen."""

from collections.abc import Set

from maquinita.kit import TICKS_PER_SECOND, Button
from maquinita.storage import Settings

ASLEEP_TICKS_A_STEP = 10  # asleep, the loop looks at the buttons six times a second
DIMMED = 0.25


class Idle:
    def __init__(self) -> None:
        self.dimmed = False
        self.asleep = False
        self._ticks = 0
        self._held: Set[Button] = frozenset()

    def step(self, held: Set[Button], settings: Settings) -> None:
        """Only a change counts as a sign of life: a button may be stuck."""
        if held != self._held:
            self._held = held
            self.rouse()
        else:
            self._ticks += ASLEEP_TICKS_A_STEP if self.asleep else 1
            self.dimmed = self.longer_than(settings.dim_seconds)
            self.asleep = self.longer_than(settings.sleep_seconds)

    def rouse(self) -> None:
        self._ticks = 0
        self.dimmed = self.asleep = False

    def longer_than(self, seconds: int) -> bool:
        """0 seconds means never."""
        return 0 < seconds * TICKS_PER_SECOND <= self._ticks

    def brightness(self, settings: Settings) -> float:
        return 0 if self.asleep else settings.brightness / 10 * (DIMMED if self.dimmed else 1)
