"""Why a maze file is refused: in full for the terminal, and briefly for the smallest screen."""

from pathlib import Path
from typing import NamedTuple

from maquinita.kit import LevelError, Text


class Cause(NamedTuple):
    full: str  # with its mend
    brief: Text


class Fault(Exception):
    """A cause at a place in the file. Lines and columns count from 1, as in a text editor."""

    def __init__(self, cause: Cause, line: int, column: int, **values: object) -> None:
        super().__init__(cause.full.format(**values))
        self.cause, self.line, self.column, self.values = cause, line, column, values

    def in_file(self, path: Path) -> LevelError:
        brief = _PLACE.format(line=self.line, column=self.column, why=self.cause.brief.format(**self.values))
        return LevelError(f"{path}: line {self.line}, column {self.column}: {self}", brief)


_PLACE = Text("Line {line}, column {column}: {why}.", "Línea {line}, columna {column}: {why}.")

UNREADABLE = Text(
    "Cannot read it. It must be a plain text file of {kib} KiB at most.",
    "No se puede leer. Debe ser texto simple, de {kib} KiB como máximo.",
)
OTHER_FORMAT = Cause(
    "this maze is in format {found}, and this Maquinita reads only format {known}. Update Maquinita.",
    Text("this format needs a newer Maquinita", "este formato pide una Maquinita más nueva"),
)
NO_MAP = Cause(
    "no map was found, as no line has a wall in it. Draw the walls with X.",
    Text("no map. Draw walls with X", "no hay mapa. Dibuja paredes con X"),
)
UNKNOWN_LETTER = Cause(
    "unknown letter {letter}. Use X wall, Y food, Z power, A heart, r choice, P start, G white cell,"
    " and a space or a dot for an empty cell.",
    Text("unknown letter {letter}. Use X Y Z A r P G", "letra desconocida {letter}. Usa X Y Z A r P G"),
)
TAB = Cause(
    "a tab inside the map could stand for any number of cells. Type spaces or dots instead.",
    Text("a tab. Use spaces or dots", "un tabulador. Usa espacios o puntos"),
)
BLANK_LINE = Cause(
    "a blank line parts the map. Delete it, or type dots for a row of empty cells.",
    Text("a blank line parts the map", "una línea en blanco parte el mapa"),
)
TOO_LARGE = Cause(
    "the maze is too large: it has {size} cells, and the limit is {limit}. Take out columns or rows.",
    Text("too large. The limit is {limit}", "demasiado grande. El límite es {limit}"),
)
TOO_LARGE_FOR_SCREEN = Cause(
    "the maze is too large for this screen: it has {size} cells, and {limit} fit. Take out columns or rows.",
    Text("too large for this screen: {limit} fits", "no cabe en esta pantalla: cabe {limit}"),
)
NO_START = Cause(
    "the map that begins here has no start. Put a P where the bacterium begins.",
    Text("the map has no start. Add a P", "el mapa no tiene inicio. Pon una P"),
)
SECOND_START = Cause(
    "a second start. Keep only one P.",
    Text("a second start. Keep one P", "un segundo inicio. Deja una sola P"),
)
NO_FOOD = Cause(
    "the map that begins here has no food. Put a Y in at least one corridor.",
    Text("the map has no food. Add a Y", "el mapa no tiene comida. Pon una Y"),
)
TOO_MANY_WHITE_CELLS = Cause(
    "too many white cells. Keep {limit} G at most.",
    Text("too many white cells: {limit} G at most", "demasiados glóbulos: {limit} G como máximo"),
)
WALLED_IN = Cause(
    "this white cell is walled in, and could never move. Open a wall beside it.",
    Text("this white cell is walled in", "este glóbulo está encerrado"),
)
OUT_OF_REACH = Cause(
    "this food is out of reach of the start. Open a way to it, or take it out.",
    Text("this food is out of reach", "no se puede llegar a esta comida"),
)
NO_PARTNER = Cause(
    "this opening has no partner at the opposite edge. Close it with X,"
    " or open line {other_line}, column {other_column} to make a tunnel.",
    Text("an opening with no partner at the other edge", "una abertura sin pareja en el otro borde"),
)
SHORT_ROW = Cause(
    "this row is shorter than the others, which leaves an opening with no partner at the opposite edge."
    " Fill it out, and end it with X.",
    Text("this row is short, and leaves an opening", "esta fila es corta y deja una abertura"),
)
LONG_ROW = Cause(
    "this row sticks out from the others, which leaves an opening with no partner at the opposite edge."
    " Line it up with them.",
    Text("this row sticks out from the others", "esta fila sobresale de las demás"),
)
