"""Where the sky, the board and the sea floor lie on a canvas, and the figures at the board's size."""

import pygame
from pygame import Rect, Surface

from maquinita.kit import Point, Sprite
from maquinita.kit.drawing import Canvas, Layout
from yellow_submarine.tuning import SIZE

FIGURE_CELLS = 1.4  # a figure's box; its body is about one cell
PIXEL_CELL = 6  # the cell that the pixel drawings were made for
PIXEL_BOX = 9
SMALLEST_SMOOTH_CELL = 8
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
            size = PIXEL_BOX if self.pixelated else round(self.cell * cells)
            picture = self.canvas.picture(sprite, size, flip=flip, turn=turn)
            if self.pixelated and self.cell >= 2 * PIXEL_CELL:
                picture = pygame.transform.scale_by(picture, self.cell // PIXEL_CELL)
            self._figures[key] = picture
        return self._figures[key]

    def put(self, picture: Surface, at: Point) -> None:
        x, y = self.layout.centre(at)
        self.canvas.put(picture, x, y, "center")
