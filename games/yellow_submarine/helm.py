"""Turns the stick into moves of one cell."""

from maquinita.kit import Direction, Stick
from yellow_submarine.tuning import FIRST_REPEAT_TICKS, MOVE_TICKS


class Helm:
    def __init__(self) -> None:
        self.ready_at = 0
        self._repeats_at = 0
        self._tap: Direction | None = None

    def wishes(self, stick: Stick, clock: int) -> tuple[Direction, ...]:
        """The ways to try in this tick, the most wanted first."""
        if stick.tapped:
            self._tap = stick.tapped
            self._repeats_at = clock + FIRST_REPEAT_TICKS
        if clock < self.ready_at:
            return ()
        if self._tap:
            tap, self._tap = self._tap, None
            return (tap, *stick.directions)
        return stick.directions if clock >= self._repeats_at else ()

    def moved(self, clock: int) -> None:
        self.ready_at = clock + MOVE_TICKS

    def forget_tap(self) -> None:
        self._tap = None
