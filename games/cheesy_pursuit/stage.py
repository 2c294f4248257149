"""Where everything goes on a canvas, and the pictures of the cast at that size."""

from pygame import RLEACCEL, Rect, Surface

from cheesy_pursuit.tuning import SIZE
from maquinita.kit import Point, Sprite
from maquinita.kit.drawing import Canvas

ONE_BIT_CELL = (24, 17)  # wider than high, like a cat: the board then fills 128x64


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
        self._pictures: dict[tuple[Sprite, float, bool, int], Surface] = {}

    def centre(self, at: Point) -> tuple[int, int]:
        across, down = self.cell
        return self.board.x + round(at[0] * across) + across // 2, self.board.y + round(
            at[1] * down
        ) + down // 2

    def picture(self, sprite: Sprite, cells: float = 1, *, flip: bool = False, turn: int = 0) -> Surface:
        """Kept for the whole play: the canvas would drop a pose that rests, and remake it in mid-game."""
        key = (sprite, cells, flip, turn)
        picture = self._pictures.get(key)
        if picture is None:
            size = (round(self.cell[0] * cells), round(self.cell[1] * cells))
            picture = self._pictures[key] = self.canvas.picture(sprite, size, flip=flip, turn=turn).copy()
            picture.set_alpha(255, RLEACCEL)  # large sprites then blit in half the time
        return picture

    def put(self, sprite: Sprite, at: Point, cells: float = 1, *, flip: bool = False, turn: int = 0) -> None:
        self.canvas.put(self.picture(sprite, cells, flip=flip, turn=turn), *self.centre(at), "center")
