"""Where the sky, the board and the sea floor lie on a canvas, and the figures at the board's size."""

import pygame
from pygame import Rect, Surface

from maquinita.kit import Point, Sprite
from maquinita.kit.drawing import Canvas, Layout
from yellow_submarine.tuning import SIZE

FIGURE_CELLS = 1.4  # a figure's box; its body is about one cell
PIXEL_CELL = 6  # the cell that the pixel drawings were made for
NATIVE = 1  # in a box too small for any, a sprite gives its smallest pixel drawing, never enlarged
SMALLEST_SMOOTH_CELL = 8
SMALLEST_SVG_PX = 10  # below this the canvas would take the pixel drawing
SKY_SHARE = 0.52  # of the height that the board leaves over


class Stage:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.layout = layout = Layout(canvas, SIZE)
        self.cell, self.board, self.status = layout.cell, layout.board, layout.status
        spare = canvas.height - self.status.bottom - self.board.height
        self.board.top = self.status.bottom + round(spare * SKY_SHARE)
        self.waterline = max(self.status.bottom, self.board.top - max(2, self.cell // 5))
        self.sky = Rect(0, self.status.bottom, canvas.width, self.waterline - self.status.bottom)
        self.floor = Rect(0, self.board.bottom, canvas.width, canvas.height - self.board.bottom)
        self.pixelated = canvas.mono or self.cell < SMALLEST_SMOOTH_CELL
        # The canvas lets go of pictures that it has not drawn lately; these must be ready at any tick.
        self._figures: dict[tuple[Sprite, float, bool, int], Surface] = {}

    def figure(
        self, sprite: Sprite, cells: float = FIGURE_CELLS, flip: bool = False, turn: int = 0
    ) -> Surface:
        key = (sprite, cells, flip, turn)
        if key not in self._figures:
            self._figures[key] = self._make(sprite, cells, flip, turn)
        return self._figures[key]

    def _make(self, sprite: Sprite, cells: float, flip: bool, turn: int) -> Surface:
        if not self.pixelated:
            size = round(self.cell * cells)
            smooth = Sprite(sprite.svg) if size < SMALLEST_SVG_PX else sprite  # to match the rest
            return self.canvas.picture(smooth, size, flip=flip, turn=turn)
        if not self.canvas.mono:
            # On blue water a black halo only clogs the outline.
            sprite = Sprite(tiny=sprite.tiny or sprite.mono, palette=sprite.palette)
        picture = self.canvas.picture(sprite, NATIVE, flip=flip, turn=turn)
        return pygame.transform.scale_by(picture, max(1, self.cell // PIXEL_CELL))

    def put(self, picture: Surface, at: Point) -> None:
        x, y = self.layout.centre(at)
        self.canvas.put(picture, x, y, "center")
