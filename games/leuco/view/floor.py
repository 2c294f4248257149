"""Draws what lies in the corridors: the food, and a stage's valves, currents, clots and antibiotic."""

from itertools import product

import pygame
from pygame import Surface

from leuco import art
from leuco.art import colours
from leuco.journey import Journey, Phase
from leuco.maze import VALVES, Maze
from leuco.rules import Leuco
from leuco.tuning import CRACKING_FOOD
from leuco.view.scenery import MazeLayout
from maquinita.kit import Cell, Sprite

PATCH_CELLS = 3
SMALLEST_GRAIN_PX = 4
DOT = Sprite(mono="#", colour=colours.FOOD)
FRAME_TICKS = 12
SMALLEST_COUNTED_CELL_PX = 13  # a clot this large shows how much is left to eat
FIRST_FRAMES = {"off": 0, "warning": 1, "on": 2}  # of a current and of an antibiotic. "on" has two.


class FoodLayer:
    """A picture for each patch of cells is far quicker than one for each crumb."""

    def __init__(self, layout: MazeLayout, play: Leuco) -> None:
        self._canvas = canvas = layout.canvas
        self._layout = layout
        self._play = play
        smooth = not canvas.mono and layout.crumb_px >= SMALLEST_GRAIN_PX
        self._crumb = canvas.picture(art.smooth("food") if smooth else DOT, layout.crumb_px)
        self._drawn: set[Cell] = set()
        self._patches: dict[Cell, tuple[Surface, int, int]] = {}

    def draw(self, *_counts: int) -> None:
        """The counts tell the canvas when to draw this again."""
        food = self._play.food
        changed = self._drawn.symmetric_difference(food)
        self._drawn = set(food)
        for column, row in {(x // PATCH_CELLS, y // PATCH_CELLS) for x, y in changed}:
            crumbs = [
                self._crumb.get_rect(center=self._layout.centre((x, y)))
                for x in range(column * PATCH_CELLS, (column + 1) * PATCH_CELLS)
                for y in range(row * PATCH_CELLS, (row + 1) * PATCH_CELLS)
                if (x, y) in food
            ]
            if not crumbs:
                del self._patches[column, row]
                continue
            area = crumbs[0].unionall(crumbs)
            picture = Surface(area.size, pygame.SRCALPHA, 32)
            picture.blits([(self._crumb, crumb.move(-area.x, -area.y)) for crumb in crumbs])
            picture.set_alpha(255, pygame.RLEACCEL)  # SDL then skips the clear pixels
            self._patches[column, row] = picture, area.x, area.y
        for patch in self._patches.values():
            self._canvas.put(*patch)


def _antibiotic(frame: int) -> Sprite:
    return art.thing("antibiotic", frame, halo=frame >= FIRST_FRAMES["on"])


class Fixtures:
    def __init__(self, layout: MazeLayout, play: Journey) -> None:
        self._canvas = canvas = layout.canvas
        self._layout = layout
        self._play = play
        self._current_px = 5 if layout.fixture_px < 10 else max(10, layout.cell)
        for frame, way in product(range(4), set(play.currents.values())):
            canvas.prepare(art.thing("current", frame), self._current_px, turn=way.turn)
        for frame in range(4 if play.antibiotic_cells else 0):
            canvas.prepare(_antibiotic(frame), layout.character_px)
        for name in ("clot", "cracked-clot", "crosshair"):
            canvas.prepare(art.thing(name), layout.fixture_px)

    def floors(self, maze: Maze) -> dict[str, list[Cell]]:
        play = self._play
        guards = [white for white in play.white_cells if white.kind == "guard"]
        cells = maze.corridors | maze.solid
        guarded = [cell for cell in cells if any(play.is_guarded(guard, cell) for guard in guards)]
        return {colours.GUARDED_FLOOR: guarded, colours.CURRENT_FLOOR: list(play.currents)}

    def draw(self) -> None:
        canvas, layout, play = self._canvas, self._layout, self._play
        canvas.group(self._draw_valves)
        if play.currents:
            canvas.group(self._draw_currents, self._frame(play.pulse))
        if play.antibiotic_cells:
            canvas.group(self._draw_antibiotic, self._frame(play.antibiotic))
        if play.clots:
            canvas.group(self._draw_clots, play.eaten)
        for white in play.white_cells:
            if white.kind == "ambusher" and not (white.sleep_ticks or play.waiting):
                layout.put(art.thing("crosshair"), play.aim_of(white) or play.player, layout.fixture_px)

    def _frame(self, phase: Phase) -> int:
        moving = phase == "on" and not self._canvas.calm
        return FIRST_FRAMES[phase] + (self._play.clock // FRAME_TICKS % 2 if moving else 0)

    def _draw_valves(self) -> None:
        layout, maze = self._layout, self._play.maze
        for cell in maze.find(VALVES):
            layout.put(art.thing("valve"), cell, layout.fixture_px, VALVES[maze.letter(cell)].turn)

    def _draw_currents(self, frame: int) -> None:
        for cell, way in self._play.currents.items():
            self._layout.put(art.thing("current", frame), cell, self._current_px, way.turn)

    def _draw_antibiotic(self, frame: int) -> None:
        for cell in self._play.antibiotic_cells:
            self._layout.put(_antibiotic(frame), cell, self._layout.character_px)

    def _draw_clots(self, _eaten: int) -> None:
        canvas, layout, play = self._canvas, self._layout, self._play
        for cell, tenths in play.clots.items():
            food = play.food_before(tenths)
            clot = art.thing("cracked-clot" if food <= CRACKING_FOOD else "clot")
            layout.put(clot, cell, layout.fixture_px)
            if layout.cell >= SMALLEST_COUNTED_CELL_PX and tenths == min(play.clots.values()):
                canvas.text(food, *layout.centre(cell), layout.cell * 3 // 4, colours.FOOD, rim="black")
