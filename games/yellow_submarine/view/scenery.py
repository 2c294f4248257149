"""Where the sky, the board and the sea floor lie on a canvas, and the still picture of them."""

import math
from collections.abc import Iterable
from functools import cache
from random import Random

import pygame
from pygame import Color, Rect, Surface

from maquinita.kit import Cell, Direction, Point, Sprite, SvgSheet, inside
from maquinita.kit.drawing import Canvas, Layout
from yellow_submarine import art
from yellow_submarine.art.worlds import WORLDS
from yellow_submarine.rules import Dive

FIGURE_CELLS = 1.4  # a figure's box; its body is about one cell
NATIVE = 1  # in a box too small for any, a sprite gives its smallest pixel drawing, never enlarged
SMALLEST_SMOOTH_CELL = 8
SMALLEST_ENLARGED_CELL = 12  # pixel drawings are made for a cell of 6
SKY_SHARE = 0.52  # of the height that the board leaves over

SCENERY = SvgSheet("../art/worlds.svg")
# Each with its place, as shares of the floor's width and height.
BURIED = (("anchor", 0.12, 0.3), ("fossil-fish", 0.38, 0.8), ("jar", 0.66, 0.2), ("ammonite", 0.88, 0.65))
EARTH = "#50301f"
SAND_LAYERS = 4
SPECKS = 50
CURRENT_GLOW = (16, 34, 30)
UP, DOWN, LEFT, RIGHT = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT


@cache
def _in_colour(sprite: Sprite, pixelated: bool) -> Sprite:
    """One style for the whole board, whatever a figure's size. It has no halo, which water does not need."""
    if pixelated and (sprite.tiny or sprite.mono):
        return Sprite(tiny=sprite.tiny or sprite.mono, palette=sprite.palette)
    return Sprite(sprite.svg)


class SeaLayout(Layout):
    def __init__(self, canvas: Canvas, size: tuple[int, int]) -> None:
        super().__init__(canvas, size)
        self.canvas = canvas
        spare = canvas.height - self.status.bottom - self.board.height
        self.board.top = self.status.bottom + round(spare * SKY_SHARE)
        self.waterline = max(self.status.bottom, self.board.top - max(2, self.cell // 5))
        self.sky = Rect(0, self.status.bottom, canvas.width, self.waterline - self.status.bottom)
        self.floor = Rect(0, self.board.bottom, canvas.width, canvas.height - self.board.bottom)
        self.pixelated = canvas.mono or self.cell < SMALLEST_SMOOTH_CELL
        self.animated = not (canvas.bus_bound or self.pixelated)  # decoration may move
        self._first_centre = self.centre((0, 0))
        self._scale: float = self.cell
        if self.pixelated:  # a pixel drawing fills its box, and has no margin
            self._scale = self.cell / FIGURE_CELLS if self.cell >= SMALLEST_ENLARGED_CELL else 0

    def share(self, across: float, down: float) -> Point:
        """The place at these shares of the board's width and height."""
        return (self.board.width / self.cell - 1) * across, (self.board.height / self.cell - 1) * down

    def figure(self, sprite: Sprite, cells: float = FIGURE_CELLS) -> tuple[Sprite, float]:
        """The drawing for this board, and its size."""
        styled = sprite if self.canvas.mono else _in_colour(sprite, self.pixelated)
        return styled, self._scale * cells or NATIVE

    def prepare(
        self, sprites: Iterable[Sprite], cells: float = FIGURE_CELLS, flip: bool = False, turn: int = 0
    ) -> None:
        for sprite in sprites:
            self.canvas.prepare(*self.figure(sprite, cells), flip=flip, turn=turn)

    def put(
        self, sprite: Sprite, at: Point, cells: float = FIGURE_CELLS, flip: bool = False, turn: int = 0
    ) -> None:
        sprite, size = self.figure(sprite, cells)
        left, top = self._first_centre
        x, y = left + at[0] * self.cell, top + at[1] * self.cell
        self.canvas.sprite(sprite, x, y, size, flip=flip, turn=turn)


class Background:
    """Its `surface` has all that never changes. Nothing is buried in the top `sand_height` of the floor."""

    def __init__(self, layout: SeaLayout, play: Dive, sand_height: int) -> None:
        self.world = WORLDS[play.plan.world]
        self.board = play.board
        self.layout = layout
        self.canvas = layout.canvas
        self.width, self.height = layout.canvas.size
        self.surface = Surface(layout.canvas.size, 0, 32)
        self.random = Random(1)
        if self.canvas.mono:
            self.outlines()
            self.horizon()
        else:
            self.sky()
            self.horizon()
            self.water()
            self.cliffs()
            self.floor(sand_height)
        self.buried(sand_height)
        self.terrain(dark=play.plan.light_cells > 0)

    def outlines(self) -> None:
        """One bit: a line of waves, and sand as dots."""
        layout = self.layout
        roomy = layout.sky.height > 0
        for x in range(self.width):
            if roomy:
                self.surface.set_at((x, layout.waterline - (x % 8 in (3, 4))), "white")
            elif x % 6 < 2:
                self.surface.set_at((x, layout.waterline), "white")
            if layout.floor.height > 1 or x % 3 == 0:
                self.surface.set_at((x, min(layout.floor.top, self.height - 1)), "white")
        for y in range(self.height - 3, layout.floor.top + 2 * self.canvas.line, -5):
            for x in range(self.random.randrange(9), self.width, 13):
                self.surface.set_at((x, y + self.random.randrange(3)), "white")

    def sky(self) -> None:
        """Or in a deep world, the dark water above."""
        bottom = self.layout.waterline + self.layout.cell // 4 + 1
        shallows = Color(self.world.shallows)
        high, low = map(Color, self.world.sky or (shallows.lerp("black", 0.55), shallows.lerp("black", 0.3)))
        for y in range(0, bottom, 2):
            self.surface.fill(high.lerp(low, (y / bottom) ** 1.4), (0, y, self.width, 2))

    def horizon(self) -> None:
        sky = self.layout.sky
        if sky.height < 14 or not self.world.sky:
            return
        tall = min(sky.height - 2, self.width // 4)
        roomy = sky.height > tall * 1.5
        small = min(tall * 5 // 6, self.width // 8)
        self._landmark("sun", 0.2, sky.top + sky.height * (0.4 if roomy else 0.8), tall * 3 // 4)
        clouds = ((0.62, 0.25), (0.88, 0.48), (0.1, 0.62)) if roomy else ((0.48, 0.5), (0.92, 0.4))
        for across, down in clouds:
            bottom = sky.top + max(sky.height * down, small * 2 // 3)
            self._landmark("cloud", across, bottom, small * 2 // 3)
        for across, down in ((0.42, 0.55), (0.5, 0.6)) if roomy else ((0.58, 0.62),):
            self._landmark("gull", across, sky.top + sky.height * down, max(4, small // 5))
        surface_y = sky.bottom + (0 if self.canvas.mono else 1 - self.layout.cell // 14)
        self._landmark("island", 0.74, surface_y, tall)
        self._landmark("boat", 0.34, surface_y, small)

    def water(self) -> None:
        layout, cell = self.layout, self.layout.cell
        top, depth = layout.waterline, layout.floor.top - layout.waterline
        ripple, world = max(1, cell // 14), self.world
        shallows, deeps = Color(world.shallows), Color(world.deeps)
        for y in range(ripple, depth, 2):
            colour = shallows.lerp(deeps, y / depth)
            self.surface.fill(colour, (0, top + y, self.width, 2))
            if world.sky and (light := 0.09 - 0.12 * y / depth) > 0:
                ray = colour.lerp("white", light)
                for start, wide in ((0.13, 0.9), (0.25, 0.4), (0.42, 1.2), (0.63, 0.5), (0.76, 1)):
                    self.surface.fill(ray, (self.width * start + y * 0.3, top + y, cell * wide + y * 0.15, 2))
        floor = layout.floor.top
        self._ridge(floor - cell * 1.9, cell * 0.7, cell * 1.2, deeps.lerp("black", 0.02), floor)
        if world.far and not layout.pixelated:
            for index, (across, cells) in enumerate(((0.16, 5), (0.52, 3.6), (0.83, 6))):
                far = Sprite(SCENERY[world.far[index % len(world.far)]])
                self._paste(far, across, floor - cell * 0.3, round(cell * cells))
        for index in range(SPECKS if world.specks and not layout.pixelated else 0):
            x, y = self.random.randrange(self.width), self.random.randrange(top, floor)
            glow = deeps.lerp(world.specks[index % len(world.specks)], self.random.uniform(0.2, 0.55))
            pygame.draw.circle(self.surface, glow, (x, y), max(1, cell // self.random.randrange(16, 32)))
        self._ridge(floor - cell * 0.8, cell * 0.4, cell * 0.9, deeps.lerp("black", 0.1), floor)
        if self.canvas.large:
            self._mark_cells()
        crest = [(x, top + ripple * math.sin(x * 5 / cell)) for x in range(0, self.width + 4, 2)]
        pygame.draw.polygon(self.surface, shallows, [*crest, (self.width, top + ripple), (0, top + ripple)])
        foam = shallows.lerp("white", 0.9 if world.sky else 0.12)
        pygame.draw.lines(self.surface, foam, False, crest, max(1, cell // 12))

    def _mark_cells(self) -> None:
        """A faint dot in each cell, by which to line up with the coin."""
        size = max(1, self.layout.cell // 16)
        for cell in self.board.neighbours():
            x, y = self.layout.centre(cell)
            self.surface.fill((12, 16, 14), (x - size // 2, y - size // 2, size, size), pygame.BLEND_RGB_ADD)

    def cliffs(self) -> None:
        layout, cell = self.layout, self.layout.cell
        deeps = Color(self.world.deeps)
        for edge, wall, inward in ((0, layout.board.left, 1), (self.width, layout.board.right, -1)):
            for reach, colour in ((0.3, deeps.lerp("black", 0.12)), (0.1, deeps.lerp("#6a4040", 0.55))):
                face = [
                    (wall + inward * cell * self.random.uniform(reach - 0.15, reach), y)
                    for y in range(layout.board.top + cell, layout.floor.top + cell // 2, max(2, cell // 2))
                ]
                corners = [(edge, layout.waterline + cell // 3), *face, (edge, layout.floor.top)]
                pygame.draw.polygon(self.surface, colour, corners)

    def floor(self, sand_height: int) -> None:
        floor, cell, sand = self.layout.floor, self.layout.cell, Color(self.world.sand)
        light_sand = sand.lerp("white", 0.3)
        self._ridge(floor.top - cell * 0.12, cell * 0.05, cell * 0.7, light_sand, floor.top + cell)
        self._ridge(floor.top + cell * 0.06, cell * 0.05, cell * 0.6, sand, self.height)
        deep = floor.height - sand_height
        for index in range(SAND_LAYERS if deep > cell else 0):
            colour = sand.lerp(EARTH, (index + 1) / (SAND_LAYERS + 1))
            top = floor.top + sand_height + deep * index / SAND_LAYERS
            self._ridge(top + cell * 0.2, min(cell * 0.25, deep / 16), cell * 1.1, colour, self.height)
        grain = max(1, cell // 14)
        for _ in range(min(260, floor.width * floor.height // (cell * cell) * 3)):
            x, y = self.random.randrange(self.width), self.random.randrange(floor.top, self.height)
            self.surface.fill((22, 24, 22), (x, y, grain * 2, grain), pygame.BLEND_RGB_SUB)

    def buried(self, sand_height: int) -> None:
        floor = self.layout.floor
        deep = Rect(0, floor.top + sand_height, self.width, floor.height - sand_height)
        size = min(deep.height * 3 // 4, self.width // 7)
        if size >= 10:
            for name, across, down in BURIED:
                self._landmark(name, across, deep.top + size + (deep.height - size) * down, size)
        is_wide = self.canvas.large and self.width > 22 * self.canvas.line
        if is_wide and floor.height > self.layout.cell // 2 and self.world.sky:
            size = self.layout.cell * 3 // 5
            for name, across in (("starfish", 0.04), ("shell", 0.96)):
                self._landmark(name, across, floor.top + size * 1.15, size)

    def _ridge(self, top: float, swell: float, length: float, colour: Color, bottom: int) -> None:
        shift = self.random.uniform(0, math.tau)
        crest = [
            (x, top + swell * (math.sin(x / length + shift) + 0.5 * math.sin(x / length * 0.37 + shift)))
            for x in range(0, self.width + 8, max(2, self.layout.cell // 8))
        ]
        pygame.draw.polygon(self.surface, colour, [*crest, (self.width, bottom), (0, bottom)])

    def _landmark(self, name: str, across: float, bottom: float, height: int) -> None:
        self._paste(art.sprite(name, "white"), across, bottom, NATIVE if self.canvas.mono else height)

    def _paste(self, sprite: Sprite, across: float, bottom: float, height: int) -> None:
        picture = self.canvas.picture(sprite, (height * 2, height))
        self.surface.blit(picture, picture.get_rect(midbottom=(round(self.width * across), round(bottom))))

    def terrain(self, dark: bool) -> None:
        layout, board, walls = self.layout, self.board, set(self.board.walls)
        pattern = Sprite(SCENERY[self.world.wall.pattern])

        def paste(sprite: Sprite, at: Point, cells: float, flip: bool = False, turn: int = 0) -> None:
            picture = layout.canvas.picture(*layout.figure(sprite, cells), flip=flip, turn=turn)
            self.surface.blit(picture, picture.get_rect(center=layout.centre(at)))

        def is_ground(cell: Cell) -> bool:
            return cell in walls or not (inside(cell, board.size) or cell[1] < 0)

        for cell, way in board.currents:
            if not layout.canvas.mono:
                self.surface.fill(CURRENT_GLOW, layout.area(cell), pygame.BLEND_RGB_ADD)
            paste(art.CURRENT, cell, 1, turn=way.turn)
        for index, cell in enumerate(board.rocks):
            # A rock grows from the ground beside it.
            sides = (way for way in (DOWN, LEFT, RIGHT, UP) if is_ground(way.of(cell)))
            root = DOWN if layout.pixelated else next(sides, DOWN)
            at = (cell[0] + root.dx * 0.12, cell[1])
            paste(art.ROCK, at, FIGURE_CELLS, index % 2 == 1, (root.turn + 90) % 360)
        for cell in board.vents:
            paste(art.VENT, cell, FIGURE_CELLS)
        for cell in board.walls:
            bare = {way for way in Direction if not is_ground(way.of(cell))}
            if layout.canvas.mono:
                self._outline_wall(layout.area(cell), bare, dotted=not dark)
            else:
                self._fill_wall(layout.area(cell), bare)
                if not layout.pixelated:
                    paste(pattern, cell, 1, flip=sum(cell) % 2 == 1)

    def _outline_wall(self, area: Rect, bare: set[Direction], dotted: bool) -> None:
        for way in bare:
            self.surface.fill("white", area.clip(area.move(way.dx * (area.w - 1), way.dy * (area.h - 1))))
        for step in range(0, area.width * dotted, 2):
            self.surface.set_at((area.x + step, area.bottom - 1 - step), "white")

    def _fill_wall(self, area: Rect, bare: set[Direction]) -> None:
        """An outline, a lit top and the body, each within the last and rounded where two sides are bare."""
        wall, edge, cell = self.world.wall, max(1, area.width // 20), area.width
        layers = ((art.INK, 0, 0), (wall.top, edge, edge), (wall.colour, edge, edge + cell // 7))
        for colour, inset, top in layers:
            left, right, down = (inset * (way in bare) for way in (LEFT, RIGHT, DOWN))
            up = top * (UP in bare)
            body = Rect(area.x + left, area.y + up, cell - left - right, cell - up - down)
            corners = ({UP, LEFT}, {UP, RIGHT}, {DOWN, LEFT}, {DOWN, RIGHT})
            radii = [(cell // 4 - inset) * (corner <= bare) for corner in corners]
            pygame.draw.rect(self.surface, Color(colour), body, 0, 0, *radii)
