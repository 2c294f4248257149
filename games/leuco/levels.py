"""The three mazes that come with the game, and those that players write."""

from functools import cache
from pathlib import Path

from leuco.maze import Maze
from leuco.texts import MAZE_TITLES
from leuco.thumbnail import thumbnail
from leuco.tuning import LARGEST_FILE_BYTES
from maquinita.kit import Level, LevelError, read_text

MAZES = Path(__file__).with_name("mazes")
OWN_LEVEL_NUMBER = 0  # a player's maze is none of the numbered levels


@cache
def built_in_levels() -> tuple[Level, ...]:
    levels = []
    for number, (name, title) in enumerate(MAZE_TITLES.items(), 1):
        _, *rows = (MAZES / f"{name}.txt").read_text("utf-8").upper().splitlines()
        maze = Maze(rows)
        levels.append(Level(number, title, name, maze, thumbnail(maze, number)))
    return tuple(levels)


def own_level(path: Path, screen: tuple[int, int] | None) -> Level:
    from leuco.faults import UNREADABLE, Fault
    from leuco.reader import read_maze
    from leuco.sheet import tidy

    try:
        text = read_text(path, LARGEST_FILE_BYTES)
    except ValueError as error:
        raise LevelError(str(error), UNREADABLE.format(kib=LARGEST_FILE_BYTES // 1024)) from error
    try:
        title, maze = read_maze(text, screen)
    except Fault as fault:
        raise fault.in_file(path) from None
    table = table_of(maze)
    picture = thumbnail(maze, OWN_LEVEL_NUMBER)
    return Level(OWN_LEVEL_NUMBER, title or tidy(path.stem) or table, table, maze, picture)


def table_of(maze: Maze) -> str:
    """Only the map counts, so scores follow a maze that is renamed or saved anew. Never change this."""
    from zlib import crc32

    rows = "\n".join(maze.rows)
    return f"maze-{crc32(rows.encode()):08x}"
