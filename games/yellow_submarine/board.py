"""What a dive is given: a board and a plan. The classic ones are here. Cells are (column, row)."""

from collections.abc import Mapping
from typing import NamedTuple

from maquinita.kit import Cell, Direction, Level, inside
from yellow_submarine import tuning

Cells = tuple[Cell, ...]


class Board(NamedTuple):
    size: tuple[int, int]
    start: Cell
    market: Cell | None
    magnets: Cells  # the places of the one magnet, on the edges
    chests: Cells
    rocks: Cells
    lanes: tuple[Cells, ...]  # one shark swims in each
    walls: Cells = ()
    bombs: Cells = ()
    currents: tuple[tuple[Cell, Direction], ...] = ()
    jellyfish: Cells = ()
    keys: Cells = ()
    doors: Cells = ()
    vents: Cells = ()
    lamps: Cells = ()
    anglerfish: Cells = ()
    giant: Cells = ()

    def neighbours(self) -> dict[Cell, list[Cell]]:
        """For every cell, row by row."""
        cells = [(column, row) for row in range(self.size[1]) for column in range(self.size[0])]
        ways = list(Direction)
        return {cell: [near for way in ways if inside(near := way.of(cell), self.size)] for cell in cells}

    def barriers(self) -> set[Cell]:
        """The cells that always block the way, and do no harm."""
        return {*self.walls, *self.vents, *self.giant}

    def edge_of(self, cell: Cell) -> Direction | None:
        ways = (Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN)
        return next((way for way in ways if not inside(way.of(cell), self.size)), None)


class Plan(NamedTuple):
    boards: Mapping[str, Board]  # by shape
    difficulties: tuple[tuning.Difficulty, ...]
    goal_coins: int = tuning.WINNING_COINS
    lives: int = tuning.START_LIVES
    shark_ticks: int = 30  # a cell, for the board's own sharks
    jellyfish_ticks: int = 30  # a cell
    steam_ticks: int = 240  # from one jet to the next
    light_cells: int = 0  # how far the submarine sees in the dark; 0 is daylight
    contest: bool = False  # the giant holds all the coins
    world: str = "sea"
    music: str | None = None
    feats: tuple[str, ...] = ()
    quick_seconds: int = 0


WIDE = Board(
    size=(21, 9),
    start=(9, 0),
    market=(1, 0),
    magnets=((0, 4),),
    chests=((6, 8),),
    rocks=((0, 2), (0, 5), (0, 7), (20, 1), (20, 3), (20, 4), (20, 7), (5, 8), (7, 8), (14, 8)),
    lanes=(((5, 7), (6, 7), (7, 7)),),
)
SQUARE = Board(
    size=(15, 13),
    start=(7, 0),
    market=(1, 0),
    magnets=((0, 6),),
    chests=((5, 12),),
    rocks=((0, 3), (0, 9), (14, 2), (14, 6), (14, 7), (0, 12), (4, 12), (6, 12), (13, 12), (14, 12)),
    lanes=(((4, 11), (5, 11), (6, 11)),),
)
CLASSIC = Level(
    1,
    data=Plan({"wide": WIDE, "square": SQUARE}, (tuning.EASY, tuning.MEDIUM, tuning.HARD)),
    sizes={"wide": WIDE.size, "square": SQUARE.size},
)
