"""Pictures as data, and the sheets that hold many. A canvas picks the drawing that suits its screen."""

import os
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from maquinita.errors import UsageError
from maquinita.files import read_text
from maquinita.words import Text

SHEET_LIMIT_BYTES = 1024 * 1024
DrawingT = TypeVar("DrawingT")

NO_DRAWING = Text(
    "A sprite needs a drawing: image, svg, mono or tiny.",
    "Un sprite necesita un dibujo: image, svg, mono o tiny.",
)
NO_FILE = Text(
    "There is no file {name} in {folder}. Check its spelling, capitals and ending.",
    "No hay ningún archivo {name} en {folder}. Revisa el nombre, las mayúsculas y la terminación.",
)
NOT_SVG = Text(
    "Sprite({given}) is read as SVG text. Write Sprite({right}).",
    "Sprite({given}) se lee como texto SVG. Escribe Sprite({right}).",
)
NOT_A_SPRITE = Text(
    '{given} is not a Sprite. Make one first, such as SHIP = Sprite(image="ship.png").',
    '{given} no es un Sprite. Crea uno primero, como NAVE = Sprite(image="nave.png").',
)

NOT_IN_SHEET = Text(
    "{path} has no drawing called {name!r}. Its drawings are: {valid}.",
    "{path} no tiene ningún dibujo llamado {name!r}. Sus dibujos son: {valid}.",
)
NO_NAME = Text(
    "{path}, line {line}: write a name of its own above each drawing, such as [ship].",
    "{path}, línea {line}: escribe encima de cada dibujo un nombre distinto, como [nave].",
)
UNEVEN = Text(
    "{path}: every row of [{name}] must have the same number of frames, with spaces between them.",
    "{path}: todas las filas de [{name}] deben tener el mismo número de cuadros, separados por espacios.",
)


class Sprite:
    """One picture, in several drawings. Any one of them is enough.

    image:   the path of a picture's file. A relative path counts from the folder of the calling file.
    svg:     SVG text, or the path of a file, with a viewBox. For colour screens.
    mono:    for one-bit screens, rows of "#" (lit), "o" (black) and "." (clear), parted by white space.
             Give several sizes, and the one that fills a box best is used.
    tiny:    the same for colour boxes under 10 px, with letters from `palette`. Default: `mono` in `colour`.
    halo:    puts a black pixel around the pixel drawings, so that they stand out from what they cross.
    """

    def __init__(
        self,
        svg: str | Path | None = None,
        *,
        mono: str | Sequence[str] = (),
        tiny: str | Sequence[str] = (),
        palette: Mapping[str, str] | None = None,
        colour: str = "white",
        halo: bool = False,
        image: str | os.PathLike[str] | None = None,
    ) -> None:
        if svg:
            _refuse_unless_svg(svg)
        self.svg = svg if svg is None or isinstance(svg, str) else file_beside_caller(svg)
        self.image = None if image is None else file_beside_caller(image)
        if self.image and self.image.suffix.lower() == ".svg":
            self.svg, self.image = self.image, None
        self.mono = (mono,) if isinstance(mono, str) else tuple(mono)
        self.tiny = (tiny,) if isinstance(tiny, str) else tuple(tiny)
        self.palette = {"#": colour, "o": "black", **(palette or {})}
        self.halo = halo
        if not (svg or mono or tiny or image):
            raise UsageError(NO_DRAWING)


def _refuse_unless_svg(svg: str | Path) -> None:
    if isinstance(svg, str) and "<" in svg:
        return
    ending = str(svg).lower().rpartition(".")[2]
    is_file = ending in ("png", "jpg", "jpeg", "gif", "bmp", "webp", "svg")
    if isinstance(svg, str) or (is_file and ending != "svg"):
        given = f'"{svg}"' if is_file else '"…"'
        raise UsageError(NOT_SVG.format(given=given, right=f"{'image' if is_file else 'mono'}={given}"))


def file_beside_caller(name: str | os.PathLike[str]) -> Path:
    folder = Path(sys._getframe(2).f_globals.get("__file__", "")).parent
    for path in (folder / name, Path(name)):
        if os.path.isfile(path):
            return path.absolute()
    path = (folder / name).absolute()
    raise UsageError(NO_FILE.format(name=path.name, folder=path.parent))


class Tip(NamedTuple):
    """One row of a game's "how to play". The mark and the pictures should tell it without the words."""

    mark: Literal["take", "avoid", "note"]
    sprites: Sequence[Sprite]
    caption: Text | str


class Page(NamedTuple):
    """One screen of a journey's ending."""

    picture: Sprite  # 8 wide by 5 high; 64x40 pixels in one bit
    words: Text | str


class PixelSheet:
    """A text file of pixel drawings, each under its [name].

    Frames stand side by side, a blank line starts another size, and ";" starts a comment.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = file_beside_caller(path)
        self._lines: dict[str, list[str]] = {}
        lines = None
        for number, line in enumerate(read_text(self.path, SHEET_LIMIT_BYTES, "utf-8").split("\n"), 1):
            row, comment, _ = (part.strip() for part in line.partition(";"))
            name = row.strip("[] ").lower()
            if name in self._lines if row.startswith("[") else row and lines is None:
                raise UsageError(NO_NAME.format(path=self.path, line=number))
            if row.startswith("["):
                lines = self._lines[name] = []
            elif lines is not None and (row or not comment):
                lines.append(row)

    def __getitem__(self, name: str) -> tuple[str, ...]:
        """The drawing in each of its sizes, for a sprite's `mono` or `tiny`."""
        return self.frames(name)[0]

    def frames(self, name: str) -> list[tuple[str, ...]]:
        """For each frame, its drawing in each size."""
        sizes = re.split("\n\n+", "\n".join(_named(self._lines, name, self.path)).strip())
        blocks = [[row.split() for row in size.split("\n")] for size in sizes]
        counts = {len(row) for block in blocks for row in block}
        if len(counts) != 1 or 0 in counts:
            raise UsageError(UNEVEN.format(path=self.path, name=name))
        return [
            tuple(" ".join(row[frame] for row in block) for block in blocks) for frame in range(counts.pop())
        ]


class SvgSheet:
    """An SVG file in which each drawing is an inner <svg id="name" viewBox="…">."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = file_beside_caller(path)
        inside = read_text(self.path, SHEET_LIMIT_BYTES, "utf-8").partition("<svg")[2]
        self._drawings: dict[str, tuple[str, str]] = {}
        for piece in inside.split("<svg")[1:]:
            tag, _, shapes = piece.partition("</svg>")[0].partition(">")
            if name := re.search(r"""\sid\s*=\s*["']([^"']+)""", tag):
                self._drawings[name[1].lower()] = tag, shapes

    def __getitem__(self, name: str) -> str:
        """A whole picture, for `Sprite`."""
        return "<svg{}>{}</svg>".format(*_named(self._drawings, name, self.path))

    def part(self, name: str) -> str:
        """Only its shapes, to place in a larger picture."""
        return _named(self._drawings, name, self.path)[1]


def _named(drawings: dict[str, DrawingT], name: str, path: object) -> DrawingT:
    if name.lower() not in drawings:
        raise UsageError(NOT_IN_SHEET.format(path=path, name=name, valid=", ".join(drawings)))
    return drawings[name.lower()]
