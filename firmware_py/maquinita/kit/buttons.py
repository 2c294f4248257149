"""The console's buttons, and the one place that decides which way the stick points."""

from collections.abc import Iterable
from enum import StrEnum

from maquinita.kit.grid import Direction


class Button(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    M = "m"
    B = "b"
    V = "v"
    E = "e"
    START = "start"
    BACK = "back"


# In the order that breaks a tie between directions pressed in the same tick.
ARROWS: dict[Direction, Button] = {
    Direction.UP: Button.UP,
    Direction.DOWN: Button.DOWN,
    Direction.LEFT: Button.LEFT,
    Direction.RIGHT: Button.RIGHT,
}


class Stick:
    """Follows the held buttons from tick to tick."""

    def __init__(self) -> None:
        self.held: frozenset[Button] = frozenset()
        self.pressed: frozenset[Button] = frozenset()  # went down in this tick
        # Newest first. If the first is blocked, a game tries the next: that is a roll through a diagonal.
        self.directions: tuple[Direction, ...] = ()

    def update(self, held: Iterable[Button]) -> None:
        now = frozenset(held)
        self.pressed = now - self.held
        if now != self.held:
            fresh = (way for way, arrow in ARROWS.items() if arrow in self.pressed)
            kept = (way for way in self.directions if ARROWS[way] in now)
            self.directions = (*fresh, *kept)
            self.held = now

    @property
    def direction(self) -> Direction | None:
        """The newest direction that is held."""
        return self.directions[0] if self.directions else None

    @property
    def tapped(self) -> Direction | None:
        """The direction that went down in this tick."""
        way = self.direction
        return way if way is not None and ARROWS[way] in self.pressed else None
