"""What glides along a maze's corridors: the bacterium and the white cells."""

import math

from leuco.maze import Maze
from leuco.tuning import GRACE_TICKS, LATE_TURN_TICKS, Character, Tuning
from maquinita.kit import Cell, Direction, Point, Seat, Stick


class Walker:
    """It left the middle of the cell `origin` `progress` ticks ago, on its way to the next."""

    def __init__(self, maze: Maze, start: Cell, ticks_a_cell: int) -> None:
        self.maze = maze
        self.start = start
        self.ticks_a_cell = ticks_a_cell
        self.stand_at(start)

    def stand_at(self, cell: Cell) -> None:
        self.origin, self.progress = cell, 0
        self.heading: Direction | None = None
        self.blocked_way: Direction | None = None  # a way that it cannot be steered
        self._pending_turn: Direction | None = None  # a turn that was pressed and is not taken yet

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
        """Goes on for a tick, unless a wall is in the way. True if it came to the middle of a cell."""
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

    def steer(self, stick: Stick) -> None:
        """The newest arrow wins. While it is blocked, one that is held across it will do."""
        self._pending_turn = stick.tapped or self._pending_turn
        wanted = self._pending_turn or stick.direction
        if wanted is None:
            return
        if self._turn(wanted):
            self._pending_turn = None
            return
        for way in stick.directions:
            if way is not wanted.opposite and self._turn(way):
                return

    def _turn(self, way: Direction) -> bool:
        if way is self.blocked_way:
            return False
        if self.progress and way is self.heading:
            return True
        if self.progress and way.opposite is self.heading:
            self.reverse()
            return True
        # Only a new press may be late: an arrow that is still held must not undo the turn just made.
        late_ticks = LATE_TURN_TICKS if way is self._pending_turn else 0
        if self.progress <= late_ticks and way in self.maze.exits(self.origin):
            self.heading = way
            return True
        return False


class Bacterium(Walker):
    def __init__(self, maze: Maze, start: Cell, tuning: Tuning, seat: Seat) -> None:
        super().__init__(maze, start, tuning.bacterium_ticks_a_cell)
        self.seat = seat  # who steers it
        self.go_home()

    def go_home(self) -> None:
        self.stand_at(self.start)
        self.seat.at = self.start
        self.powered = False
        self.power_ticks = 0  # left, where power has a timer
        self.grace_ticks = 0  # in which nothing can hurt it

    def use_power(self) -> None:
        self.powered, self.power_ticks, self.grace_ticks = False, 0, GRACE_TICKS


class WhiteCell(Walker):
    def __init__(self, maze: Maze, start: Cell, kind: str, character: Character) -> None:
        super().__init__(maze, start, character.ticks_a_cell)
        self.kind = kind
        self.character = character
        self.sleep_ticks = 0  # while it sleeps it stays at its start, and is harmless
        self.deaths = 0

    def meets(self, other: Walker) -> bool:
        """From centre to centre, through a tunnel if that is shorter."""
        columns, rows = self.maze.size
        across, down = self.origin[0] - other.origin[0], self.origin[1] - other.origin[1]
        if 2 < across % columns < columns - 2 or 2 < down % rows < rows - 2:  # quick, and usually enough
            return False
        (x, y), (other_x, other_y) = self.position, other.position
        distance = math.hypot(math.remainder(x - other_x, columns), math.remainder(y - other_y, rows))
        # Rounded, so that exactly 0.6 is 0.6 in every part of the maze.
        return round(distance, 9) < self.character.reach_cells
