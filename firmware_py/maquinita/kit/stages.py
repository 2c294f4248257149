"""Reads a journey's stage: a TOML file, whose keys each game chooses, with its maps of letters."""

from collections.abc import Iterable, Sequence, Sized
from functools import partial
from pathlib import Path

from maquinita.errors import UsageError
from maquinita.files import read_text
from maquinita.files.toml import Keys
from maquinita.kit.grid import Cell
from maquinita.kit.levels import LevelError
from maquinita.words import Text

FORMAT = 1
LIMIT_BYTES = 32 * 1024

BRIEF = Text("This stage has a fault", "Esta etapa tiene un error")
COUNT = Text("'{key}' must have 1 to {most} entries.", "'{key}' debe tener de 1 a {most} elementos.")
MAP = Text("a map between triple quotes", "un mapa entre comillas triples")
IN_MAP = Text("in the map '{key}', {cause}", "en el mapa '{key}', {cause}")
AT = Text("row {row}, column {column}: {cause}", "fila {row}, columna {column}: {cause}")
SIZE = Text(
    "there must be {least[0]} to {most[0]} columns and {least[1]} to {most[1]} rows.",
    "debe haber de {least[0]} a {most[0]} columnas y de {least[1]} a {most[1]} filas.",
)
RAGGED = Text(
    "row {row} has {length} letters, and the first has {first}.",
    "la fila {row} tiene {length} letras, y la primera tiene {first}.",
)
LETTER = Text(
    "there is no letter {letter!r}. The letters are: {valid}",
    "no existe la letra {letter!r}. Las letras son: {valid}",
)
ONE = Text("there must be one {letter!r}, not {count}.", "debe haber una sola {letter!r}, y hay {count}.")


class Grid:
    """A map of letters. `grid[cell]` is the letter in that cell."""

    def __init__(self, stage: "StageFile", key: str, rows: Sequence[str]) -> None:
        self._stage, self._key = stage, key
        self.rows = tuple(rows)
        self.size = len(rows[0]), len(rows)
        self.letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}

    def __getitem__(self, cell: Cell) -> str:
        return self.letters[cell]

    def find(self, letters: str) -> tuple[Cell, ...]:
        """The cells with any of these letters, in reading order."""
        return tuple(cell for cell, letter in self.letters.items() if letter in letters)

    def one(self, letter: str) -> Cell:
        """The cell of a letter that must be there exactly once, such as the start."""
        if len(cells := self.find(letter)) != 1:
            raise self.fault(ONE.format(letter=letter, count=len(cells)))
        return cells[0]

    def fault(self, cause: Text | str, at: Cell | None = None) -> UsageError:
        """An error that names the file, the map and the cell."""
        cause = AT.format(row=at[1] + 1, column=at[0] + 1, cause=cause) if at else cause
        return self._stage.fault(IN_MAP.format(key=self._key, cause=cause))

    def refuse(self, cells: Iterable[Cell], cause: Text | str) -> None:
        """Raises a fault at the first of the cells, if there are any."""
        if first := min(cells, key=lambda cell: cell[::-1], default=None):
            raise self.fault(cause, first)


class StageFile(Keys):
    """Its faults are LevelErrors."""

    error = partial(LevelError, brief=BRIEF)

    def check_count(self, key: str, entries: Sized, most: int) -> None:
        if not 1 <= len(entries) <= most:
            raise self.fault(COUNT.format(key=key, most=most))

    def rows(self, key: str) -> list[str]:
        """The lines of a map, without the white space around each."""
        value = self.value(key)
        if not isinstance(value, str) or not value.strip():
            raise self.wrong(key, MAP)
        return [line.strip() for line in value.splitlines() if line.strip()]

    def grid(
        self, key: str, letters: Iterable[str], smallest: Cell = (1, 1), largest: Cell = (99, 99)
    ) -> Grid:
        """A rectangle of these letters. Spaces do not count, and a letter may be written in either case."""
        valid = list(letters)
        cases = {ord(letter.swapcase()): letter for letter in valid if letter.swapcase() not in valid}
        grid = Grid(self, key, ["".join(row.split()).translate(cases) for row in self.rows(key)])
        for number, row in enumerate(grid.rows, 1):
            if len(row) != grid.size[0]:
                raise grid.fault(RAGGED.format(row=number, length=len(row), first=grid.size[0]))
        if not all(smallest[axis] <= grid.size[axis] <= largest[axis] for axis in (0, 1)):
            raise grid.fault(SIZE.format(least=smallest, most=largest))
        for cell, letter in grid.letters.items():
            if letter not in valid:
                raise grid.fault(LETTER.format(letter=letter, valid=" ".join(valid)), cell)
        return grid


def open_stage(path: Path) -> StageFile:
    stage = StageFile.parse(path, read_text(path, LIMIT_BYTES))
    stage.check_format(FORMAT)
    return stage
