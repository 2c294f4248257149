"""Something that glides along a maze's corridors."""

import math

from leuco.maze import Maze
from maquinita.kit import Cell, Direction, Point


class Walker:
    """It left the middle of the cell `origin` `progress` ticks ago, on its way to the next."""

    def __init__(self, maze: Maze, start: Cell, ticks_a_cell: int) -> None:
        self.maze = maze
        self.start = start
        self.ticks_a_cell = ticks_a_cell
        self.origin = start
        self.progress = 0
        self.heading: Direction | None = None

    def go_home(self) -> None:
        self.origin, self.progress, self.heading = self.start, 0, None

    @property
    def ahead(self) -> Cell:
        return self.maze.beside(self.origin, self.heading) if self.heading else self.origin

    @property
    def cell(self) -> Cell:
        """The cell that the rules count it in: the nearer one."""
        return self.ahead if 2 * self.progress >= self.ticks_a_cell else self.origin

    @property
    def position(self) -> Point:
        """In a tunnel this lies up to a cell beyond the edge."""
        if self.heading is None:
            return self.origin
        part = self.progress / self.ticks_a_cell
        return self.origin[0] + self.heading.dx * part, self.origin[1] + self.heading.dy * part

    def walk(self) -> bool:
        """Goes on for a tick, unless a wall is in the way. Tells whether it came to the middle of a cell."""
        if self.progress == 0 and self.heading not in self.maze.exits(self.origin):
            return False
        self.progress += 1
        if self.progress < self.ticks_a_cell:
            return False
        self.origin, self.progress = self.ahead, 0
        return True

    def reverse(self) -> None:
        if self.heading is not None:
            if self.progress:
                self.origin, self.progress = self.ahead, self.ticks_a_cell - self.progress
            self.heading = self.heading.opposite

    def distance_to(self, other: "Walker") -> float:
        """In cells, from centre to centre, through a tunnel if that is shorter."""
        (x, y), (other_x, other_y), (columns, rows) = self.position, other.position, self.maze.size
        distance = math.hypot(math.remainder(x - other_x, columns), math.remainder(y - other_y, rows))
        return round(distance, 9)  # so that exactly 0.6 is 0.6 in every part of the maze


class WhiteCell(Walker):
    sleep_ticks = 0  # while it sleeps it stays at its start, and is harmless
