"""The still background: a chequered cutting board in its frame, on a kitchen table."""

from collections.abc import Sequence
from random import Random

import pygame
from pygame import Color, Rect, Surface

from cheesy_pursuit.art import props
from cheesy_pursuit.art.shapes import INK
from cheesy_pursuit.stage import Stage
from cheesy_pursuit.tuning import CELLS, SIZE
from maquinita.kit import Sprite

BAR = "#33201c"
WOODS = ("#8f5a34", "#7d4c2b")
FRAME, FRAME_LIGHT, FRAME_DARK = "#e6b877", "#f8dba6", "#b98446"
CLOTH = ("#d8f0e8", "#a4d9cf", "#74bfb6")  # no stripe, one, and two crossing
TILE, GROUT = "#fdeecb", "#ecd3a2"


class Scenery:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._canvas = stage.canvas
        self._surface = surface = Surface(stage.canvas.size, 0, 32)
        if stage.canvas.mono:
            self._paint_one_bit()
        else:
            self._paint_table()
            self._paint_frame()
            self._paint_cells()
            surface.fill(BAR, stage.status)
        board, (width, height) = stage.board, surface.size
        around = (
            Rect(0, 0, width, board.top),
            Rect(0, board.bottom, width, height - board.bottom),
            Rect(0, board.top, board.left, board.height),
            Rect(board.right, board.top, width - board.right, board.height),
        )
        self._surround = [(surface.subsurface(area), area) for area in around if area]

    def draw(self) -> None:
        self._canvas.put(self._surface)

    def draw_frame(self) -> None:
        """All but the cells, again: what was drawn in between goes under the frame."""
        for picture, area in self._surround:
            self._canvas.put(picture, *area.topleft)

    def _paint_table(self) -> None:
        stage, surface = self._stage, self._surface
        width, height = surface.size
        check = max(4, stage.unit // 4)
        surface.fill(CLOTH[0])
        for x in range(0, width, 2 * check):
            surface.fill(CLOTH[1], (x, 0, check, check))
            surface.fill(CLOTH[2], (x, check, check, check))
            surface.fill(CLOTH[1], (x + check, check, check, check))
        strip = surface.subsurface((0, 0, width, 2 * check)).copy()
        for y in range(2 * check, height, 2 * check):
            surface.blit(strip, (0, y))
        above = Rect(0, stage.status.bottom, width, stage.frame.top - stage.status.bottom)
        if above.height > stage.unit * 0.6:
            self._paint_wall(above)
        below = Rect(0, stage.frame.bottom, width, height - stage.frame.bottom)
        if below.height > stage.unit * 0.6:
            self._lay_out(props.LYING, below, 4, 1)
        beside = Rect(0, stage.frame.top, stage.frame.left, stage.frame.height)
        if beside.width > stage.unit * 0.5:
            self._lay_out(props.LYING[:2], beside, 1, 2)
            self._lay_out(props.LYING[2:], beside.move(stage.frame.right, 0), 1, 2)

    def _paint_wall(self, above: Rect) -> None:
        surface, unit = self._surface, self._stage.unit
        wall = Rect(above.topleft, (above.width, above.height - unit * 3 // 10))
        tile, joint = max(6, unit // 2), max(1, unit // 40)
        surface.fill(GROUT, wall)
        for row, bottom in enumerate(range(wall.bottom, wall.top, -tile)):
            for x in range(-tile * (row % 2), wall.width, 2 * tile):
                surface.fill(TILE, Rect(x, bottom - tile, 2 * tile - joint, tile - joint).clip(wall))
        surface.fill("#4f948e", (0, wall.bottom, wall.width, joint))
        size = min(above.height * 17 // 20, unit, wall.width // 5)
        if (free := wall.height - size) > unit:
            window = self._canvas.picture(props.WINDOW, (wall.width, free))
            surface.blit(window, window.get_rect(midtop=(wall.centerx, wall.top + unit // 8)))
        self._stand(wall.bottom + unit // 6, size)

    def _stand(self, floor: int, size: int) -> None:
        for index, prop in enumerate(props.STANDING):
            picture = self._canvas.picture(prop, size)
            x = self._surface.width * (2 * index + 1) // (2 * len(props.STANDING))
            self._surface.blit(picture, picture.get_rect(midbottom=(x, floor)))

    def _lay_out(self, things: Sequence[Sprite], area: Rect, columns: int, rows: int) -> None:
        across, down = area.width / columns, area.height / rows
        size = int(min(across * 0.92, down * 0.85, self._stage.unit * 1.2))
        stagger = (down - size) / 5 if rows == 1 else 0
        for index, prop in enumerate(things):
            x = area.x + (index % columns + 0.5) * across
            y = area.y + (index // columns + 0.5) * down + stagger * (-1) ** index
            picture = self._canvas.picture(prop, size)
            self._surface.blit(picture, picture.get_rect(center=(round(x), round(y))))

    def _paint_frame(self) -> None:
        stage, surface = self._stage, self._surface
        frame, rim = stage.frame, stage.board.x - stage.frame.x
        edge = max(1, stage.unit // 45)
        pygame.draw.rect(surface, "#4f948e", frame.move(0, max(1, rim // 4)), 0, rim)
        pygame.draw.rect(surface, INK, frame, 0, rim)
        face = frame.inflate(-2 * edge, -2 * edge)
        pygame.draw.rect(surface, FRAME_DARK, face, 0, rim - edge)
        face.height -= 2 * edge
        pygame.draw.rect(surface, FRAME_LIGHT, face, 0, rim - edge)
        pygame.draw.rect(
            surface, FRAME, (face.x, face.y + edge, face.width, face.height - edge), 0, rim - edge
        )
        if rim >= 12:
            ring = stage.board.inflate(rim, rim)
            for corner in (ring.topleft, ring.topright, ring.bottomleft, ring.bottomright):
                pygame.draw.aacircle(surface, FRAME_DARK, corner, rim // 6)
                pygame.draw.aacircle(surface, FRAME_LIGHT, corner, rim // 12)
        surface.fill(INK, stage.board.inflate(2 * edge, 2 * edge))

    def _paint_cells(self) -> None:
        surface, board, unit = self._surface, self._stage.board, self._stage.unit
        chance = Random(0)
        for column, row in CELLS:
            cell = Rect(board.x + column * unit, board.y + row * unit, unit, unit)
            wood = Color(WOODS[(column + row) % 2])
            surface.fill(wood, cell)
            for streak in range(6 if unit > 30 else 0):
                start, aside = int(chance.uniform(0.04, 0.45) * unit), (2 * streak + 1) * unit // 12
                length, thickness = int(chance.uniform(0.2, 0.5) * unit), max(1, unit // 60)
                grain = Rect(start, aside, length, thickness)
                if (column + row) % 2:
                    grain = Rect(aside, start, thickness, length)
                surface.fill(wood.lerp("black" if streak % 2 else "white", 0.06), grain.move(cell.topleft))
        shade = (board.x, board.y, board.width, max(1, unit // 16))
        surface.fill((190, 180, 180), shade, pygame.BLEND_RGB_MULT)

    def _paint_one_bit(self) -> None:
        stage, surface = self._stage, self._surface
        board, frame = stage.board, stage.frame
        pygame.draw.rect(surface, "white", board.inflate(2, 2), 1)
        for y in range(board.top + 1, board.bottom, 3):
            for x in (frame.left, board.right + 2):
                surface.fill("white", (x, y, 2, 1))
        for column in range(1, SIZE[0]):
            for row in range(1, SIZE[1]):
                surface.set_at((board.x + column * stage.cell[0], board.y + row * stage.cell[1]), "white")
        if frame.top - stage.status.bottom < 20:
            return
        for x in range(board.left + 1, board.right, 3):
            for y in (frame.top, board.bottom + 2):
                surface.fill("white", (x, y, 1, 2))
        shelf = frame.top - 6
        surface.fill("white", (0, shelf, surface.width, 1))
        self._stand(shelf - 1, 19)
        for x in range(0, surface.width, 4):
            surface.fill("white", (x, surface.height - 4 + x % 8 // 2, 4, 2))
