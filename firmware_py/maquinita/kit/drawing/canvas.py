"""Where views and scenes draw. They draw everything in each frame; only what changed is repainted."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, TypeVarTuple

import pygame
from pygame import Color, Rect, Surface

from maquinita.errors import UsageError
from maquinita.kit.art import NOT_A_SPRITE, Sprite
from maquinita.kit.buttons import Button
from maquinita.kit.drawing import lettering, raster, shapes
from maquinita.kit.drawing.frame import Frame, Paint, Written
from maquinita.kit.drawing.raster import Cutout
from maquinita.kit.drawing.shapes import Colour, Size, ink_of
from maquinita.kit.grid import Point
from maquinita.words import Text, translate

if TYPE_CHECKING:
    from pygame.typing import RectLike

Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "centre", "midright", "bottomleft", "midbottom",
    "bottomright",
]  # fmt: skip
Words = Text | str | float
Values = TypeVarTuple("Values")

SMALLEST_LARGE_PX = 400
SHADE_STRIP_PX = 32
LARGEST_SPRITE_PX = 4096
FAR_PX = 2**24  # nothing is drawn beyond this: SDL's sums of places overflow at 2**31, and it crashes

NO_ANCHOR = Text(
    "There is no anchor {given}. Write one of: {valid}.",
    "No existe el anchor {given}. Escribe uno de: {valid}.",
)
TOO_LARGE = Text(
    "A sprite's size is in pixels, up to {most}, and this one is {size}.",
    "El tamaño de un sprite va en píxeles, hasta {most}, y este es {size}.",
)
NOT_A_SURFACE = Text(
    "canvas.put takes a pygame Surface. Draw a sprite with canvas.sprite(SHIP, x, y, size).",
    "canvas.put recibe una Surface de pygame. Dibuja un sprite con canvas.sprite(NAVE, x, y, tamaño).",
)


class _Anchors(dict[str, tuple[int, int]]):
    def __missing__(self, anchor: object) -> tuple[int, int]:
        raise UsageError(NO_ANCHOR.format(given=repr(anchor)[:40], valid=", ".join(self)))


# How many halves of a picture lie to the left of each, and above it.
ANCHORS = _Anchors(
    topleft=(0, 0), midtop=(1, 0), topright=(2, 0),
    midleft=(0, 1), center=(1, 1), centre=(1, 1), midright=(2, 1),
    bottomleft=(0, 2), midbottom=(1, 2), bottomright=(2, 2),
)  # fmt: skip


class Canvas:
    def __init__(self, size: Size, depth: int = 24, *, language: str = "en", bus_bound: bool = False) -> None:
        self.size = size
        self.width, self.height = size
        self.mono = depth == 1
        self.large = not self.mono and min(size) >= SMALLEST_LARGE_PX
        self.bus_bound = bus_bound  # each changed pixel costs time: keep the background still
        self.language = language
        self.calm = False  # the player asked for less flashing
        # The buttons that this build has, and their names.
        self.labels: Mapping[Button, str] = {button: button.name for button in Button}
        self.tiny = self.mono or min(size) < 200  # there is room only for the pixel font
        # A comfortable height for a line of text.
        self.line = lettering.PIXEL_LINE if self.tiny else max(18, min(size) // 17)
        self._frame = Frame(size)

    @property
    def rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def group(self, draw: Callable[[*Values], object], *values: *Values) -> None:
        """Calls `draw(*values)`, or repeats its drawings if the last frame had the same call.

        So what it draws must follow from the values alone, and they must be hashable.
        """
        frame, call, settings = self._frame, (draw, values), (self.language, self.calm, self.labels)
        items, group = frame.items, frame.last_groups.get(call)
        if group is not None and group[0] == settings:
            items += group[1]
            frame.writing += group[2]
        else:
            first_item, first_text = len(items), len(frame.writing)
            draw(*values)
            group = settings, items[first_item:], frame.writing[first_text:]
        frame.groups[call] = group

    # Pictures

    def sprite(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        size: float | Size,
        *,
        flip: bool = False,
        turn: int = 0,
        anchor: Anchor = "center",
    ) -> Rect:
        frame = self._frame
        cutout: Cutout | None = frame.cache.recent.get((Cutout, sprite, size, flip, turn))
        if cutout is None:
            cutout = self._cutout(sprite, size, flip, turn)
        x, y = x.__round__(), y.__round__()  # half the cost of round(), in the call that views make most
        if anchor != "center":
            (across, down), whole = ANCHORS[anchor], cutout.whole
            x, y = x - whole.x - whole.w * across // 2, y - whole.y - whole.h * down // 2
        left, top, width, height = cutout.area
        if -FAR_PX < x < FAR_PX and -FAR_PX < y < FAR_PX:
            frame.items.append((cutout, (x + left, y + top, width, height)))
        return cutout.whole.move(x, y)

    def prepare(self, sprite: Sprite, size: float | Size, *, flip: bool = False, turn: int = 0) -> None:
        """Makes what `sprite` will need, and keeps it as long as the view. Call it in a view's __init__."""
        self._frame.prepare(self._cutout(sprite, size, flip, turn))

    def picture(self, sprite: Sprite, size: float | Size, *, flip: bool = False, turn: int = 0) -> Surface:
        """The sprite as large as fits the size, mirrored if `flip`, then turned by degrees anticlockwise."""

        def make() -> Surface:
            if not isinstance(sprite, Sprite):
                raise UsageError(NOT_A_SPRITE.format(given=repr(sprite)[:40]))
            if not (flip or turn):
                width, height = size if isinstance(size, tuple) else (size, size)
                if min(width, height) > LARGEST_SPRITE_PX:
                    raise UsageError(TOO_LARGE.format(size=size, most=LARGEST_SPRITE_PX))
                return raster.rasterise(sprite, (max(1, round(width)), max(1, round(height))), self.mono)
            picture = pygame.transform.flip(self.picture(sprite, size), flip, False)
            if turn % 90 and not self.mono:
                return pygame.transform.rotozoom(picture, turn, 1)
            return pygame.transform.rotate(picture, turn)

        return self._frame.cache.get((sprite, size, flip, turn), make)

    def _cutout(self, sprite: Sprite, size: float | Size, flip: bool, turn: int) -> Cutout:
        return self._frame.cache.get(
            (Cutout, sprite, size, flip, turn),
            lambda: Cutout(self.picture(sprite, size, flip=flip, turn=turn)),
        )

    def keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A picture of your own, made once and kept under `key` for this play, while it is in use."""
        return self._frame.cache.get((self._frame.owner, key), make)

    def put(self, picture: Surface, x: float = 0, y: float = 0, anchor: Anchor = "topleft") -> Rect:
        """Draws a picture. Pictures are told apart by identity, so never change one that was put."""
        if not isinstance(picture, Surface):
            raise UsageError(NOT_A_SURFACE)
        width, height = picture.get_size()
        across, down = ANCHORS[anchor]
        area = round(x) - width * across // 2, round(y) - height * down // 2, width, height
        if -FAR_PX < x < FAR_PX and -FAR_PX < y < FAR_PX:
            self._frame.items.append((picture, area))
        return Rect(area)

    # Shapes

    def fill(self, colour: Colour) -> None:
        """The background; black in one bit."""
        self.box((0, 0, self.width, self.height), "black" if self.mono else colour)

    def box(self, area: RectLike, colour: Colour, *, radius: float = 0, line: float = 0) -> None:
        """A rectangle; only its edge if `line` is not 0. A colour may be see-through: "#00000080"."""
        x, y, width, height = Rect(area)
        if 0 < width < FAR_PX and 0 < height < FAR_PX and -FAR_PX < x < FAR_PX and -FAR_PX < y < FAR_PX:
            paint = self._box_paint((width, height), colour, radius, line)
            self._frame.items.append((paint, (x, y, width, height)))

    def disc(self, x: float, y: float, diameter: float, colour: Colour, *, line: float = 0) -> None:
        self.discs([(x, y)], diameter, colour, line=line)

    def discs(self, centres: Iterable[Point], diameter: float, colour: Colour, *, line: float = 0) -> None:
        """Many equal discs, far quicker than one by one."""
        size = int(diameter)
        if 0 < size < FAR_PX:
            half = size // 2
            paint = self._box_paint((size, size), colour, half if size > 2 else 0, line)
            right, bottom = self.width + size, self.height + size
            self._frame.items += [
                (paint, (round(x) - half, round(y) - half, size, size))
                for x, y in centres
                if -size < x < right and -size < y < bottom
            ]

    def _box_paint(self, size: Size, colour: Colour, radius: float, line: float) -> Paint:
        ink = ink_of(colour, self.mono)
        if not (radius or line or ink[3] < 255):
            return ink[:3]
        return self._frame.cache.get(
            (size, ink, radius, line),
            lambda: shapes.rounded_box(size, Color(ink), round(radius), round(line), not self.mono),
        )

    def lines(self, points: Iterable[Point], colour: Colour, *, line: float = 1) -> None:
        """Straight lines from each point to the next, `line` pixels thick."""
        self._path(shapes.corners_of(points), colour, max(1, round(line)))

    def polygon(self, points: Iterable[Point], colour: Colour, *, line: float = 0) -> None:
        """The shape with these corners; only its edge if `line` is not 0."""
        corners = shapes.corners_of(points)
        self._path(corners + corners[:1], colour, round(line))

    def _path(self, corners: list[tuple[int, int]], colour: Colour, line: int) -> None:
        ink, area = ink_of(colour, self.mono), shapes.bounds(corners, line).clip(self.rect)
        if area:
            inside = tuple((x - area.x, y - area.y) for x, y in corners)
            picture = self._frame.cache.get(
                (area.size, inside, ink, line),
                lambda: shapes.path(area.size, inside, ink, line, not self.mono),
            )
            self.put(picture, area.x, area.y)

    def shade(self, colour: Colour) -> None:
        """A see-through colour over all that was drawn. In strips, which share one small picture."""
        for top in range(0, self.height, SHADE_STRIP_PX):
            self.box((0, top, self.width, SHADE_STRIP_PX), colour)
        self._frame.writing.clear()

    # Text

    def text(
        self,
        words: Words,
        x: float,
        y: float,
        height: int = 0,
        colour: Colour = "white",
        *,
        anchor: Anchor = "center",
        width: int = 0,
        rim: Colour | None = None,
    ) -> Rect:
        """One line, `height` px high (9 at least; default `self.line`), shrunk to fit `width` if need be."""
        text = self._translated(words)
        shown, height = lettering.fitted(text, height or self.line, width or self.width, self.mono)
        ink = ink_of(colour, self.mono)
        rim_ink = None if rim is None else ink_of(rim, self.mono)

        def make() -> Surface:
            picture = lettering.render(shown, height, Color(ink), self.mono)
            return raster.outlined(picture, rim_ink, max(1, height // 16)) if rim_ink else picture

        area = self.put(self._frame.cache.get((shown, height, ink, rim_ink), make), x, y, anchor)
        self._frame.writing.append(Written(text, area, shown == text))
        return area

    def paragraph(self, words: Words, area: RectLike, height: int = 0, colour: Colour = "white") -> None:
        """Lines wrapped and centred in the area, smaller if they would not fit."""
        text, height, area = self._translated(words), height or self.line, Rect(area)
        while True:
            lines = lettering.wrapped(text, height, area.width, self.mono)
            if len(lines) * height <= area.height or height <= lettering.PIXEL_LINE:
                break
            height = max(lettering.PIXEL_LINE, height * 9 // 10)
        room = max(1, int(area.height // height))
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :])) if len(lines) > room else lines
        top = area.centery - len(lines) * height // 2
        for index, line in enumerate(lines):
            y = top + index * height + height // 2
            self.text(line, area.centerx, y, height, colour, width=area.width)

    def text_width(self, words: Words, height: int = 0) -> int:
        return lettering.width_of(self._translated(words), height or self.line, self.mono)

    def _translated(self, words: Words) -> str:
        if isinstance(words, Text):
            return translate(words, self.language)
        return f"{words:.12g}" if isinstance(words, float) else str(words)  # 0.1 + 0.2 shows as 0.3
