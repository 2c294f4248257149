"""What the console's editor needs to know about mazes."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from leuco import art, faults, maze
from leuco.art import colours
from leuco.boards import largest_maze, own_level
from leuco.faults import FileFault, first_fault
from leuco.maze import Maze
from leuco.reader import FORMAT, clean_title, read_maze, readings, versions
from leuco.tuning import LARGEST_FILE_BYTES
from maquinita.kit import Cell, Level, Sprite, Text, read_text

WIDE_CELLS, SQUARE_CELLS = (25, 11), (17, 15)


class MazeEditor:
    title = Text("Maze editor", "Editor de laberintos")
    blank_title = Text("Empty maze", "Laberinto vacío")
    usual_name = Text("Maze", "Laberinto")
    ground = colours.TISSUES["own"].floor
    empty = maze.EMPTY
    only_one = maze.START
    brushes: Sequence[tuple[str, Text, Sprite]] = (
        (maze.WALL, Text("Wall", "Pared"), art.thing("wall")),
        (maze.FOOD, Text("Food", "Comida"), art.thing("crumb")),
        (maze.POWER, Text("Power", "Poder"), art.thing("power")),
        (maze.START, Text("Start", "Inicio"), art.bacterium(0, "plain")),
        (maze.WHITE_START, Text("White cell", "Glóbulo blanco"), art.white_cell(0, "hunting")),
        (maze.HEART, Text("Heart: a life", "Corazón: da una vida"), art.thing("heart")),
        (maze.CHOICE, Text("White cells turn here", "Aquí giran los glóbulos"), art.thing("choice")),
    )

    def blank(self, screen: tuple[int, int]) -> list[str]:
        """Walled in and full of food, so that it can be played at once."""
        columns, rows = WIDE_CELLS if screen[0] > 1.5 * screen[1] else SQUARE_CELLS
        floor = [maze.FOOD * (columns - 2)] * (rows - 2)
        for row, letter in ((0, maze.WHITE_START), (-1, maze.START)):
            floor[row] = letter.center(columns - 2, maze.FOOD)
        return [maze.WALL * columns, *(f"{maze.WALL}{row}{maze.WALL}" for row in floor), maze.WALL * columns]

    def rows_of(self, level: Level) -> list[str]:
        return list(level.data[level.shape].rows)

    def read(self, path: Path, screen: tuple[int, int]) -> tuple[str, list[str]]:
        """Its title and rows, even if it cannot be played yet. Raises UsageError."""
        text = read_text(path, LARGEST_FILE_BYTES)
        try:
            title, found = read_maze(text, screen)
            return title, list(found.rows)
        except FileFault as fault:
            for lines, _ in versions(text):
                with suppress(FileFault):
                    reading = next(readings(lines))
                    if self._fits(reading.size, screen):
                        return reading.title, reading.filled_rows()
            raise fault.in_file(path) from None

    def fault(self, rows: Sequence[str], screen: tuple[int, int]) -> tuple[Text, Sequence[Cell]] | None:
        """The first thing that keeps it from being played, and where."""
        drawn = Maze(rows)
        if not self._fits(drawn.size, screen):
            return faults.TOO_LARGE_FOR_SCREEN.brief.format(limit="{}x{}".format(*largest_maze(screen))), ()
        fault = first_fault(drawn)
        return fault and (BRIEFS[fault.cause], fault.cells)

    def level(self, title: str, rows: Sequence[str]) -> Level:
        return own_level(rows, title)

    def text(self, title: str, rows: Sequence[str]) -> str:
        """The file that a person would type. A title that could be taken for a row gets a label."""
        title = clean_title(title)
        below = "\n".join([f"format {FORMAT}", "", *rows, ""]).replace(maze.CHOICE, maze.CHOICE.lower())
        with suppress(FileFault):
            if read_maze(f"{title}\n{below}")[0] == title:
                return f"{title}\n{below}"
        return f"Title: {title}\n{below}"

    def _fits(self, size: tuple[int, int], screen: tuple[int, int]) -> bool:
        return all(cells <= most for cells, most in zip(size, largest_maze(screen), strict=True))


# One line of the smallest screen, with no letters of the file in it.
BRIEFS = {
    faults.NO_START: Text("It needs a start", "Falta el inicio"),
    faults.SECOND_START: Text("Keep only one start", "Deja un solo inicio"),
    faults.NO_FOOD: Text("It needs food", "Falta comida"),
    faults.TOO_MANY_WHITE_CELLS: Text("Too many white cells", "Demasiados glóbulos"),
    faults.NO_PARTNER: Text("Open the other side", "Abre el otro lado"),
    faults.OUT_OF_REACH: Text("Food out of reach", "No se llega a la comida"),
    faults.WALLED_IN: Text("White cell shut in", "Glóbulo encerrado"),
}
