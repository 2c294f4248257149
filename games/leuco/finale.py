"""The last moments, on a strip across the maze: the bacterium multiplies, or the white cells feast."""

import math

from pygame import Rect

from leuco import art, colours, texts
from leuco.rules import Leuco
from leuco.stage import Stage
from maquinita.kit.drawing import Canvas

OPENING_TICKS = 8
GENERATION_TICKS = 18
PARTING_TICKS = 10
GENERATIONS = 3
HOP_TICKS = 24
CONFETTI = (colours.FOOD, colours.POWER, colours.GERM, "#ff8fb0")


class Finale:
    def __init__(self, canvas: Canvas, stage: Stage, play: Leuco) -> None:
        self._canvas = canvas
        self._play = play
        self._tissue = colours.tissue_of(play.level)
        self._actor_px = stage.portrait_px(min(canvas.width // 8, canvas.height // 5))
        self._glutton_px = self._actor_px * 2
        strip = Rect(0, 0, canvas.width, self._glutton_px + canvas.line)
        strip.centery = stage.board.centery
        self._strip = strip.clamp(0, stage.status.bottom, canvas.width, canvas.height - stage.status.bottom)
        canvas.picture(art.white_cell(0, "smug"), self._glutton_px)
        for frame in (0, 2):
            canvas.picture(art.bacterium(frame, "glad"), self._actor_px)
            canvas.picture(art.white_cell(frame, "hunting", (1, 0)), self._actor_px)

    def draw(self, ticks: int) -> None:
        canvas = self._canvas
        strip = self._strip.scale_by(1, min(1, (ticks + 1) / OPENING_TICKS))
        edge = max(1, canvas.line // 9)
        canvas.box(strip, self._tissue.floor)
        for y in (strip.top, strip.bottom - edge):
            canvas.box((0, y, strip.width, edge), colours.GERM if self._play.status == "won" else "#c3b5ec")
        if ticks >= OPENING_TICKS and self._play.status == "won":
            self._multiply(ticks - OPENING_TICKS)
        elif ticks >= OPENING_TICKS:
            self._feast(ticks - OPENING_TICKS)

    def _hop(self, ticks: int, index: int) -> float:
        return abs(math.sin(math.pi * (ticks / HOP_TICKS + index / 2))) * self._actor_px / 5

    def _multiply(self, ticks: int) -> None:
        canvas, strip = self._canvas, self._strip
        if not canvas.bus_bound:
            self._confetti(ticks)
        generation = min(GENERATIONS, ticks // GENERATION_TICKS)
        parted = min(1, (ticks - generation * GENERATION_TICKS) / PARTING_TICKS) if generation else 1
        count, pitch = 2**generation, strip.width / 2**generation * 0.94
        y = strip.top + self._actor_px * 1.05
        for index in range(count):
            side = 1 if index % 2 else -1
            x = strip.centerx + (index + 0.5 - count / 2 - side * (1 - parted) ** 2 / 2) * pitch
            sprite = art.bacterium(ticks // 12 % 2 * 2, "glad")
            canvas.sprite(
                sprite,
                x,
                y - self._hop(ticks, index),
                self._actor_px,
                flip=0 < generation < GENERATIONS and side < 0,
            )
        if generation:
            words = texts.BONUS.format(points=self._play.bonus)
            canvas.text(words, strip.centerx, strip.bottom - canvas.line * 0.9, 0, colours.FOOD)

    def _confetti(self, ticks: int) -> None:
        canvas, strip = self._canvas, self._strip
        size = max(1, canvas.line // 5)
        for index in range(16):
            fallen = (index * 0.37 + ticks * (0.008 + index % 3 * 0.003)) % 1
            y = strip.top + size + fallen * (strip.height - 3 * size)
            canvas.box((strip.width * (index + 0.5) / 16, y, size, size), CONFETTI[index % len(CONFETTI)])

    def _feast(self, ticks: int) -> None:
        canvas, (x, y) = self._canvas, self._strip.center
        canvas.sprite(art.white_cell(0, "smug"), x, y + self._hop(ticks, 0) / 2 - 1, self._glutton_px)
        arrived = 1 - (1 - min(1, ticks / 20)) ** 2
        for index in range(len(self._play.white_cells) - 1):
            side, place = (1 if index % 2 else -1), 1.75 + index // 2 * 1.3
            off = place * self._actor_px + (1 - arrived) * canvas.width / 2
            sprite = art.white_cell(ticks // 12 % 2 * 2, "hunting", (1, 0))
            canvas.sprite(sprite, x + side * off, y - self._hop(ticks, index), self._actor_px, flip=side > 0)
