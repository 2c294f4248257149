"""A cat crosses the board in a straight line, from under the frame to under the frame."""

import math
from random import Random
from typing import Literal, NamedTuple

from cheesy_pursuit import tuning
from maquinita.kit import TICKS_PER_SECOND, Cell, Point, inside

Coat = Literal["yellow_cat", "spotted_cat"]
COATS: tuple[Coat, Coat] = ("yellow_cat", "spotted_cat")

STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Cat(NamedTuple):
    """One crossing. It never changes: the tick tells where the cat is."""

    coat: Coat
    lane: tuple[Cell, ...]  # the board's cells on its way, in order
    way: tuple[int, int]
    enters: int  # the tick at which it sets off from the cell before its lane
    pace: float  # cells of its lane a tick

    def progress(self, tick: float) -> float:
        """0 on the first cell of the lane, 1 on the second, and so on."""
        return (tick - self.enters) * self.pace - 1

    def place(self, tick: float) -> Point:
        gone = self.progress(tick)
        return self.lane[0][0] + self.way[0] * gone, self.lane[0][1] + self.way[1] * gone

    def cell(self, tick: int) -> Cell:
        return self.lane[min(max(round(self.progress(tick)), 0), len(self.lane) - 1)]

    def touches(self, cell: Cell, tick: int) -> bool:
        x, y = self.place(tick)
        return abs(x - cell[0]) < tuning.TOUCH_CELLS and abs(y - cell[1]) < tuning.TOUCH_CELLS

    def is_announced(self, tick: int) -> bool:
        return tick >= self.enters - tuning.WARNING_TICKS

    def is_on_board(self, tick: int) -> bool:
        """Far enough out from under the frame to touch a cell."""
        return -tuning.TOUCH_CELLS < self.progress(tick) < len(self.lane) - 1 + tuning.TOUCH_CELLS

    def has_left(self, tick: int) -> bool:
        return self.progress(tick) >= len(self.lane)


def random_cat(random: Random, coat: Coat, level: int, enters: int) -> Cat:
    """It knows nothing of the mouse: cats do not chase."""
    aim = random.choice(tuning.MIDDLE_CELLS if random.random() < tuning.MIDDLE_SHARE else tuning.CELLS)
    way = random.choice(DIAGONAL if random.random() < tuning.DIAGONAL_SHARE else STRAIGHT)
    pace = tuning.cat_cells_a_second(level) / TICKS_PER_SECOND / math.hypot(*way)
    return Cat(coat, lane_through(aim, way), way, enters, pace)


def lane_through(aim: Cell, way: tuple[int, int]) -> tuple[Cell, ...]:
    reach = max(tuning.SIZE)
    line = ((aim[0] + way[0] * step, aim[1] + way[1] * step) for step in range(-reach, reach))
    return tuple(cell for cell in line if inside(cell, tuning.SIZE))
