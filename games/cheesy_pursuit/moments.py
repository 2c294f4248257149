"""The short scenes for which the rules stand still: a catch, a new level, and the end."""

import math

import pygame

from cheesy_pursuit import texts
from cheesy_pursuit.actors import Actors
from cheesy_pursuit.art import signs
from cheesy_pursuit.art.cat import cat
from cheesy_pursuit.art.cheese import cheese
from cheesy_pursuit.art.mouse import mouse
from cheesy_pursuit.cats import COATS
from cheesy_pursuit.rules import CheesyPursuit, Ending
from cheesy_pursuit.scenery import BAR
from cheesy_pursuit.stage import Stage
from cheesy_pursuit.status import GOLD
from cheesy_pursuit.tuning import CATCH_FREEZE_TICKS, CENTRE, LEVEL_FREEZE_TICKS
from maquinita.kit import between, steps_between
from maquinita.kit.drawing import plate

POUNCE_TICKS = 8
ESCAPE_AT = CATCH_FREEZE_TICKS - 14  # the mouse wriggles free, and runs to the centre
DEAL_AT = LEVEL_FREEZE_TICKS - 20  # the cheering ends, and the new cheeses come
DEAL_TICKS_A_STEP = 4
DOME_AT = 54  # after the last catch
DOME_FALL_TICKS = 10
BURST_CELLS, HEART_CELLS, STAR_CELLS = 1.6, 0.46, 0.3
STARS = 9


class Moments:
    """Each scene is drawn from the play and the ticks since it began."""

    def __init__(self, stage: Stage, actors: Actors, play: CheesyPursuit) -> None:
        self._stage = stage
        self._canvas = stage.canvas
        self._actors = actors
        self._play = play
        for coat in COATS:
            stage.cutout(cat(coat, "pounce"))
        stage.cutout(signs.BURST, BURST_CELLS)

    def catch(self, ending: Ending, ticks: int) -> None:
        stage, actors, play = self._stage, self._actors, self._play
        x, y = ending.player
        if ticks >= ESCAPE_AT and play.lives:
            actors.cheeses(ending.cheeses, 0)
            part = (ticks - ESCAPE_AT) / (CATCH_FREEZE_TICKS - ESCAPE_AT)
            stage.put(mouse("hop"), between(ending.player, CENTRE, part), flip=x > CENTRE[0])
            return
        # In one bit the cat and the heart would be lost among the nearest cheeses.
        covered = ((x + _inwards(x), y), (x, abs(y - 1))) if self._canvas.mono else ()
        actors.cheeses({cell: kind for cell, kind in ending.cheeses.items() if cell not in covered}, 0)
        catcher = next(walker for walker in ending.cats if walker.touches(ending.player, ending.tick))
        actors.cats([walker for walker in ending.cats if walker is not catcher], ending.tick)
        # The cat lands on the mouse a little from the side, so that both faces show.
        side = _inwards(x)
        if not self._canvas.mono:
            stage.put(signs.BURST, (x + 0.2 * side, y), BURST_CELLS)
        shiver = 0 if self._canvas.bus_bound else 0.015 * math.sin(ticks)
        stage.put(mouse("scared"), (x - 0.06 * side + shiver, y), flip=side > 0)
        landing = (x + (0.7 if self._canvas.mono else 0.52) * side, y - (0.12 if y else 0))
        place = between(catcher.place(ending.tick), landing, ticks / POUNCE_TICKS)
        stage.put(cat(catcher.coat, "pounce"), place)

    def lost_heart(self, ending: Ending, ticks: int) -> None:
        """Over the frame. It floats away from the mouse, to where there is room."""
        if POUNCE_TICKS <= ticks < ESCAPE_AT:
            x, y = ending.player
            flown = 0.6 + 0.3 * min(1.0, (ticks - POUNCE_TICKS) / 16)
            self._stage.put(signs.BROKEN_HEART, (x, y - flown if y else flown), HEART_CELLS)

    def new_level(self, ending: Ending, ticks: int) -> None:
        stage = self._stage
        if ticks < DEAL_AT:
            self._actors.cheeses(ending.cheeses, 0)
            x, y = ending.player
            bounce = 0.14 * abs(math.sin(math.tau * ticks / DEAL_AT)) * (y > 0)
            stage.put(mouse("cheer"), (x, y - bounce), flip=self._play.facing == "left")
            return
        ticks -= DEAL_AT
        for cell, kind in self._play.cheeses.items():
            landed = ticks - DEAL_TICKS_A_STEP * steps_between(cell, CENTRE)
            if landed >= 0:
                drop = 0 if self._canvas.bus_bound else max(0, 6 - landed) ** 2 / 120
                stage.put(cheese(kind, 0), (cell[0], cell[1] - drop))
        stage.put(cheese("wheel", 0), CENTRE)
        place = between(ending.player, CENTRE, (ticks / (LEVEL_FREEZE_TICKS - DEAL_AT)) ** 2)
        stage.put(mouse("hop"), place, flip=ending.player[0] > CENTRE[0])

    def level_plate(self, ending: Ending, ticks: int) -> None:
        """Over the frame: stars round the mouse, and the new level's number clear of it."""
        canvas = self._canvas
        if ticks < DEAL_AT:
            column, row = ending.player
            reach = 0.5 + 0.7 * math.sqrt(ticks / DEAL_AT)
            for index in range(STARS):
                angle = math.tau * index / STARS + ticks / 30
                at = (column + reach * math.cos(angle), row + reach * math.sin(angle))
                if self._stage.centre(at)[1] > self._stage.status.bottom:
                    self._stage.put(signs.STAR, at, STAR_CELLS)
        if ticks < DEAL_AT + DEAL_TICKS_A_STEP:
            y = self._stage.centre((0, (1.3, 0, 0.7)[ending.player[1]]))[1]
            height = canvas.line if canvas.height < 100 and ending.player[1] == 1 else canvas.line * 2
            plate(canvas, texts.LEVEL.format(level=self._play.level), y, height, GOLD, BAR)

    def finale(self, ticks: int) -> None:
        """The cats put the mouse under the cheese dome, and sit down beside it."""
        stage, canvas = self._stage, self._canvas
        x, y = CENTRE
        cast_cells, dome_cells, seat = (2.0, 2.9, 1.8) if canvas.mono else (1.4, 2.1, 1.7)
        fallen = min(1.0, ticks / DOME_FALL_TICKS) ** 2
        canvas.put(canvas.keep("cheesy-pursuit spotlight", self._spotlight), *stage.board.topleft)
        stage.put(mouse("sad" if fallen == 1 else "scared"), (x, y + 0.2), cast_cells)
        stage.put(signs.DOME, (x, y - 2.6 * (1 - fallen)), dome_cells)
        for coat, side in zip(COATS, (-1, 1), strict=True):
            away = max(seat, 3.6 - ticks / 12)
            if away < 3.2:
                stage.put(
                    cat(coat, "smug", ticks // 15 % 2 * 2),
                    (x + side * away, y + 0.36),
                    cast_cells,
                    flip=side < 0,
                )

    def _spotlight(self) -> pygame.Surface:
        picture = pygame.Surface(self._stage.board.size, 0, 32)
        if not self._canvas.mono:
            width, height = picture.size
            floor = height * 0.76
            picture.fill("#33244a")
            picture.fill("#261a38", (0, floor, width, height))
            beam = [(0.44, 0), (0.56, 0), (0.76, 0.83), (0.24, 0.83)]
            pygame.draw.polygon(picture, "#574270", [(x * width, y * height) for x, y in beam])
            pygame.draw.ellipse(
                picture, "#8a7099", (0.24 * width, 0.74 * height, 0.52 * width, 0.19 * height)
            )
        return picture


def _inwards(column: int) -> int:
    return -1 if column > CENTRE[0] else 1
