"""Fits a board of cells, and the line above it, to any canvas."""

from collections.abc import Sequence

from pygame import Rect

from maquinita.errors import UsageError
from maquinita.kit.art import Sprite
from maquinita.kit.drawing.canvas import Canvas, Words
from maquinita.kit.drawing.lettering import PIXEL_LINE
from maquinita.kit.drawing.shapes import Colour, Ink, ink_of
from maquinita.kit.grid import Point
from maquinita.words import Text

Entry = tuple[Sprite | None, Words]

NO_ENTRIES = Text(
    'A status line needs a list of pairs, such as [(STAR, "3"), (None, "Go!")].',
    'Una línea de estado necesita una lista de parejas, como [(STAR, "3"), (None, "¡Ya!")].',
)


class Layout:
    """The largest square cells that fit `area` (default: all below a status line), centred in it."""

    def __init__(self, canvas: Canvas, size: tuple[int, int], area: Rect | None = None) -> None:
        if area is None:
            top = canvas.line if canvas.height < 100 else canvas.line * 3 // 2
            area = Rect(0, top, canvas.width, canvas.height - top)
        self.status = Rect(0, 0, canvas.width, area.top)
        fit = min(area.width / size[0], area.height / size[1])
        self.cell = max(1, int(fit))
        # Under one pixel it is a fraction, so that a board such as (800, 600) fits a small screen too.
        self._pitch = int(fit) or fit
        self.board = Rect(0, 0, round(self._pitch * size[0]), round(self._pitch * size[1]))
        self.board.center = area.center

    def centre(self, at: Point) -> tuple[int, int]:
        """The pixel at the middle of a cell, or of a place between cells."""
        cell, board, half = self._pitch, self.board, self.cell // 2
        return board.x + (at[0] * cell).__round__() + half, board.y + (at[1] * cell).__round__() + half

    def area(self, at: Point, size: float | Point = 1) -> Rect:
        """The pixels of a cell, or of a box of `size` cells with the same middle."""
        cell = self._pitch
        width, height = (size, size) if isinstance(size, int | float) else size
        left, top = round((at[0] - (width - 1) / 2) * cell), round((at[1] - (height - 1) / 2) * cell)
        pixels = max(1, round(width * cell)), max(1, round(height * cell))
        return Rect((self.board.x + left, self.board.y + top), pixels)


def status_line(
    canvas: Canvas,
    area: Rect,
    entries: Sequence[Entry],
    colour: Colour = "white",
    rim: Colour | None = None,
) -> None:
    """Spreads entries, each a picture and its figure, from the left of the area to its right."""
    ink = ink_of(colour)
    clusters = tuple([(ink, (entry,)) for entry in _checked(entries)])
    canvas.group(_spread, canvas, tuple(area), clusters, rim and ink_of(rim))


def versus_line(
    canvas: Canvas,
    area: Rect,
    first: Sequence[Entry],
    second: Sequence[Entry],
    middle: Sequence[Entry] = (),
    colours: Sequence[Colour] = ("white", "white"),
    rim: Colour | None = None,
) -> None:
    """A status line for two: the first player's entries from the left, and the second's from the right."""
    clusters = (
        (ink_of(colours[0]), _checked(first)),
        (ink_of("white"), _checked(middle)),
        (ink_of(colours[1]), _checked(second)[::-1]),
    )
    canvas.group(_spread, canvas, tuple(area), clusters, rim and ink_of(rim))


def _checked(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    try:
        return tuple([(sprite, words) for sprite, words in entries])
    except (TypeError, ValueError):
        raise UsageError(NO_ENTRIES) from None


def _spread(
    canvas: Canvas,
    place: tuple[int, ...],
    clusters: tuple[tuple[Ink, tuple[Entry, ...]], ...],
    rim: Colour | None,
) -> None:
    """The entries of a cluster stay together, and the spare room goes between clusters."""
    area = Rect(place)
    entries = [entry for _, cluster in clusters for entry in cluster]
    height = min(area.height, canvas.line if canvas.tiny else canvas.line * 5 // 4)
    while True:
        gap = max(2, height // 5)
        widths = {
            (sprite, words): canvas.text_width(words, height)
            + (canvas.picture(sprite, height).get_width() + gap if sprite else 0)
            for sprite, words in entries
        }
        margin = 1 if height <= PIXEL_LINE else height // 3
        spare = area.width - 2 * margin - sum(map(widths.__getitem__, entries))
        if spare >= gap * len(entries) or height <= PIXEL_LINE:
            break
        height = max(PIXEL_LINE, height * 9 // 10)
    joins = len(entries) - sum(bool(cluster) for _, cluster in clusters)
    near = max(1, min(height * 2 // 3, spare // (joins + 3)))
    far = (spare - near * joins) / max(1, len(clusters) - 1)
    x = float(area.x + margin)
    for ink, cluster in clusters:
        for index, (sprite, words) in enumerate(cluster):
            x += near if index else 0
            left = (
                canvas.sprite(sprite, x, area.centery, height, anchor="midleft").right + gap if sprite else x
            )
            canvas.text(words, left, area.centery, height, ink, anchor="midleft", rim=rim)
            x += widths[sprite, words]
        x += far


def plate(canvas: Canvas, words: Words, y: float, height: int, colour: Colour, ground: Colour) -> None:
    """One line on a plate with an edge, in the middle, as near to `y` as the screen allows."""
    area = Rect(0, 0, min(canvas.width, canvas.text_width(words, height) + height), height * 5 // 4 + 2)
    area.center = (canvas.width // 2, round(y))
    area.clamp_ip(canvas.rect)
    ink = "white" if canvas.mono else colour
    canvas.box(area, "black" if canvas.mono else ground, radius=height // 3)
    canvas.box(area, ink, radius=height // 3, line=max(1, height // 16))
    canvas.text(words, *area.center, height, ink, width=area.width - 4)
