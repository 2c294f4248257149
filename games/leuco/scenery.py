"""The still background, and the red cells that drift past the maze."""

import random

import pygame
from pygame import Color, Rect, Surface

from leuco import art, colours, walls
from leuco.maze import Maze
from leuco.stage import Stage
from maquinita.kit import Direction, inside
from maquinita.kit.drawing import Canvas

SHADES = 24  # of the blood, from top to bottom
DRIFTERS_A_STREAM = 3


def background(canvas: Canvas, stage: Stage, maze: Maze, tissue: colours.Tissue) -> Surface:
    picture = Surface(canvas.size, 0, 32)
    if canvas.mono:
        walls.paint_lines(picture, stage, maze)
        return picture
    _paint_blood(picture, canvas, tissue)
    picture.fill(colours.PLATE, stage.status)
    edge = max(1, canvas.line // 12)
    picture.fill(tissue.side, (0, stage.status.bottom - edge, canvas.width, edge))
    walls.paint_tissue(picture, canvas, stage, maze, tissue)
    _mark_tunnels(picture, stage, maze, tissue)
    return picture


def _paint_blood(picture: Surface, canvas: Canvas, tissue: colours.Tissue) -> None:
    width, height = canvas.size
    for shade in range(SHADES):
        colour = Color(tissue.deep_blood).lerp(tissue.blood, 1 - abs(2 * shade / SHADES - 1.1) / 1.1)
        picture.fill(colour, (0, height * shade // SHADES, width, height // SHADES + 1))
    chance = random.Random(0)
    pitch = max(22, canvas.line * 5 // 2)
    far_cells = [
        canvas.picture(art.RED_CELL, pitch * share // 10, turn=turn).copy()
        for share, turn in ((7, 20), (5, -30), (6, 70), (5, 0))
    ]
    for cell in far_cells:
        cell.fill((255, 255, 255, 80), special_flags=pygame.BLEND_RGBA_MULT)
    for row, y in enumerate(range(0, height, pitch)):
        for x in range(-pitch * (row % 2) // 2, width, pitch):
            nudge = chance.randrange(pitch // 3), chance.randrange(pitch // 3)
            picture.blit(chance.choice(far_cells), (x + nudge[0], y + nudge[1] - pitch // 4))


def _mark_tunnels(picture: Surface, stage: Stage, maze: Maze, tissue: colours.Tissue) -> None:
    """Two chevrons in each mouth point the way out."""
    if stage.cell < walls.SMALLEST_SHADED_CELL_PX:
        return
    for at in maze.corridors:
        for way in (way for way in Direction if not inside(way.of(at), maze.size)):
            for tip in (-0.15, 0.15):
                corners = [(tip - 0.2, -0.24), (tip, 0), (tip - 0.2, 0.24), (tip - 0.1, 0)]
                points = [
                    stage.centre((at[0] + on * way.dx + off * way.dy, at[1] + on * way.dy + off * way.dx))
                    for on, off in corners
                ]
                pygame.draw.polygon(picture, tissue.side, points)
                pygame.draw.aalines(picture, tissue.side, True, points)


class Stream:
    """Red cells that float by above and below the maze. A small display's bus has no time for them."""

    def __init__(self, canvas: Canvas, stage: Stage) -> None:
        self._canvas = canvas
        self._drifters: list[tuple[Surface, int, int, float]] = []  # a picture, its x and y, px a tick
        if canvas.mono or canvas.bus_bound:
            return
        chance = random.Random(1)
        above = Rect(0, stage.status.bottom, canvas.width, stage.board.top - stage.status.bottom)
        below = Rect(0, stage.board.bottom, canvas.width, canvas.height - stage.board.bottom)
        for band in (band for band in (above, below) if band.height >= canvas.line * 3 // 2):
            for index in range(DRIFTERS_A_STREAM):
                size = max(10, min(band.height * 2 // 3, canvas.line * chance.randint(10, 18) // 10))
                picture = canvas.picture(art.RED_CELL, size, turn=chance.randint(-25, 25))
                y = band.top + round(chance.random() * max(0, band.height - picture.height))
                speed = canvas.line * chance.uniform(0.007, 0.014)
                self._drifters.append((picture, canvas.width * index // DRIFTERS_A_STREAM, y, speed))

    def draw(self, age: int) -> None:
        canvas = self._canvas
        for picture, x, y, speed in self._drifters:
            canvas.put(picture, (x + age * speed) % (canvas.width + picture.width) - picture.width, y)
