"""The still background: sky, water, cliffs, rocks and the sea floor."""

import math
from random import Random

import pygame
from pygame import Color, Rect, Surface

from maquinita.kit import Sprite
from yellow_submarine.art import landscape, props
from yellow_submarine.sea import CELLS
from yellow_submarine.stage import NATIVE, Stage
from yellow_submarine.tuning import ROCKS

HIGH_SKY, LOW_SKY = Color("#2f8fe6"), Color("#c4ecff")
SHALLOWS, DEEPS = Color("#1fa9d6"), Color("#1668b8")
SAND = "#f0cf8a"
STRATA = ("#dcb06c", "#bd8a52", "#96673f", "#74492f")
BURIED = (landscape.ANCHOR, landscape.FOSSIL_FISH, landscape.JAR, landscape.AMMONITE)


def paint_background(stage: Stage, sand_height: int) -> Surface:
    """Nothing is buried in the top `sand_height` pixels of the floor, where the gauge lies."""
    painter = _Painter(stage)
    if stage.canvas.mono:
        painter.outlines()
    else:
        painter.sky()
    painter.horizon()
    if not stage.canvas.mono:
        painter.water()
        painter.cliffs()
        painter.floor(sand_height)
    painter.buried(sand_height)
    painter.rocks()
    return painter.surface


class _Painter:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.canvas = stage.canvas
        self.width, self.height = stage.canvas.size
        self.surface = Surface(stage.canvas.size, 0, 32)
        self.scatter = Random(1)

    def outlines(self) -> None:
        """One bit: a line of waves, and sand as dots."""
        stage = self.stage
        roomy = stage.sky.height > 0
        for x in range(self.width):
            if roomy:
                self.surface.set_at((x, stage.waterline - (x % 8 in (3, 4))), "white")
            elif x % 6 < 2:
                self.surface.set_at((x, stage.waterline), "white")
            if stage.floor.height > 1 or x % 3 == 0:
                self.surface.set_at((x, min(stage.floor.top, self.height - 1)), "white")
        for y in range(self.height - 3, stage.floor.top + 2 * self.canvas.line, -5):
            for x in range(self.scatter.randrange(9), self.width, 13):
                self.surface.set_at((x, y + self.scatter.randrange(3)), "white")

    def sky(self) -> None:
        bottom = self.stage.waterline + self.stage.cell // 4 + 1
        for y in range(0, bottom, 2):
            self.surface.fill(HIGH_SKY.lerp(LOW_SKY, (y / bottom) ** 1.4), (0, y, self.width, 2))

    def horizon(self) -> None:
        sky = self.stage.sky
        if sky.height < 14:
            return
        tall = min(sky.height - 2, self.width // 4)
        roomy = sky.height > tall * 1.5
        small = min(tall * 5 // 6, self.width // 8)
        self._stamp(landscape.SUN, 0.2, sky.top + sky.height * (0.4 if roomy else 0.8), tall * 3 // 4)
        for across, down in (
            ((0.62, 0.25), (0.88, 0.48), (0.1, 0.62)) if roomy else ((0.48, 0.5), (0.92, 0.4))
        ):
            bottom = sky.top + max(sky.height * down, small * 2 // 3)
            self._stamp(landscape.CLOUD, across, bottom, small * 2 // 3, wide=True)
        for across, down in ((0.42, 0.55), (0.5, 0.6)) if roomy else ((0.58, 0.62),):
            self._stamp(landscape.GULL, across, sky.top + sky.height * down, max(4, small // 5), wide=True)
        afloat = sky.bottom + (0 if self.canvas.mono else 1 - self.stage.cell // 14)
        self._stamp(landscape.ISLAND, 0.74, afloat, tall, wide=True)
        self._stamp(landscape.BOAT, 0.34, afloat, small)

    def water(self) -> None:
        stage, cell = self.stage, self.stage.cell
        top, depth = stage.waterline, stage.floor.top - stage.waterline
        ripple = max(1, cell // 14)
        for y in range(ripple, depth, 2):
            colour = SHALLOWS.lerp(DEEPS, y / depth)
            self.surface.fill(colour, (0, top + y, self.width, 2))
            if (light := 0.09 - 0.12 * y / depth) > 0:
                ray = colour.lerp("white", light)
                for start, wide in ((0.13, 0.9), (0.25, 0.4), (0.42, 1.2), (0.63, 0.5), (0.76, 1)):
                    self.surface.fill(ray, (self.width * start + y * 0.3, top + y, cell * wide + y * 0.15, 2))
        self._ridge(stage.floor.top - cell * 1.9, cell * 0.7, cell * 1.3, "#176bb6", stage.floor.top)
        self._ridge(stage.floor.top - cell * 0.8, cell * 0.4, cell * 0.8, "#135fa9", stage.floor.top)
        if self.canvas.large:
            self._mark_cells()
        crest = [(x, top + ripple * math.sin(x * 5 / cell)) for x in range(0, self.width + 4, 2)]
        pygame.draw.polygon(self.surface, SHALLOWS, [*crest, (self.width, top + ripple), (0, top + ripple)])
        pygame.draw.lines(self.surface, "#eafcff", False, crest, max(1, cell // 12))

    def _mark_cells(self) -> None:
        """A faint dot in each cell, by which to line up with the coin."""
        size = max(1, self.stage.cell // 16)
        for cell in CELLS:
            x, y = self.stage.layout.centre(cell)
            self.surface.fill((12, 16, 14), (x - size // 2, y - size // 2, size, size), pygame.BLEND_RGB_ADD)

    def cliffs(self) -> None:
        stage, cell = self.stage, self.stage.cell
        for edge, wall, inward in ((0, stage.board.left, 1), (self.width, stage.board.right, -1)):
            for reach, colour in ((0.3, "#1a62a0"), (0.1, "#54485c")):
                face = [
                    (wall + inward * cell * self.scatter.uniform(reach - 0.15, reach), y)
                    for y in range(stage.board.top + cell, stage.floor.top + cell // 2, max(2, cell // 2))
                ]
                corners = [(edge, stage.waterline + cell // 3), *face, (edge, stage.floor.top)]
                pygame.draw.polygon(self.surface, colour, corners)

    def floor(self, sand_height: int) -> None:
        floor, cell = self.stage.floor, self.stage.cell
        self._ridge(floor.top - cell * 0.12, cell * 0.05, cell * 0.7, "#fbe6b0", floor.top + cell)
        self._ridge(floor.top + cell * 0.06, cell * 0.05, cell * 0.6, SAND, self.height)
        deep = floor.height - sand_height
        for index, colour in enumerate(STRATA if deep > cell else ()):
            top = floor.top + sand_height + deep * index / len(STRATA)
            self._ridge(top + cell * 0.2, min(cell * 0.25, deep / 16), cell * 1.1, colour, self.height)
        grain = max(1, cell // 14)
        for _ in range(min(260, floor.width * floor.height // (cell * cell) * 3)):
            x, y = self.scatter.randrange(self.width), self.scatter.randrange(floor.top, self.height)
            self.surface.fill((22, 24, 22), (x, y, grain * 2, grain), pygame.BLEND_RGB_SUB)

    def buried(self, sand_height: int) -> None:
        floor = self.stage.floor
        deep = Rect(0, floor.top + sand_height, self.width, floor.height - sand_height)
        size = min(deep.height * 3 // 4, self.width // 7)
        if size >= 10:
            for sprite, across, down in zip(
                BURIED, (0.12, 0.38, 0.66, 0.88), (0.3, 0.8, 0.2, 0.65), strict=True
            ):
                bottom = deep.top + size + (deep.height - size) * down
                self._stamp(sprite, across, bottom, size, wide=sprite is landscape.FOSSIL_FISH)
        if self.canvas.large and floor.height > self.stage.cell // 2 and self.width > 22 * self.canvas.line:
            size = self.stage.cell * 3 // 5
            for sprite, across in ((landscape.STARFISH, 0.04), (landscape.SHELL, 0.96)):
                self._stamp(sprite, across, floor.top + size * 1.15, size)

    def rocks(self) -> None:
        for index, cell in enumerate(ROCKS):
            side = 0 if self.stage.pixelated else {0: -90, 20: 90}.get(cell[0], 0)  # it grows from its cliff
            picture = self.stage.figure(props.ROCK, flip=index % 2 == 1, turn=side)
            middle = self.stage.layout.centre((cell[0] + side / 90 * 0.12, cell[1]))
            self.surface.blit(picture, picture.get_rect(center=middle))

    def _ridge(self, top: float, swell: float, length: float, colour: str, bottom: int) -> None:
        shift = self.scatter.uniform(0, math.tau)
        crest = [
            (x, top + swell * (math.sin(x / length + shift) + 0.5 * math.sin(x / length * 0.37 + shift)))
            for x in range(0, self.width + 8, max(2, self.stage.cell // 8))
        ]
        pygame.draw.polygon(self.surface, colour, [*crest, (self.width, bottom), (0, bottom)])

    def _stamp(self, sprite: Sprite, across: float, bottom: float, height: int, wide: bool = False) -> None:
        height = NATIVE if self.canvas.mono else height
        picture = self.canvas.picture(sprite, (height * 2 if wide else height, height))
        self.surface.blit(picture, picture.get_rect(midbottom=(round(self.width * across), round(bottom))))
