"""The last moments, on a strip across the maze: the bacterium multiplies, or the white cells celebrate."""

import math
from itertools import product

from pygame import Rect

from leuco import art, texts
from leuco.art import colours
from leuco.rules import Leuco
from leuco.tuning import FREEZE_TICKS
from leuco.view.scenery import MazeLayout
from maquinita.kit import Text

STRIP_TICKS = 104
OPENING_TICKS = 8
GENERATION_TICKS = 18
SPLIT_TICKS = 10
GENERATIONS = 3
HOP_TICKS = 24
CONFETTI = (colours.FOOD, colours.POWER, colours.BACTERIUM, "#ff8fb0")


class Finale:
    def __init__(self, layout: MazeLayout, play: Leuco) -> None:
        self._canvas = canvas = layout.canvas
        self._play = play
        kinds = {white.kind for white in play.white_cells}
        self._swapped = art.white_cell(0, "hunting", "steered"), art.bacterium(0, "glad")
        self._tissue = colours.TISSUES[play.board.world]
        self._actor_px = layout.portrait_px(min(canvas.width // 8, canvas.height // 5))
        self._large_px = self._actor_px * 2
        strip = Rect(0, 0, canvas.width, self._large_px + canvas.line)
        strip.centery = layout.board.centery
        self._strip = strip.clamp(0, layout.status.bottom, canvas.width, canvas.height - layout.status.bottom)
        for sprite in self._swapped:
            canvas.prepare(sprite, self._actor_px)
        canvas.prepare(art.bacterium(0, "dizzy"), self._large_px)
        for kind in kinds:
            canvas.prepare(art.white_cell(0, "smug", kind), self._large_px)
        for frame, flip in product((0, 2), (False, True)):
            for index in range(len(play.bacteria)):
                canvas.prepare(art.bacterium(frame, "glad", index), self._actor_px, flip=flip)
            for kind in kinds:
                canvas.prepare(art.white_cell(frame, "hunting", kind, (1, 0)), self._actor_px, flip=flip)

    def draw(self, ticks: int) -> None:
        won = self._play.status == "won"
        if self._open_strip(ticks, STRIP_TICKS, colours.BACTERIUM if won else "#c3b5ec"):
            draw = self._draw_win if won else self._draw_loss
            draw(ticks - OPENING_TICKS)

    def draw_swap(self, ticks: int) -> None:
        """Between the rounds of two players: who is what now."""
        canvas, strip, size = self._canvas, self._strip, self._actor_px
        if not self._open_strip(ticks, FREEZE_TICKS["swap"], colours.FOOD):
            return
        x, y = strip.centerx, strip.top + size * 1.05
        canvas.text(texts.SWAP, x, y, size * 2 // 3, colours.WORDS, width=strip.width * 2 // 5)
        for seat, sprite in enumerate(self._swapped):
            side = 2 * seat - 1
            canvas.sprite(sprite, x + side * strip.width * 0.29, y, size)
            canvas.text(seat + 1, x + side * strip.width * 0.42, y, size, colours.SEATS[seat])
        self._draw_caption(texts.NOW_HUNTS)

    def _draw_caption(self, words: Text) -> None:
        strip = self._strip
        self._canvas.text(words, strip.centerx, strip.bottom - self._canvas.line * 0.9, 0, colours.FOOD)

    def _open_strip(self, ticks: int, all_ticks: int, rim: str) -> bool:
        """It opens, stays and closes again. True while it is wide open."""
        canvas, opened = self._canvas, min(ticks + 1, all_ticks - ticks) / OPENING_TICKS
        if opened <= 0:
            return False
        strip = self._strip.scale_by(1, min(1, opened))
        edge = max(1, canvas.line // 9)
        canvas.box(strip, self._tissue.floor)
        for y in (strip.top, strip.bottom - edge):
            canvas.box((0, y, strip.width, edge), rim)
        return opened > 1

    def _hop(self, ticks: int, index: int) -> float:
        return abs(math.sin(math.pi * (ticks / HOP_TICKS + index / 2))) * self._actor_px / 5

    def _draw_win(self, ticks: int) -> None:
        canvas, strip = self._canvas, self._strip
        if not canvas.bus_bound:
            self._confetti(ticks)
        generation = min(GENERATIONS, ticks // GENERATION_TICKS)
        split = min(1, (ticks - generation * GENERATION_TICKS) / SPLIT_TICKS) if generation else 1
        count, pitch = 2**generation, strip.width / 2**generation * 0.94
        y = strip.top + self._actor_px * 1.05
        for index in range(count):
            side = 1 if index % 2 else -1
            x = strip.centerx + (index + 0.5 - count / 2 - side * (1 - split) ** 2 / 2) * pitch
            sprite = art.bacterium(ticks // 12 % 2 * 2, "glad", index % len(self._play.bacteria))
            flip = 0 < generation < GENERATIONS and side < 0
            canvas.sprite(sprite, x, y - self._hop(ticks, index), self._actor_px, flip=flip)
        if self._play.winner is not None:
            self._draw_caption(texts.WINNER.format(number=self._play.winner + 1))
        elif len(self._play.seats) > 1:
            self._draw_caption(texts.GOOD_TEAM)
        elif generation:
            self._draw_caption(texts.BONUS.format(points=self._play.bonus))

    def _confetti(self, ticks: int) -> None:
        canvas, strip = self._canvas, self._strip
        size = max(1, canvas.line // 5)
        for index in range(16):
            fallen = (index * 0.37 + ticks * (0.008 + index % 3 * 0.003)) % 1
            y = strip.top + size + fallen * (strip.height - 3 * size)
            canvas.box((strip.width * (index + 0.5) / 16, y, size, size), CONFETTI[index % len(CONFETTI)])

    def _draw_loss(self, ticks: int) -> None:
        canvas, (x, y) = self._canvas, self._strip.center
        others, catcher = [white.kind for white in self._play.white_cells], self._play.caught_by
        if catcher in others:
            others.remove(catcher)
            large = art.white_cell(0, "smug", catcher)
        else:
            large = art.bacterium(0, "dizzy")
        canvas.sprite(large, x, y + self._hop(ticks, 0) / 2 - 1, self._large_px)
        arrived = 1 - (1 - min(1, ticks / 20)) ** 2
        for index, kind in enumerate(others):
            side, place = (1 if index % 2 else -1), 1.75 + index // 2 * 1.3
            off = place * self._actor_px + (1 - arrived) * canvas.width / 2
            sprite = art.white_cell(ticks // 12 % 2 * 2, "hunting", kind, (1, 0))
            canvas.sprite(sprite, x + side * off, y - self._hop(ticks, index), self._actor_px, flip=side > 0)
