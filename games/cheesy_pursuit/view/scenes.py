"""The scenes for which the rules stand still: a catch, a new level or tray, and the end."""

import math
from itertools import product

import pygame

from cheesy_pursuit import art
from cheesy_pursuit.art import animals, cheese
from cheesy_pursuit.art.animals import mouse
from cheesy_pursuit.cats import BIG_CAT, COATS, Cat, Strike, Threat
from cheesy_pursuit.journey import Journey
from cheesy_pursuit.rules import CheesyPursuit, Frozen
from cheesy_pursuit.tuning import FREEZE_TICKS
from cheesy_pursuit.versus import Race
from cheesy_pursuit.view.animals import STAR_CELLS, Cats, cells_of
from cheesy_pursuit.view.scenery import BAR, GOLD, BoardLayout
from cheesy_pursuit.view.things import Things
from maquinita.kit import Cell, Sprite, Text, between, steps_between
from maquinita.kit.drawing import blink, plate

POUNCE_TICKS = 8
ESCAPE_AT = FREEZE_TICKS["caught"] - 14  # the mouse gets free, and runs home
REFILL_AT = FREEZE_TICKS["level"] - 20  # the cheering ends, and the new cheeses come
REFILL_TICKS = 12  # from the nearest cheese to the farthest
BURST_CELLS, HEART_CELLS = 1.6, 0.46
STARS = 9
DOME_FALL_TICKS = 10
CHEESE_SIZE = 1.3


class Pauses:
    """Each scene is drawn from the play and the ticks since it began."""

    def __init__(self, layout: BoardLayout, things: Things, cats: Cats, play: CheesyPursuit) -> None:
        self._layout = layout
        self._canvas = layout.canvas
        self._things = things
        self._cats = cats
        self._play = play
        layout.prepare(art.BURST, BURST_CELLS)
        layout.prepare(art.BROKEN_HEART, HEART_CELLS)
        layout.prepare(art.STAR, STAR_CELLS)

    def catch(self, frozen: Frozen, catcher: Threat, ticks: int) -> None:
        if ticks >= ESCAPE_AT and self._play.status == "playing":
            self._things.draw_fixtures(frozen.board)
            self._things.draw_cheeses(frozen.board, frozen.cheeses)
            self._run_to_start(frozen, (ticks - ESCAPE_AT) / (FREEZE_TICKS["caught"] - ESCAPE_AT))
            return
        strikes = [catcher] if isinstance(catcher, Strike) else []
        self._things.draw_fixtures(frozen.board, strikes, frozen.tick)
        # In one bit the cat and the heart would be lost among the nearest cheeses.
        x, y = frozen.places[0]
        covered = [(x + self._inwards(x), y), (x, abs(y - 1))] if self._canvas.mono else []
        shown = {at: kind for at, kind in frozen.cheeses.items() if at not in covered}
        self._things.draw_cheeses(frozen.board, shown)
        self._cats.draw([cat for cat in frozen.cats if cat is not catcher], frozen.tick)
        self._pounce(catcher, frozen, ticks)

    def _pounce(self, catcher: Threat, frozen: Frozen, ticks: int) -> None:
        """A cat lands on the mouse a little from the side, so that both faces show."""
        layout, canvas, (x, y) = self._layout, self._canvas, frozen.places[0]
        side = self._inwards(x)
        if not canvas.mono:
            layout.put(art.BURST, (x + 0.2 * side, y), BURST_CELLS)
        shiver = 0 if canvas.bus_bound else 0.015 * math.sin(ticks)
        layout.put(mouse("scared", 0), (x - 0.06 * side + shiver, y), 1, side > 0)
        if isinstance(catcher, Cat):
            aside = 1.3 if catcher.kind == BIG_CAT else 0.7 if canvas.mono else 0.52
            landing = (x + aside * side, y - (0.12 if y else 0))
            place = between(catcher.place(frozen.tick), landing, self._layout.stepped(ticks) / POUNCE_TICKS)
            layout.put(animals.cat(catcher.kind, "pounce", 0), place, cells_of(catcher.kind))
        elif catcher.kind == "trap":
            layout.put(art.SHUT_TRAP, (x + 0.5 * side, y))
        else:
            layout.put(art.CLAWS, (x + 0.4 * side, y), 0.8)

    def lost_heart(self, at: Cell, ticks: int) -> None:
        """Over the frame. It floats away from the mouse, to where there is room."""
        if POUNCE_TICKS <= ticks < ESCAPE_AT:
            flown = 0.6 + 0.3 * min(1.0, (self._layout.stepped(ticks) - POUNCE_TICKS) / 16)
            self._layout.put(art.BROKEN_HEART, (at[0], at[1] - flown if at[1] else flown), HEART_CELLS)

    def cheer(self, frozen: Frozen, ticks: int) -> None:
        self._things.draw_fixtures(frozen.board)
        self._things.draw_cheeses(frozen.board, frozen.cheeses)
        angle = math.tau * self._layout.stepped(ticks) / REFILL_AT
        bounce = 0 if self._canvas.mono else 0.14 * abs(math.sin(angle))
        for seat, (x, y) in enumerate(frozen.places):
            left = self._play.seats[seat].facing == "left"
            self._layout.put(mouse("cheer", seat), (x, y - bounce * (y > 0)), 1, left)
        self._cats.draw([cat for cat in frozen.cats if cat.turned is not None], frozen.tick + ticks)

    def stars(self, at: Cell, ticks: int) -> None:
        """Over the frame, round the mouse."""
        layout, ticks = self._layout, self._layout.stepped(ticks)
        reach = 0.5 + 0.7 * math.sqrt(ticks / REFILL_AT)
        for index in range(STARS):
            angle = math.tau * index / STARS + ticks / 30
            x, y = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)
            if layout.board.top + (y + 0.5) * layout.unit > layout.status.bottom:
                layout.put(art.STAR, (x, y), STAR_CELLS)

    def refill(self, frozen: Frozen, ticks: int) -> None:
        """The new cheeses appear, from the middle outwards."""
        play = self._play
        centre, part = play.board.centre, self._layout.stepped(ticks) / (FREEZE_TICKS["level"] - REFILL_AT)
        reached = sum(centre) * self._layout.stepped(ticks) / REFILL_TICKS
        self._things.draw_fixtures(play.board)
        shown = {cell: kind for cell, kind in play.cheeses.items() if steps_between(cell, centre) <= reached}
        self._things.draw_cheeses(play.board, shown)
        if type(play) is CheesyPursuit:
            self._things.draw_cheese("wheel", centre)
        self._run_to_start(frozen, part**2)

    def plate(self, words: Text, frozen: Frozen) -> None:
        """Over the frame, clear of the first mouse."""
        canvas, row, middle = self._canvas, frozen.places[0][1], frozen.board.centre[1]
        y = self._layout.centre((0, middle * (1.3 if row < middle else 0 if row == middle else 0.7)))[1]
        height = canvas.line if canvas.height < 100 and (row == middle or middle > 1) else canvas.line * 2
        canvas.group(plate, canvas, words, y, height, GOLD, BAR)

    def _run_to_start(self, frozen: Frozen, part: float) -> None:
        for place, seat in zip(frozen.places, self._play.seats, strict=True):
            at = between(place, seat.start, part)
            self._layout.put(mouse("hop", seat.number), at, 1, place[0] > seat.start[0])

    def _inwards(self, column: int) -> int:
        return -1 if column > self._layout.size[0] // 2 else 1


class Finale:
    """The last scene. Its places and sizes are in thirds of the board's height, from the board's middle."""

    def __init__(self, layout: BoardLayout, play: CheesyPursuit) -> None:
        self._layout = layout
        self._canvas = canvas = layout.canvas
        self._play = play
        self._across = layout.board.width / 5
        self._down = min(layout.board.height / 3, self._across)
        self._actor_size = 2.0 if canvas.mono else 1.4
        self._dome_size = 2.9 if canvas.mono else 2.1
        actor_box = self._box(self._actor_size)
        if not isinstance(play, Race):  # it can be lost
            for pose in ("sad", "scared"):
                canvas.prepare(mouse(pose, 0), actor_box)
            canvas.prepare(art.DOME, self._box(self._dome_size))
            for coat, stride in product(COATS, (0, 2)):
                canvas.prepare(animals.cat(coat, "smug", stride), actor_box, flip=coat == COATS[0])
        if isinstance(play, Race | Journey):  # it can be won
            for seat in play.seats:
                canvas.prepare(mouse("cheer", seat.number), actor_box)
            for kind in ("wheel", "portion"):
                canvas.prepare(cheese(kind, 0), self._box(CHEESE_SIZE))

    def draw(self, ticks: int) -> None:
        canvas = self._canvas
        canvas.put(canvas.keep("spotlight", self._spotlight), *self._layout.board.topleft)
        ticks = self._layout.stepped(ticks)
        if self._play.status == "won":
            self._draw_win(ticks)
        else:
            self._draw_loss(ticks)

    def _draw_win(self, ticks: int) -> None:
        winner, size = self._play.winner, self._actor_size
        self._put(cheese("wheel", 0), -1.6, 0.5, CHEESE_SIZE)
        if winner is not None:
            self._put(mouse("sad", 1 - winner), 1.7, 0.6, 1, flip=True)
        elif len(self._play.seats) > 1:
            self._put(mouse("cheer", 1), 1.6, 0.15 if blink(ticks) else 0.3, size, flip=True)
        else:
            self._put(cheese("portion", 0), 1.6, 0.5, CHEESE_SIZE)
        self._put(mouse("cheer", winner or 0), 0, 0.3 if blink(ticks) else 0.15, size)
        for index, (x, y) in enumerate(((-1.9, -0.6), (-1, -1), (1, -1), (1.9, -0.6))):
            self._put(art.STAR, x, y - 0.1 * (blink(ticks) == index % 2), 0.4)

    def _draw_loss(self, ticks: int) -> None:
        """The cats put it over the mouse, and sit down beside it."""
        seat = 1.8 if self._canvas.mono else 1.7
        fallen = min(1.0, ticks / DOME_FALL_TICKS) ** 2
        pose = "sad" if fallen == 1 else "scared"
        if len(self._play.seats) == 1:
            self._put(mouse(pose, 0), 0, 0.2, self._actor_size)
        else:
            for number, side in enumerate((-1, 1)):
                self._put(mouse(pose, number), side * self._dome_size / 5, 0.45, 0.85, side > 0)
        self._put(art.DOME, 0, -2.6 * (1 - fallen), self._dome_size)
        for coat, side in zip(COATS, (-1, 1), strict=True):
            away = max(seat, 3.6 - ticks / 12)
            if away < 3.2:
                sprite = animals.cat(coat, "smug", ticks // 16 % 2 * 2)
                self._put(sprite, side * away, 0.36, self._actor_size, side < 0)

    def _put(self, sprite: Sprite, x: float, y: float, size: float, flip: bool = False) -> None:
        left, top = self._layout.board.center
        self._canvas.sprite(sprite, left + x * self._across, top + y * self._down, self._box(size), flip=flip)

    def _box(self, size: float) -> tuple[int, int]:
        return round(self._across * size), round(self._down * size) + 2 * self._canvas.mono

    def _spotlight(self) -> pygame.Surface:
        width, height = self._layout.board.size
        picture = pygame.Surface((width, height), 0, 32)
        if not self._canvas.mono:
            picture.fill("#33244a")
            picture.fill("#261a38", (0, height * 0.76, width, height))
            beam = [(0.44, 0), (0.56, 0), (0.76, 0.83), (0.24, 0.83)]
            pygame.draw.polygon(picture, "#574270", [(x * width, y * height) for x, y in beam])
            spot = (0.24 * width, 0.74 * height, 0.52 * width, 0.19 * height)
            pygame.draw.ellipse(picture, "#8a7099", spot)
        return picture
