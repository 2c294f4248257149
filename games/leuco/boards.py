"""What a play is given: a maze with its numbers and its look. Three mazes come with the game."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple
from zlib import crc32

from leuco.art.figures import thumbnail
from leuco.maze import WHITE_START, Maze
from leuco.tuning import LARGEST_MAZE_CELLS, SMALLEST_CELL_PX, WHITE_TICKS_A_CELL, Character, Tuning
from maquinita.kit import Level, Text

MAZES = Path(__file__).with_name("levels") / "mazes"
# By the name of the maze's file and of its score table, in the order of the levels.
TITLES = {
    "vein": Text("The vein", "La vena"),
    "heart": Text("The heart", "El corazón"),
    "brain": Text("The brain", "El cerebro"),
}


class Board(NamedTuple):
    """A level's `data` has one for each shape."""

    rows: tuple[str, ...]
    tuning: Tuning
    world: str  # the part of the body, which gives the look
    tune: str | None = None
    feats: Mapping[str, int] = MappingProxyType({})  # of a stage: each kind, and its number

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)


def _classic_board(rows: Sequence[str], world: str) -> Board:
    white = Character(WHITE_TICKS_A_CELL["".join(rows).count(WHITE_START)])
    return Board(tuple(rows), Tuning({"cell": white}), world)


@cache
def built_in_levels() -> tuple[Level, ...]:
    levels = []
    for number, (name, title) in enumerate(TITLES.items(), 1):
        boards = {}
        for shape in ("wide", "square"):
            _, *rows = (MAZES / shape / f"{name}.txt").read_text("utf-8").upper().splitlines()
            boards[shape] = _classic_board(rows, name)
        wide, square = (thumbnail(Maze(board.rows), name) for board in boards.values())
        sizes = {shape: board.size for shape, board in boards.items()}
        levels.append(Level(number, title, name, boards, wide, sizes, square_picture=square))
    return tuple(levels)


def own_level(rows: Sequence[str], title: str = "") -> Level:
    """Of a player's maze that has no fault. It is none of the numbered levels."""
    # Only the map counts, so scores follow a maze that is renamed or saved anew. Never change this.
    table = "maze-{:08x}".format(crc32("\n".join(rows).encode()))
    boards = {"wide": _classic_board(rows, "own")}
    return Level(0, title or table, table, boards, thumbnail(Maze(rows), "own"))


def status_height(screen: tuple[int, int]) -> int:
    """The pixels above the maze."""
    if screen[1] < 100:
        return 9
    return 13 if min(screen) < 200 else max(27, min(screen) // 11)


def largest_maze(screen: tuple[int, int] | None) -> tuple[int, int]:
    if screen is None:
        return LARGEST_MAZE_CELLS
    columns, rows = screen[0] // SMALLEST_CELL_PX, (screen[1] - status_height(screen)) // SMALLEST_CELL_PX
    return min(columns, LARGEST_MAZE_CELLS[0]), max(0, min(rows, LARGEST_MAZE_CELLS[1]))
