"""The short scenes for which the rules stand still: a catch, a new level, and the end."""

import math

from cheesy_pursuit import texts
from cheesy_pursuit.actors import Actors
from cheesy_pursuit.art import signs
from cheesy_pursuit.art.cat import STRIDES, cat
from cheesy_pursuit.art.cheese import cheese
from cheesy_pursuit.art.mouse import mouse
from cheesy_pursuit.cats import COATS
from cheesy_pursuit.rules import CheesyPursuit, Ending
from cheesy_pursuit.stage import Stage
from cheesy_pursuit.status import GOLD, draw_plate
from cheesy_pursuit.tuning import CATCH_FREEZE_TICKS, CENTRE, LEVEL_FREEZE_TICKS, SIZE
from maquinita.kit import between, steps_between

POUNCE_TICKS = 8
ESCAPE_AT = CATCH_FREEZE_TICKS - 14  # the mouse wriggles free, and runs to the centre
DEAL_AT = LEVEL_FREEZE_TICKS - 20  # the cheering ends, and the new cheeses come
DEAL_TICKS_A_STEP = 4
DOME_AT = 54  # after the last catch
DOME_FALL_TICKS = 10
BURST_CELLS, HEART_CELLS = 1.5, 0.42


class Moments:
    """Each scene is drawn from the play and the ticks since it began."""

    def __init__(self, stage: Stage, actors: Actors, play: CheesyPursuit) -> None:
        self._stage = stage
        self._canvas = stage.canvas
        self._actors = actors
        self._play = play
        self._dome_cells = 1.0 if stage.canvas.mono else 1.5
        for coat in COATS:
            stage.picture(cat(coat, "pounce"))
        stage.picture(signs.BURST, BURST_CELLS)
        stage.picture(signs.DOME, self._dome_cells)

    def catch(self, ending: Ending, ticks: int) -> None:
        stage, actors, play = self._stage, self._actors, self._play
        x, y = ending.player
        actors.cheeses(ending.cheeses, 0)
        if ticks >= ESCAPE_AT and play.lives:
            part = (ticks - ESCAPE_AT) / (CATCH_FREEZE_TICKS - ESCAPE_AT)
            stage.put(mouse("hop"), between(ending.player, CENTRE, part), flip=x > CENTRE[0])
            return
        catcher = next(walker for walker in ending.cats if walker.touches(ending.player, ending.tick))
        actors.cats([walker for walker in ending.cats if walker is not catcher], ending.tick)
        if not self._canvas.mono:
            stage.put(signs.BURST, ending.player, BURST_CELLS)
        # The cat lands on the mouse, but a little aside, so that both faces show.
        side = _inwards(x)
        shiver = 0 if self._canvas.bus_bound else 0.015 * math.sin(ticks)
        shift = 0.3 * side if x in (0, SIZE[0] - 1) else 0  # clear of the frame
        stage.put(mouse("scared"), (x + shift + 0.26 * side + shiver, y + 0.04), flip=side < 0)
        landing = (x + shift - 0.32 * side, y - (0.2 if y else 0))
        place = between(catcher.place(ending.tick), landing, ticks / POUNCE_TICKS)
        stage.put(cat(catcher.coat, "pounce"), place)

    def lost_heart(self, ending: Ending, ticks: int) -> None:
        """Over the frame."""
        if POUNCE_TICKS <= ticks < ESCAPE_AT:
            x, y = ending.player
            rise = min(1.0, (ticks - POUNCE_TICKS) / 16)
            self._stage.put(
                signs.BROKEN_HEART, (x + 0.6 * _inwards(x), max(-0.25, y - 0.4 - 0.3 * rise)), HEART_CELLS
            )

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
        """Over the frame, on a row that the mouse is not on."""
        canvas = self._canvas
        if ticks < DEAL_AT + DEAL_TICKS_A_STEP:
            y = self._stage.centre((0, (1.3, 0, 0.7)[ending.player[1]]))[1]
            height = canvas.line if canvas.height < 100 and ending.player[1] == 1 else canvas.line * 2
            draw_plate(canvas, texts.LEVEL.format(level=self._play.level), y, height, GOLD)

    def finale(self, ticks: int) -> None:
        """The cats put the mouse under the cheese dome, and sit down beside it."""
        stage, canvas = self._stage, self._canvas
        x, y = CENTRE
        fallen = min(1.0, ticks / DOME_FALL_TICKS) ** 2
        if not canvas.mono:
            canvas.box(stage.board, "#3b2a4a")
            canvas.disc(*stage.centre(CENTRE), stage.unit * 5 // 2, "#6b5270")
        stage.put(mouse("sad" if fallen == 1 else "scared"), (x, y + 0.12))
        stage.put(signs.DOME, (x, y - 2 * (1 - fallen) - 0.08), self._dome_cells)
        for coat, side in zip(COATS, (-1, 1), strict=True):
            away = max(1.35, 2.6 - ticks / 16)
            pose = (
                cat(coat, "across", ticks // 4 % STRIDES)
                if away > 1.35
                else cat(coat, "smug", ticks // 15 % 2 * 2)
            )
            stage.put(pose, (x + side * away, y + 0.16), flip=side > 0)


def _inwards(column: int) -> int:
    return -1 if column > CENTRE[0] else 1
