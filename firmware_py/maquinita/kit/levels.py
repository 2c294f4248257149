"""What can be played: modes, levels, and the TOML files of a journey's stages, with their maps of letters."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from maquinita.errors import UsageError
from maquinita.files import read_text
from maquinita.files.toml import Keys
from maquinita.kit.art import Sprite, Tip
from maquinita.kit.grid import Cell
from maquinita.words import Text

SHAPES = ("wide", "square")
STAGE_FORMAT = 1
STAGE_LIMIT_BYTES = 32 * 1024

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


class Mode(NamedTuple):
    name: str
    title: Text


CLASSIC = Mode("classic", Text("Classic", "Clásico"))
JOURNEY = Mode("journey", Text("Journey", "Viaje"))


class Level(NamedTuple):
    number: int
    title: Text | str = ""
    table: str = ""  # levels that name the same table share a top ten
    data: Any = None  # the game's own: a maze, a speed
    picture: Sprite | None = None  # for the level choice and the journey's map
    sizes: Mapping[str, tuple[int, int]] = {}  # columns and rows, for each shape that it has
    tips: Sequence[Tip] = ()  # shown before it, in place of the game's guide
    feats: Sequence[Text | str] = ()  # what earns a stage's second and third star
    # Game.start fills in the next three, for the rules to read.
    mode: str = CLASSIC.name
    players: int = 1
    shape: str = SHAPES[0]
    square_picture: Sprite | None = None  # in place of `picture`, where the square board is played
    helped: bool = False  # the player lost here several times and took help: make it much easier


class LevelError(UsageError):
    """A level that cannot be played. `brief` says why in few words, for the screen."""

    def __init__(self, message: Text | str, brief: Text | None = None) -> None:
        super().__init__(message)
        self.brief: Text | str = brief or message


class Ending(NamedTuple):
    """What the last screen says of a finished play."""

    headline: Text | str = ""  # such as "A shark got you"
    sprites: Sequence[Sprite] = ()  # one or two, side by side: the hero, and what got it or what it won
    parts: Sequence[tuple[Text | str, int]] = ()  # of the score: up to three names and their points
    feats: Sequence[bool] = ()  # which of the level's were done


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

    @classmethod
    def open(cls, path: Path) -> Self:
        stage = cls.parse(path, read_text(path, STAGE_LIMIT_BYTES))
        stage.check_format(STAGE_FORMAT)
        return stage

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
