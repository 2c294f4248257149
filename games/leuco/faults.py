"""Finds what keeps a maze from being played, and says it: in full for a terminal, briefly for a screen."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from leuco.maze import START, WHITE_KINDS, Maze
from leuco.tuning import MOST_WHITE_CELLS
from maquinita.kit import Cell, Direction, LevelError, Text, inside


class Cause(NamedTuple):
    full: Text  # with its fix
    brief: Text


class Fault(NamedTuple):
    """A cause in a grid. The first cell is where to look; a fault of the whole map has none."""

    cause: Cause
    cells: Sequence[Cell] = ()


class FileFault(Exception):
    """A cause at a place in a file. Lines and columns count from 1, as in a text editor."""

    def __init__(self, cause: Cause, line: int, column: int, **values: object) -> None:
        super().__init__(cause.full.en.format(**values))
        self.cause, self.values = cause, {"line": line, "column": column, **values}

    def in_file(self, path: Path) -> LevelError:
        full, brief = (words.format(**self.values) for words in self.cause)
        return LevelError(
            _IN_FILE.format(path=path, why=full, **self.values), _ON_SCREEN.format(why=brief, **self.values)
        )


def first_fault(maze: Maze) -> Fault | None:
    """The most basic one. A maze with none can be played."""
    starts, whites = maze.find(START), maze.find(WHITE_KINDS)
    if len(starts) != 1:
        return Fault(SECOND_START, starts[1:]) if starts else Fault(NO_START)
    if not maze.food:
        return Fault(NO_FOOD)
    if len(whites) > MOST_WHITE_CELLS:
        return Fault(TOO_MANY_WHITE_CELLS, whites[MOST_WHITE_CELLS:])
    last_x, last_y = maze.size[0] - 1, maze.size[1] - 1
    at_edge = [cell for cell in maze.corridors if cell[0] in (0, last_x) or cell[1] in (0, last_y)]
    for cell, way in product(sorted(at_edge, key=lambda cell: cell[::-1]), Direction):
        if not inside(way.of(cell), maze.size) and maze.beside(cell, way) in maze.solid:
            return Fault(NO_PARTNER, (cell, maze.beside(cell, way)))
    if cut_off := [cell for cell in maze.food if cell not in maze.open_to_bacterium]:
        return Fault(OUT_OF_REACH, cut_off)
    if walled_in := [cell for cell in whites if not maze.exits(cell)]:
        return Fault(WALLED_IN, walled_in)
    return None


_IN_FILE = Text(
    "{path}: line {line}, column {column}: {why}", "{path}: línea {line}, columna {column}: {why}"
)
_ON_SCREEN = Text("Line {line}, column {column}: {why}.", "Línea {line}, columna {column}: {why}.")

UNREADABLE = Text(
    "Cannot read it. It must be a plain text file of {kib} KiB at most.",
    "No se puede leer. Debe ser texto simple, de {kib} KiB como máximo.",
)
OTHER_FORMAT = Cause(
    Text(
        "this maze is in format {found}, and this Maquinita reads only format {known}. Update Maquinita.",
        "este laberinto usa el formato {found}, y esta Maquinita solo lee el {known}. Actualiza Maquinita.",
    ),
    Text("this format needs a newer Maquinita", "este formato pide una Maquinita más nueva"),
)
NO_MAP = Cause(
    Text(
        "no map was found, as no line has a wall in it. Draw the walls with X.",
        "no se encontró un mapa, porque ninguna línea tiene una pared. Dibuja las paredes con X.",
    ),
    Text("no map. Draw walls with X", "no hay mapa. Dibuja paredes con X"),
)
UNKNOWN_LETTER = Cause(
    Text(
        "unknown letter {letter}. Use X wall, Y food, Z power, A heart, r choice, P start, G white cell,"
        " and a space or a dot for an empty cell.",
        "letra desconocida {letter}. Usa X pared, Y comida, Z poder, A corazón, r cruce, P inicio,"
        " G glóbulo blanco, y un espacio o un punto para una casilla vacía.",
    ),
    Text("unknown letter {letter}. Use X Y Z A r P G", "letra desconocida {letter}. Usa X Y Z A r P G"),
)
TAB = Cause(
    Text(
        "a tab inside the map could stand for any number of cells. Type spaces or dots instead.",
        "un tabulador dentro del mapa puede valer cualquier número de casillas. Escribe espacios o puntos.",
    ),
    Text("a tab. Use spaces or dots", "un tabulador. Usa espacios o puntos"),
)
BLANK_LINE = Cause(
    Text(
        "a blank line parts the map. Delete it, or type dots for a row of empty cells.",
        "una línea en blanco parte el mapa. Bórrala, o escribe puntos para una fila de casillas vacías.",
    ),
    Text("a blank line parts the map", "una línea en blanco parte el mapa"),
)
TOO_LARGE = Cause(
    Text(
        "the maze is too large: it has {size} cells, and the limit is {limit}. Take out columns or rows.",
        "el laberinto es demasiado grande: mide {size}, y el límite es {limit}. Quita columnas o filas.",
    ),
    Text("too large. The limit is {limit}", "demasiado grande. El límite es {limit}"),
)
TOO_LARGE_FOR_SCREEN = Cause(
    Text(
        "the maze is too large for this screen: it has {size} cells, and {limit} fit."
        " Take out columns or rows.",
        "el laberinto no cabe en esta pantalla: mide {size}, y caben {limit}. Quita columnas o filas.",
    ),
    Text("too large for this screen: {limit} fits", "no cabe en esta pantalla: cabe {limit}"),
)
NO_START = Cause(
    Text(
        "the map that begins here has no start. Put a P where the bacterium begins.",
        "el mapa que empieza aquí no tiene inicio. Pon una P donde empieza la bacteria.",
    ),
    Text("the map has no start. Add a P", "el mapa no tiene inicio. Pon una P"),
)
SECOND_START = Cause(
    Text("a second start. Keep only one P.", "hay un segundo inicio. Deja una sola P."),
    Text("a second start. Keep one P", "un segundo inicio. Deja una sola P"),
)
NO_FOOD = Cause(
    Text(
        "the map that begins here has no food. Put a Y in at least one corridor.",
        "el mapa que empieza aquí no tiene comida. Pon una Y en algún pasillo.",
    ),
    Text("the map has no food. Add a Y", "el mapa no tiene comida. Pon una Y"),
)
TOO_MANY_WHITE_CELLS = Cause(
    Text(
        f"too many white cells. Keep {MOST_WHITE_CELLS} at most.",
        f"hay demasiados glóbulos blancos. Deja {MOST_WHITE_CELLS} como máximo.",
    ),
    Text(
        f"too many white cells: {MOST_WHITE_CELLS} G at most",
        f"demasiados glóbulos: {MOST_WHITE_CELLS} G como máximo",
    ),
)
WALLED_IN = Cause(
    Text(
        "this white cell is walled in, and could never move. Open a wall beside it.",
        "este glóbulo blanco está encerrado y nunca podría moverse. Abre una pared a su lado.",
    ),
    Text("this white cell is walled in", "este glóbulo está encerrado"),
)
OUT_OF_REACH = Cause(
    Text(
        "this food is out of reach of the start. Open a way to it, or take it out.",
        "no se puede llegar a esta comida desde el inicio. Abre un camino hasta ella, o quítala.",
    ),
    Text("this food is out of reach", "no se puede llegar a esta comida"),
)
NO_PARTNER = Cause(
    Text(
        "this opening has no partner at the opposite edge. Close it with X,"
        " or open line {other_line}, column {other_column} to make a tunnel.",
        "esta abertura no tiene pareja en el borde opuesto. Ciérrala con X,"
        " o abre la línea {other_line}, columna {other_column} para hacer un túnel.",
    ),
    Text("an opening with no partner at the other edge", "una abertura sin pareja en el otro borde"),
)
SHORT_ROW = Cause(
    Text(
        "this row is shorter than the others, which leaves an opening with no partner at the opposite edge."
        " Fill it out, and end it with X.",
        "esta fila es más corta que las demás, y deja una abertura sin pareja en el borde opuesto."
        " Complétala, y termínala con X.",
    ),
    Text("this row is short, and leaves an opening", "esta fila es corta y deja una abertura"),
)
LONG_ROW = Cause(
    Text(
        "this row sticks out from the others, which leaves an opening with no partner at the opposite edge."
        " Line it up with them.",
        "esta fila sobresale de las demás, y deja una abertura sin pareja en el borde opuesto."
        " Alinéala con ellas.",
    ),
    Text("this row sticks out from the others", "esta fila sobresale de las demás"),
)
