"""Makes a maze of a text, or says where and why it cannot be played."""

from collections import Counter

from leuco import faults
from leuco.faults import Fault
from leuco.fit import largest_maze
from leuco.maze import FOOD, START, WHITE_START, Maze
from leuco.sheet import Sheet, readings
from leuco.tuning import LARGEST_MAZE_CELLS, MOST_WHITE_CELLS
from maquinita.kit import Cell, Direction, inside


def read_maze(text: str, screen: tuple[int, int] | None = None) -> tuple[str, Maze]:
    """The title, which may be empty, and the maze. Raises Fault."""
    found: list[Fault] = []
    for sheet in readings(text):
        try:
            maze = _playable(sheet, screen)
        except Fault as fault:
            found.append(fault)
        else:
            _check_size(sheet, screen)  # only now: the screen must not decide which reading holds
            return sheet.title, maze
    raise found[0]


def _playable(sheet: Sheet, screen: tuple[int, int] | None) -> Maze:
    if sheet.size[0] > LARGEST_MAZE_CELLS[0] or sheet.size[1] > LARGEST_MAZE_CELLS[1]:
        _check_size(sheet, screen)
    maze = Maze(sheet.filled_rows())
    starts, whites, food = maze.find(START), maze.find(WHITE_START), maze.find(FOOD)
    if not starts:
        raise Fault(faults.NO_START, *sheet.place((0, 0)))
    if len(starts) > 1:
        raise Fault(faults.SECOND_START, *sheet.place(starts[1]))
    if not food:
        raise Fault(faults.NO_FOOD, *sheet.place((0, 0)))
    if len(whites) > MOST_WHITE_CELLS:
        raise Fault(
            faults.TOO_MANY_WHITE_CELLS, *sheet.place(whites[MOST_WHITE_CELLS]), limit=MOST_WHITE_CELLS
        )
    _check_openings(sheet, maze)
    reached = maze.reached_from(starts)
    for cell in food:
        if cell not in reached:
            raise Fault(faults.OUT_OF_REACH, *sheet.place(cell))
    for cell in whites:
        if not maze.exits(cell):
            raise Fault(faults.WALLED_IN, *sheet.place(cell))
    return maze


def _check_size(sheet: Sheet, screen: tuple[int, int] | None) -> None:
    (columns, rows), limit = sheet.size, largest_maze(screen)
    if columns > limit[0]:
        beyond = limit[0], next(y for y, row in enumerate(sheet.rows) if len(row.cells) > limit[0])
    elif rows > limit[1]:
        beyond = 0, limit[1]
    else:
        return
    cause = faults.TOO_LARGE if limit == LARGEST_MAZE_CELLS else faults.TOO_LARGE_FOR_SCREEN
    raise Fault(cause, *sheet.place(beyond), size=f"{columns}x{rows}", limit=f"{limit[0]}x{limit[1]}")


def _check_openings(sheet: Sheet, maze: Maze) -> None:
    last_x, last_y = maze.size[0] - 1, maze.size[1] - 1
    at_edge = [cell for cell in maze.corridors if cell[0] in (0, last_x) or cell[1] in (0, last_y)]
    for cell in sorted(at_edge, key=lambda cell: cell[::-1]):
        for way in Direction:
            if not inside(way.of(cell), maze.size) and maze.beside(cell, way) in maze.solid:
                raise _blame(sheet, cell, maze.beside(cell, way))


def _blame(sheet: Sheet, opening: Cell, opposite: Cell) -> Fault:
    """One row that is out of line leaves openings beside all the others: name that row, not them."""
    spans = [(len(row.cells) - len(row.cells.lstrip()), len(row.cells)) for row in sheet.rows]
    (left, right), _ = Counter(spans).most_common(1)[0]
    for y, (first, end) in enumerate(spans):
        if end > right and opening[0] >= right:
            return Fault(faults.LONG_ROW, *sheet.place((right, y)))
        if first < min(left, end) and (opening[0] < left or opening[1] == y):
            return Fault(faults.LONG_ROW, *sheet.place((first, y)))
    end = spans[opening[1]][1]
    if opening[0] >= end:
        return Fault(faults.SHORT_ROW, *sheet.place((end, opening[1])))
    line, column = sheet.place(opposite)
    return Fault(faults.NO_PARTNER, *sheet.place(opening), other_line=line, other_column=column)
