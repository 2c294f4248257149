"""What can catch a mouse. Where and when it will is worked out in advance."""

from collections.abc import Sequence

from cheesy_pursuit.board import Board
from cheesy_pursuit.tuning import CELL, Tuning
from maquinita.kit import Cell, Point, inside

Way = tuple[int, int]  # a step across and a step down, so it may be a diagonal

COATS = ("yellow_cat", "spotted_cat")
BIG_CAT = "big_cat"  # the journey's, three cells wide

STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
DIAGONAL_PER_MILLE = 707  # of a diagonal speed lies along each axis
FLEEING_SPEEDUP = 2


class Threat:
    def __init__(self, kind: str, announced: int, spans: dict[Cell, range]) -> None:
        self.kind = kind
        self.announced = announced  # the tick from which the screen shows that it is coming
        self.spans = spans  # for each cell that it touches, at which ticks


class Strike(Threat):
    """A trap's snap, or a napping cat's swipe."""

    def __init__(self, kind: str, at: Cell, cells: Sequence[Cell], announced: int, ticks: range) -> None:
        super().__init__(kind, announced, dict.fromkeys(cells, ticks))
        self.at = at
        self.ticks = ticks


class Cat(Threat):
    """One straight crossing, from under the frame to under the frame. Its place follows from the tick."""

    def __init__(
        self, kind: str, aim: Cell, way: Way, enters: int, speed: int, board: Board, tuning: Tuning
    ) -> None:
        longest = max(board.size)
        line = ((aim[0] + way[0] * step, aim[1] + way[1] * step) for step in range(-longest, longest))
        self.lane = [cell for cell in line if inside(cell, board.size)]  # the cells on its way, in order
        self.way = way
        self.enters = enters  # the tick at which it sets off, just out of sight
        self.pace = speed * DIAGONAL_PER_MILLE // 1000 if all(way) else speed  # units of its lane a tick
        self.turned: int | None = None  # the tick at which it was scared
        self.warning = "growl" if kind == BIG_CAT else "warning"  # the event that announces it
        self._run_up = 2 * CELL if kind == BIG_CAT else CELL  # from where it sets off to its first cell
        reach, length = self._run_up - CELL + tuning.touch, (len(self.lane) - 1) * CELL
        self.leaves = self._first_tick_past(length + self._run_up - 1)
        # The ticks in which it is far enough out from under the frame to touch a cell.
        self.on_board = range(self._first_tick_past(-reach), self._first_tick_past(length + reach - 1))
        spans = {cell: span for cell in board.cells if (span := self.ticks_near(cell, reach))}
        super().__init__(kind, enters - tuning.warning_ticks, spans)

    def progress(self, tick: int) -> int:
        """In units along the lane, from the middle of its first cell."""
        if self.turned is not None and tick > self.turned:
            tick = self.turned - FLEEING_SPEEDUP * (tick - self.turned)
        return (tick - self.enters) * self.pace - self._run_up

    def place(self, tick: int) -> Point:
        gone = self.progress(tick) / CELL
        return self.lane[0][0] + self.way[0] * gone, self.lane[0][1] + self.way[1] * gone

    def cell(self, tick: int) -> Cell:
        return self.lane[min(max((self.progress(tick) + CELL // 2) // CELL, 0), len(self.lane) - 1)]

    def ticks_near(self, cell: Cell, reach: int) -> range:
        """Those in which it is on the board, and closer to the cell than `reach` on both axes."""
        level_with = []  # the progress at which it is level with the cell, on each axis along which it moves
        for start, step, target in zip(self.lane[0], self.way, cell, strict=True):
            if step:
                level_with.append((target - start) * step * CELL)
            elif abs(target - start) * CELL >= reach:
                return range(0)
        first = self._first_tick_past(max(level_with) - reach)
        last = self._first_tick_past(min(level_with) + reach - 1)
        return range(max(first, self.on_board.start), min(last, self.on_board.stop))

    def can_be_scared(self, tick: int) -> bool:
        return self.turned is None and tick in self.on_board

    def scare(self, tick: int) -> None:
        """It runs back the way that it came, and catches nothing."""
        self.turned = tick
        self.leaves = tick + (tick - self.enters) // FLEEING_SPEEDUP + 1
        self.on_board = range(self.on_board.start, tick + (tick - self.on_board.start) // FLEEING_SPEEDUP + 1)
        self.spans = {}

    def _first_tick_past(self, progress: int) -> int:
        return self.enters + (progress + self._run_up) // self.pace + 1
