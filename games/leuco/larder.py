"""Draws the food. A picture for each patch of cells is far quicker than one for each crumb."""

from collections.abc import Set

import pygame
from pygame import Surface

from leuco import art
from leuco.stage import Stage
from maquinita.kit import Cell
from maquinita.kit.drawing import Canvas

PATCH_CELLS = 4
SMALLEST_GRAIN_PX = 4


class Larder:
    def __init__(self, canvas: Canvas, stage: Stage, food: Set[Cell]) -> None:
        self._canvas = canvas
        self._stage = stage
        self._food = food
        smooth = not canvas.mono and stage.crumb_px >= SMALLEST_GRAIN_PX
        self._crumb = canvas.picture(art.GRAIN if smooth else art.CRUMB, stage.crumb_px)
        self._pictured: set[Cell] = set()
        self._patches: dict[Cell, tuple[Surface, int, int]] = {}
        self._catch_up()

    def draw(self) -> None:
        if len(self._food) != len(self._pictured):  # food only ever goes
            self._catch_up()
        for patch in self._patches.values():
            self._canvas.put(*patch)

    def _catch_up(self) -> None:
        changed = self._pictured.symmetric_difference(self._food)
        self._pictured = set(self._food)
        for column, row in {(x // PATCH_CELLS, y // PATCH_CELLS) for x, y in changed}:
            crumbs = [
                self._crumb.get_rect(center=self._stage.centre((x, y)))
                for x in range(column * PATCH_CELLS, (column + 1) * PATCH_CELLS)
                for y in range(row * PATCH_CELLS, (row + 1) * PATCH_CELLS)
                if (x, y) in self._food
            ]
            if not crumbs:
                del self._patches[column, row]
                continue
            area = crumbs[0].unionall(crumbs)
            picture = Surface(area.size, pygame.SRCALPHA, 32)
            picture.fblits([(self._crumb, crumb.move(-area.x, -area.y)) for crumb in crumbs])
            self._patches[column, row] = picture, area.x, area.y
