"""Two against each other: one eats and the other hunts, and then they swap. Both score in both rounds."""

from typing import Any

from leuco import tuning
from leuco.maze import POWER
from leuco.rules import Leuco
from leuco.walker import Bacterium, WhiteCell
from maquinita.kit import TICKS_PER_SECOND, Button, Level, Seat, distances


class Duel(Leuco):
    """A round ends with the time or the lives. The food grows back, so it never pays to sit on it."""

    def __init__(self, seed: int, level: Level, numbers: tuning.Tuning) -> None:
        numbers = numbers._replace(characters={"cell": tuning.HELPER}, power_ticks=tuning.VERSUS_POWER_TICKS)
        super().__init__(seed, level, numbers)
        # The hunter takes the first white cell that can reach the bacterium. With none, it starts far away.
        reached = distances(self.bacterium.start, lambda cell: self.maze.exits(cell).values())
        start = next((white.start for white in self.white_cells if white.start in reached), list(reached)[-1])
        others = [white for white in self.white_cells if white.start != start]
        self.white_cells = [WhiteCell(self.maze, start, "cell", tuning.HUNTER), *others]
        self.first_round_over = False
        self._return_to_start()

    @property
    def hunter(self) -> Seat:
        """Who steers the first white cell."""
        return self.seats[1 - self.bacterium.seat.number]

    @property
    def ticks_left(self) -> int:
        return tuning.ROUND_TICKS - self.played_ticks

    @property
    def is_dashing(self) -> bool:
        return self.dash_wait_ticks > tuning.DASH_EVERY_TICKS - tuning.DASH_TICKS

    def _return_to_start(self) -> None:
        super()._return_to_start()
        self.dash_wait_ticks = 0
        if self.white_cells:
            self.hunter.at = self.white_cells[0].cell

    def advance(self) -> None:
        if self.first_round_over and self.bacterium.seat.number == 0:
            self.bacterium.seat = self.hunter
            self._fill_maze()
            self.emit("swap", self.bacterium.cell)
            return
        super().advance()
        self.hunter.at = self.white_cells[0].cell
        seconds, ticks = divmod(self.ticks_left, TICKS_PER_SECOND)
        if not (self.ticks_left and self.bacterium.seat.lives):
            self._end_round()
        elif seconds <= tuning.LAST_SECONDS and not ticks and not self.waiting:
            self.emit("countdown")

    def _is_won(self) -> bool:
        return False

    def _is_nearly_over(self) -> bool:
        return self.ticks_left <= 2 * tuning.LAST_SECONDS * TICKS_PER_SECOND

    def _move_bacterium(self, bacterium: Bacterium) -> None:
        super()._move_bacterium(bacterium)
        if len(self.food) <= self.total_food * tuning.REGROW_SHARE:
            grown = set(self.maze.food) - {bacterium.cell}
            if grown != self.food:
                self.food, self.powers = grown, set(self.maze.find(POWER))
                self.emit("regrow", bacterium.cell)

    def _move_white_cell(self, white: WhiteCell) -> None:
        if white is not self.white_cells[0]:
            super()._move_white_cell(white)
            return
        if self.dash_wait_ticks:
            self.dash_wait_ticks -= 1
            if not self.dash_wait_ticks:
                self.emit("rested", white.cell)
        elif Button.B in self.hunter.stick.pressed:
            self.dash_wait_ticks = tuning.DASH_EVERY_TICKS
            self.emit("dash", white.cell)
        for _ in range(2 if self.is_dashing else 1):
            white.steer(self.hunter.stick)
            white.walk()

    def _after_catch(self, bacterium: Bacterium, catcher: int) -> None:
        """Any white cell's catch pays the hunter, or a cornered bacterium would run into another."""
        self.hunter.score += tuning.CATCH_POINTS
        self.emit("caught", bacterium.cell, catcher)
        self._return_to_start()

    def _end_round(self) -> None:
        if self.bacterium.seat.number == 0:
            self.first_round_over = True  # they swap in the next tick, after a last look at this one
            self.emit("round_over", self.bacterium.cell)
        else:
            self.win(max(self.seats, key=lambda seat: (seat.score, seat.lives, self.random.random())))

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"bacterium": self.bacterium.seat.number, "ticks_left": self.ticks_left}
