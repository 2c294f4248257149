"""Where everything stands, and the background: thin walls in one bit, and rounded tissue in colour."""

import random
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product

import pygame
from pygame import Color, Rect, Surface

from leuco import art
from leuco.art import colours
from leuco.art.figures import PEN
from leuco.boards import status_height
from leuco.maze import Maze
from maquinita.kit import Cell, Direction, Sprite, distances, inside
from maquinita.kit.drawing import Canvas, Layout

DRAWING_PX = 11
LEAST_CELLS_ACROSS = 8  # a tiny maze does not grow to fill the screen
LEAST_PORTRAIT_LINES = 2.2
TALL_PORTRAIT_LINES = 10  # with this much room the bacterium's portrait goes above the maze

SHADES = 24  # of the blood, from top to bottom
DRIFTERS_A_STREAM = 3
# A tile lies between the middles of four cells. Which of them are solid, clockwise from the top left:
Corners = tuple[bool, ...]
CLOCKWISE = ((0, 0), (1, 0), (1, 1), (0, 1))
SMALLEST_SHADED_CELL_PX = 8
SMALLEST_MARKED_CELL_PX = 14
# Outlines within 10 units of (0, 0), by a tissue's `marks`.
MARKS = {
    "nuclei": "M-3-1h2M5 3v.1",
    "ridges": "M-7 1Q0-9 7 1M-4 5Q0-2 4 5",
    "threads": "M-7-4L7 1M-6 5L5-6M-1-7L2 7",
    "pores": "M-2-6a4 4 0 1 0 .1 0M4 3a2 2 0 1 0 .1 0",
    "hairs": "M-5 5q-2-5 1-9M0 6q-2-6 1-12M5 5q-2-5 1-9",
    "lobes": "M-7 0L-3.5-6H3.5L7 0L3.5 6H-3.5zM0 0v.1",
}


class MazeLayout(Layout):
    """From the top: the status line, the maze and, where there is room, a caption and portraits."""

    def __init__(self, canvas: Canvas, size: tuple[int, int]) -> None:
        line, top = canvas.line, status_height(canvas.size)
        margin = line // 4 if canvas.large else 0
        room = Rect(margin, top, canvas.width - 2 * margin, canvas.height - top)
        largest = min(canvas.size) // LEAST_CELLS_ACROSS
        area = Rect(0, 0, largest * size[0], largest * size[1]).clip((0, 0), room.size)
        area.center = room.center
        super().__init__(canvas, size, area)
        self.status = Rect(0, 0, canvas.width, top)
        self.canvas = canvas
        self.caption: Rect | None = None
        self.hero: Rect | None = None
        self.enemies: Rect | None = None
        self._place_caption_and_portraits(room, line)

        cell = self.cell
        self.wall_inset_px = round(cell * 0.19)  # walls are thinner than their cells
        self.opening = self.board if canvas.mono else self.board.inflate([-2 * self.wall_inset_px] * 2)
        pixel_art = canvas.mono or cell < 7
        self.character_px = max(7, 2 * cell - 3) if pixel_art else self._centred(cell * 1.6)
        self.bacterium_px = self.character_px if pixel_art else self._centred(cell * 1.85)  # with its tails
        self.catch_px = max(DRAWING_PX, self.character_px * 3 // 2)
        self.item_px = max(5, cell) if pixel_art else self._centred(max(DRAWING_PX, cell * 1.1))
        self.fixture_px = max(7, cell) if pixel_art else self._centred(max(10, cell * 1.3))
        crumb_px = max(1, cell * (0.2 if canvas.mono else 0.34))
        self.crumb_px = self._centred(crumb_px) if canvas.mono or cell > 8 else int(crumb_px)

    def put(self, sprite: Sprite, at: Cell, size: int, turn: int = 0) -> None:
        self.canvas.sprite(sprite, *self.centre(at), size, turn=turn)

    def portrait_px(self, room_px: int) -> int:
        """One-bit portraits are whole multiples of the larger pixel drawings."""
        return max(1, room_px // DRAWING_PX) * DRAWING_PX if self.canvas.mono else max(DRAWING_PX, room_px)

    def _centred(self, px: float) -> int:
        """The nearest size that leaves the same margin on both sides of a cell."""
        return max(1, self.cell + 2 * round((px - self.cell) / 2))

    def _place_caption_and_portraits(self, room: Rect, line: int) -> None:
        board, caption_px = self.board, line * 3 // 2
        spare = room.height - board.height - caption_px
        if spare < 0:
            return
        if spare >= TALL_PORTRAIT_LINES * line:
            board.top = room.top + spare * 11 // 20
            self.hero = Rect(room.left, room.top, room.width, board.top - room.top).inflate(0, -2 * line)
        else:
            board.top = room.top + spare // (10 if spare >= LEAST_PORTRAIT_LINES * line else 2)
        self.caption = Rect(room.left, board.bottom, room.width, caption_px)
        below = Rect(room.left, self.caption.bottom, room.width, room.bottom - self.caption.bottom)
        if self.hero:
            self.enemies = below.inflate(-line, -line)
        elif spare >= LEAST_PORTRAIT_LINES * line:
            below.inflate_ip(-line // 2, -line // 3)
            side = min(below.height, below.width // 4)
            self.hero = Rect(below.left, below.centery - side // 2, side, side)
            gap = line // 3
            self.enemies = Rect(self.hero.right + gap, below.top, below.width - side - gap, below.height)


def background(
    layout: MazeLayout, maze: Maze, tissue: colours.Tissue, floors: Mapping[str, Iterable[Cell]]
) -> Surface:
    """`floors` gives the cells to paint in each colour."""
    canvas = layout.canvas
    picture = Surface(canvas.size, 0, 32)
    if canvas.mono:
        _paint_lines(picture, layout, maze)
        return picture
    _paint_blood(picture, canvas, tissue)
    picture.fill(colours.PLATE, layout.status)
    edge = max(1, canvas.line // 12)
    picture.fill(tissue.wall.side, (0, layout.status.bottom - edge, canvas.width, edge))
    for index, (colour, cells) in enumerate(floors.items()):
        for at in cells:  # wider than the cell, as the walls are thinner than theirs
            picture.fill(colour, layout.area(at, 1.4 if index else 2).clip(layout.opening))
    _paint_tissue(picture, layout, maze, tissue)
    _mark_tunnels(picture, layout, maze, tissue)
    return picture


def _paint_blood(picture: Surface, canvas: Canvas, tissue: colours.Tissue) -> None:
    width, height = canvas.size
    for shade in range(SHADES):
        colour = Color(tissue.deep).lerp(tissue.blood, 1 - abs(2 * shade / SHADES - 1.1) / 1.1)
        picture.fill(colour, (0, height * shade // SHADES, width, height // SHADES + 1))
    chance = random.Random(0)
    pitch = max(22, canvas.line * 5 // 2)
    far_cells = [
        canvas.picture(art.smooth(tissue.drifter), pitch * share // 10, turn=turn).copy()
        for share, turn in ((7, 20), (5, -30), (6, 70), (5, 0))
    ]
    for cell in far_cells:
        cell.fill((255, 255, 255, 80), special_flags=pygame.BLEND_RGBA_MULT)
    for row, y in enumerate(range(0, height, pitch)):
        for x in range(-pitch * (row % 2) // 2, width, pitch):
            nudge = chance.randrange(pitch // 3), chance.randrange(pitch // 3)
            picture.blit(chance.choice(far_cells), (x + nudge[0], y + nudge[1] - pitch // 4))


def _mark_tunnels(picture: Surface, layout: MazeLayout, maze: Maze, tissue: colours.Tissue) -> None:
    """Two chevrons in each mouth point the way out."""
    if layout.cell < SMALLEST_SHADED_CELL_PX:
        return
    for at in maze.corridors:
        for way in (way for way in Direction if not inside(way.of(at), maze.size)):
            for tip in (-0.15, 0.15):
                corners = [(tip - 0.2, -0.24), (tip, 0), (tip - 0.2, 0.24), (tip - 0.1, 0)]
                points = [
                    layout.centre((at[0] + on * way.dx + off * way.dy, at[1] + on * way.dy + off * way.dx))
                    for on, off in corners
                ]
                pygame.draw.polygon(picture, tissue.wall.side, points)
                pygame.draw.aalines(picture, tissue.wall.side, True, points)


def _paint_lines(picture: Surface, layout: MazeLayout, maze: Maze) -> None:
    """Lines through the middles of the walls leave the corridors almost two cells wide."""
    solid = maze.solid
    for x, y in solid:
        start = layout.centre((x, y))
        for dx, dy in ((1, 0), (0, 1)):
            flanks = [(x + dy * side + dx * on, y + dx * side + dy * on) for side in (-1, 1) for on in (0, 1)]
            if (x + dx, y + dy) in solid and not solid.issuperset(flanks):
                pygame.draw.line(picture, "white", start, layout.centre((x + dx, y + dy)))
        if solid.issuperset([(x + 1, y), (x, y + 1), (x + 1, y + 1)]):  # dots, not to look like a room
            for dot in product(*(range(px + px % 2, px + layout.cell, 2) for px in start)):
                picture.set_at(dot, "white")
        if solid.isdisjoint([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]):
            pygame.draw.rect(picture, "white", (start[0] - 1, start[1] - 1, 3, 3), 1)  # not to look like food


def _paint_tissue(picture: Surface, layout: MazeLayout, maze: Maze, tissue: colours.Tissue) -> None:
    canvas, cell, solid = layout.canvas, layout.cell, maze.solid
    outer = _outer_wall(maze) if tissue.islands else solid
    shades = {at: tissue.islands if tissue.islands and at not in outer else tissue.wall for at in solid}
    for y in range(-1, maze.size[1]):
        for x in range(-1, maze.size[0]):
            around = [shades.get((x + dx, y + dy)) for dx, dy in CLOCKWISE]
            if found := next(filter(None, around), None):
                tile = _tile(tuple(map(bool, around)), cell, layout.wall_inset_px, found)
                picture.blit(canvas.picture(tile, cell), layout.centre((x, y)))
    if cell >= SMALLEST_MARKED_CELL_PX:
        for x, y in solid:
            mark = _mark((x * 7 + y * 11 + x * y) % 4, tissue.marks, shades[x, y].side)
            spot = canvas.picture(mark, cell * 9 // 20)
            picture.blit(spot, spot.get_rect(center=layout.centre((x, y - 0.05))))


def _outer_wall(maze: Maze) -> set[Cell]:
    at_edge = [at for at in maze.solid if not all(inside(way.of(at), maze.size) for way in Direction)]
    return set(distances(at_edge, lambda at: maze.solid.intersection(way.of(at) for way in Direction)))


@lru_cache(maxsize=64)
def _tile(corners: Corners, cell: int, inset: int, wall: colours.Shades) -> Sprite:
    reach = 50 - 100 * inset / cell  # from a wall's middle to its edge, in hundredths of a cell
    if cell < SMALLEST_SHADED_CELL_PX:
        layers = [(wall.side, reach, 0.0), (wall.top, reach - 100 / cell, 0.0)]
    else:
        layers = [
            (wall.rim, reach + 5, 3),
            (wall.side, reach, 1),
            (wall.gloss, reach - 6, -6),
            (wall.top, reach - 8, -2),
        ]
    half_pixel = cell % 2 * 50 / cell
    shapes = "".join(
        f'<g fill="{colour}" transform="translate({half_pixel} {half_pixel + drop})">{_shape(corners, r)}</g>'
        for colour, r, drop in layers
    )
    return Sprite(f'<svg viewBox="0 0 100 100">{shapes}</svg>')


def _shape(corners: Corners, reach: float) -> str:
    """Shapes run on past the tile's edge, so that no seam shows."""
    if all(corners):
        return '<path d="M-50-50h200v200h-200z"/>'
    shapes = []
    for quarter in range(4):
        before, here, after, across = (corners[(quarter + step) % 4] for step in (-1, 0, 1, 2))
        if here and before and after:
            bend = reach + 42
            shape = f'<path d="M-20-20H120V{reach}H{bend}Q{reach} {reach} {reach} {bend}V120H-20z"/>'
        elif here and after and not across:
            shape = f'<path d="M-20-20H120V{reach}H-20z"/>'
        elif here and not (before or after):
            shape = f'<path d="M-20-20H{reach}V0A{reach} {reach} 0 0 1 0 {reach}H-20z"/>'
        else:
            continue
        shapes.append(f'<g transform="rotate({90 * quarter} 50 50)">{shape}</g>')
    return "".join(shapes)


@lru_cache(maxsize=16)
def _mark(turn: int, marks: str, colour: str) -> Sprite:
    outline = PEN.line(MARKS[marks], colour, 5 if marks == "nuclei" else 1.8)
    return Sprite(PEN.picture(PEN.faded(0.55, PEN.placed(outline, turn=turn * 100)), box="-10 -10 20 20"))


class Stream:
    """What floats by above and below the maze. A small display's bus has no time for it."""

    def __init__(self, layout: MazeLayout, sprite: Sprite) -> None:
        self._canvas = canvas = layout.canvas
        self._sprite = sprite
        self._drifters: list[tuple[int, int, int, int, int]] = []  # size, turn, x, y, and ticks for a step
        self._step_px = max(1, canvas.line // 20)
        if canvas.mono or canvas.bus_bound:
            return
        chance = random.Random(1)
        above = Rect(0, layout.status.bottom, canvas.width, layout.board.top - layout.status.bottom)
        below = Rect(0, layout.board.bottom, canvas.width, canvas.height - layout.board.bottom)
        for band in (above, below):
            if band.height < canvas.line * 3 // 2:
                continue
            for index in range(DRIFTERS_A_STREAM):
                size = max(10, min(band.height * 2 // 3, canvas.line * chance.randint(10, 18) // 10))
                turn, x = chance.randint(-25, 25), canvas.width * index // DRIFTERS_A_STREAM
                y = band.top + size * 2 // 3 + round(chance.random() * max(0, band.height - size * 4 // 3))
                canvas.prepare(sprite, size, turn=turn)
                self._drifters.append((size, turn, x, y, chance.randint(4, 6)))

    def draw(self, age: int) -> None:
        if self._drifters:
            self._canvas.group(self._draw, *[age // drifter[-1] for drifter in self._drifters])

    def _draw(self, *steps: int) -> None:
        for (size, turn, x, y, _), step in zip(self._drifters, steps, strict=True):
            x = (x + step * self._step_px) % (self._canvas.width + 2 * size) - size
            self._canvas.sprite(self._sprite, x, y, size, turn=turn)
