"""Draws the cheeses, the cats and their marks. Each picture follows from the tick alone."""

from collections.abc import Iterable, Mapping
from typing import get_args

from cheesy_pursuit.art import signs
from cheesy_pursuit.art.cat import WALK, Pose, cat
from cheesy_pursuit.art.cheese import cheese
from cheesy_pursuit.art.mouse import Pose as MousePose
from cheesy_pursuit.art.mouse import mouse
from cheesy_pursuit.cats import COATS, DIAGONAL, STRAIGHT, Cat
from cheesy_pursuit.rules import Cheese
from cheesy_pursuit.stage import Stage
from cheesy_pursuit.tuning import WARNING_TICKS
from maquinita.kit import Cell

BUS_STEP_TICKS = 3  # on a small display a cat is redrawn 20 times a second, as each redrawing costs bytes
STRIDES_A_CELL = 8
SHORTEST_STRIDE_TICKS = 5
MARK_UNTIL = -0.7  # of the cat's progress: by then it shows itself
PRINT_CELLS = 0.28
SMALLEST_CELL_WITH_PRINTS_PX = 36
PRINT_TICKS = 4


class Actors:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._canvas = canvas = stage.canvas
        self._mark_cells = 0.5 if canvas.large else 0.6
        self._warm()

    def _warm(self) -> None:
        """Makes the pictures now, so that no frame of play has to."""
        make = self._stage.cutout
        for pose in get_args(MousePose):
            for flip in (False, True):
                make(mouse(pose), flip=flip)
        for kind in get_args(Cheese):
            for frame in (0, 1):
                make(cheese(kind, frame))
        for way in (*STRAIGHT, *DIAGONAL):
            make(signs.mark(way), self._mark_cells)
            make(signs.paw_print(way), PRINT_CELLS)
            for coat in COATS:
                for stride in WALK:
                    make(cat(coat, _pose(way), stride), flip=way[0] < 0)

    def cheeses(self, cheeses: Mapping[Cell, Cheese], age: int) -> None:
        lively = not self._canvas.bus_bound
        for cell, kind in cheeses.items():
            phase = age + 67 * cell[0] + 151 * cell[1]
            stirs = phase // 24 % 2 if kind == "rotten" else phase % 420 < 20
            self._stage.put(cheese(kind, int(lively and stirs)), cell)

    def cats(self, cats: Iterable[Cat], tick: int) -> None:
        for walker in cats:
            walked = tick - walker.enters
            if walked <= 0:
                continue
            if self._canvas.bus_bound:
                walked += BUS_STEP_TICKS // 2 - walked % BUS_STEP_TICKS
            strides = int(walked * min(walker.pace * STRIDES_A_CELL, 1 / SHORTEST_STRIDE_TICKS))
            sprite = cat(walker.coat, _pose(walker.way), WALK[strides % len(WALK)])
            self._stage.put(sprite, walker.place(walker.enters + walked), flip=walker.way[0] < 0)

    def trails(self, cats: Iterable[Cat], tick: int) -> None:
        """Paw prints run ahead of a coming cat, between the cheeses, and it treads them out."""
        if self._canvas.mono or self._stage.unit < SMALLEST_CELL_WITH_PRINTS_PX:
            return
        for walker in cats:
            warned = tick - walker.enters + WARNING_TICKS
            for index, (x, y) in enumerate(walker.lane[:-1]):
                if warned >= index * PRINT_TICKS and walker.progress(tick) < index + 0.2:
                    at = (x + walker.way[0] / 2, y + walker.way[1] / 2)
                    self._stage.put(signs.paw_print(walker.way), at, PRINT_CELLS)

    def marks(self, cats: Iterable[Cat], tick: int) -> None:
        stage, canvas = self._stage, self._canvas
        room = canvas.rect.clip(0, stage.status.bottom, *canvas.size)
        for walker in cats:
            if walker.is_announced(tick) and (tick <= walker.enters or walker.progress(tick) < MARK_UNTIL):
                (x, y), (dx, dy) = walker.lane[0], walker.way
                back = 0.55 if canvas.bus_bound else 0.62 - 0.01 * abs((tick - walker.enters) % 24 - 12)
                picture, area = stage.cutout(signs.mark(walker.way), self._mark_cells)
                area = area.move(stage.centre((x - dx * back, y - dy * back)))
                canvas.put(picture, *area.clamp(room).topleft)


def _pose(way: tuple[int, int]) -> Pose:
    return "across" if way[0] else "down" if way[1] > 0 else "up"
