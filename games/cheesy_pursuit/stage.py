"""Where everything goes on a canvas, and the pictures of the cast at that size."""

from typing import NamedTuple

from pygame import RLEACCEL, Rect, Surface

from cheesy_pursuit.tuning import SIZE
from maquinita.kit import Point, Sprite
from maquinita.kit.drawing import Canvas

ONE_BIT_CELL = (24, 17)  # wider than high, like a cat: the board then fills 128x64


class Cutout(NamedTuple):
    """A sprite without its clear margins, which would be repainted whenever it moves."""

    picture: Surface
    area: Rect  # from the sprite's centre


class Stage:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        width, height = canvas.size
        self.status = Rect(0, 0, width, canvas.line if height < 100 else canvas.line * 3 // 2)
        room = height - self.status.height
        if canvas.mono:
            scale = max(1, min(width // 128, height // 64))
            self.cell = (ONE_BIT_CELL[0] * scale, (ONE_BIT_CELL[1] + (room > 100 * scale) * 3) * scale)
            rim = (4 * scale, (4 if room > 100 * scale else 2) * scale)
        else:
            across, down = (0.7, 1.1) if canvas.large else (0.4, 0.7)  # cells left for the frame and table
            side = int(min(width / (SIZE[0] + across), room / (SIZE[1] + down)))
            self.cell = (side, side)
            rim = (min(side * 3 // 10, (width - side * SIZE[0]) // 2),) * 2
        self.unit = self.cell[1]
        self.board = Rect(0, 0, self.cell[0] * SIZE[0], self.cell[1] * SIZE[1])
        spare = room - self.board.height - 2 * rim[1]
        self.board.midtop = (width // 2, self.status.bottom + rim[1] + round(spare * 0.56))
        self.frame = self.board.inflate(2 * rim[0], 2 * rim[1])
        self._cutouts: dict[tuple[Sprite, float, bool, int], Cutout] = {}

    def centre(self, at: Point) -> tuple[int, int]:
        across, down = self.cell
        x, y = round(at[0] * across) + across // 2, round(at[1] * down) + down // 2
        return self.board.x + x, self.board.y + y

    def cutout(self, sprite: Sprite, cells: float = 1, *, flip: bool = False, turn: int = 0) -> Cutout:
        """Kept for the whole play: the canvas would drop a pose that rests, and remake it in mid-game."""
        key = (sprite, cells, flip, turn)
        if key not in self._cutouts:
            size = (round(self.cell[0] * cells), round(self.cell[1] * cells))
            whole = self.canvas.picture(sprite, size, flip=flip, turn=turn)
            inked = whole.get_bounding_rect()
            picture = whole.subsurface(inked).copy()
            picture.set_alpha(255, RLEACCEL)  # large sprites then blit in half the time
            self._cutouts[key] = Cutout(picture, inked.move(-(whole.width // 2), -(whole.height // 2)))
        return self._cutouts[key]

    def put(self, sprite: Sprite, at: Point, cells: float = 1, *, flip: bool = False, turn: int = 0) -> None:
        picture, area = self.cutout(sprite, cells, flip=flip, turn=turn)
        self.canvas.put(picture, *area.move(self.centre(at)).topleft)
