"""Draws the cats, with their marks and paw prints, and the mice, with their hops and moods."""

import math
from collections.abc import Iterable
from itertools import product

from cheesy_pursuit import art
from cheesy_pursuit.art import CRUMBS, animals, cheese_icon
from cheesy_pursuit.art.animals import MOUSE_POSES, WALK, mouse, mouse_in_hole
from cheesy_pursuit.board import Board
from cheesy_pursuit.cats import BIG_CAT, DIAGONAL, STRAIGHT, Cat, Way
from cheesy_pursuit.journey import Journey
from cheesy_pursuit.rules import CheesyPursuit, Mouse
from cheesy_pursuit.tuning import CELL
from cheesy_pursuit.view.scenery import CREAM, BoardLayout
from cheesy_pursuit.view.things import Things
from maquinita.kit import Cell, Direction, Point, between
from maquinita.kit.drawing import blink, call_for_help

# On a small display each move of a cat costs bytes, so it moves less often and further.
BUS_STEP_TICKS, ONE_BIT_STEP_TICKS, ONE_BIT_STEP_PX = 3, 5, 3
STRIDES_A_CELL = 8
SHORTEST_STRIDE_TICKS = 5
BIG_CAT_CELLS = 2.9
MARK_UNTIL = 3 * CELL // 10  # of the cat's way: by then it shows itself
PRINT_CELLS = 0.28
SMALLEST_CELL_WITH_PRINTS_PX = 30
PRINT_TICKS = 4

HOP_TICKS = 6  # half a jump's time: the rules have the mouse there at once
BUS_HOP_STEP_TICKS = 3
CHEW_TICKS, SICK_TICKS, FLINCH_TICKS = 28, 40, 14
STAR_CELLS = 0.3
LONG_AGO = -1000


def cells_of(kind: str) -> float:
    return BIG_CAT_CELLS if kind == BIG_CAT else 1


class Cats:
    """Each picture follows from the tick alone."""

    def __init__(self, layout: BoardLayout, kinds: Iterable[str], can_flee: bool) -> None:
        self._layout = layout
        self._canvas = canvas = layout.canvas
        self._mark_cells = 0.7 if canvas.mono else 0.5 if canvas.large else 0.6
        self._has_prints = not canvas.mono and layout.unit >= SMALLEST_CELL_WITH_PRINTS_PX
        for way in (*STRAIGHT, *DIAGONAL):
            layout.prepare(art.mark(way), self._mark_cells)
            if self._has_prints:
                layout.prepare(art.paw_print(way), PRINT_CELLS)
        for kind in kinds:
            layout.prepare(animals.cat(kind, "pounce", 0), cells_of(kind))
            for way in STRAIGHT:
                for stride in WALK:
                    layout.prepare(animals.cat(kind, _pose(way), stride), cells_of(kind), way[0] < 0)
                    if can_flee and way[0]:
                        layout.prepare(animals.cat(kind, "flee", stride), cells_of(kind), way[0] < 0)

    def draw(self, cats: Iterable[Cat], tick: int) -> None:
        canvas = self._canvas
        for cat in cats:
            walked = tick - cat.enters
            if walked <= 0:
                continue
            if not canvas.bus_bound:
                self._draw_one(cat, walked, cat.turned)
                continue
            step = BUS_STEP_TICKS
            if canvas.mono:
                step = max(ONE_BIT_STEP_TICKS, ONE_BIT_STEP_PX * CELL // (cat.pace * self._layout.cell[0]))
            canvas.group(self._draw_one, cat, walked + step // 2 - walked % step, cat.turned)

    def _draw_one(self, cat: Cat, walked: int, turned: int | None) -> None:
        cells, across = cells_of(cat.kind), cat.way[0]
        strides = int(walked * min(cat.pace * STRIDES_A_CELL / CELL / cells, 1 / SHORTEST_STRIDE_TICKS))
        pose, flip = (_pose(cat.way), across < 0) if turned is None else ("flee", across > 0)
        sprite = animals.cat(cat.kind, pose, WALK[strides % len(WALK)])
        self._layout.put(sprite, cat.place(cat.enters + walked), cells, flip)

    def draw_prints(self, cats: Iterable[Cat], tick: int) -> None:
        """They show a coming cat's path, between the cheeses, and go as it passes them."""
        if not self._has_prints:
            return
        for cat in cats:
            if tick >= cat.announced and cat.turned is None:
                first = max(0, (cat.progress(tick) - CELL // 5) // CELL + 1)
                last = min(len(cat.lane) - 1, (tick - cat.announced) // PRINT_TICKS + 1)
                self._canvas.group(self._draw_prints, cat, first, last)

    def _draw_prints(self, cat: Cat, first: int, last: int) -> None:
        dx, dy = cat.way
        for (x, y), aside in product(cat.lane[first:last], _lanes(cat)):
            at = (x + dx / 2 + dy * aside, y + dy / 2 + dx * aside)
            self._layout.put(art.paw_print(cat.way), at, PRINT_CELLS)

    def draw_marks(self, cats: Iterable[Cat], tick: int) -> None:
        for cat in cats:
            walked = tick - cat.enters
            if tick >= cat.announced and walked * cat.pace < MARK_UNTIL and cat.turned is None:
                back = 0.55 if self._canvas.bus_bound else 0.62 - 0.04 * abs(walked // 4 % 6 - 3)
                self._canvas.group(self._draw_mark, cat, back)

    def _draw_mark(self, cat: Cat, back: float) -> None:
        layout, canvas, sprite = self._layout, self._canvas, art.mark(cat.way)
        (x, y), (dx, dy), size = cat.lane[0], cat.way, layout.pixels(self._mark_cells)
        room = canvas.rect.clip(0, layout.status.bottom, *canvas.size)
        area = canvas.picture(sprite, size).get_rect()
        for aside in _lanes(cat):
            area.center = layout.centre((x - dx * back + dy * aside, y - dy * back + dx * aside))
            canvas.sprite(sprite, *area.clamp(room).center, size)


def _lanes(cat: Cat) -> tuple[int, ...]:
    """Those that it covers, counted from its own."""
    return (-1, 0, 1) if cat.kind == BIG_CAT else (0,)


def _pose(way: Way) -> str:
    return "across" if way[0] else "down" if way[1] > 0 else "up"


class MouseView:
    def __init__(self, layout: BoardLayout, things: Things, play: CheesyPursuit, seat: Mouse) -> None:
        self._layout = layout
        self._canvas = layout.canvas
        self._things = things
        self._play = play
        self._seat = seat
        self._friend = next((other for other in play.seats if other is not seat), None)
        self._hop_from: Point = seat.at
        self._hop_at = LONG_AGO  # an age of the view, as is `_mood_at`
        self._hop_height = 0.0
        self._mood, self._mood_at = "", LONG_AGO
        for pose in MOUSE_POSES:
            for flip in (False, True):
                layout.prepare(mouse(pose, seat.number), 1, flip)
        if isinstance(play, Journey) and any(tray.board.holes for tray in play.trays):
            layout.prepare(mouse_in_hole(seat.number))

    def hop(self, start: Point, age: int, height: float = 0.16) -> None:
        self._hop_from, self._hop_at, self._hop_height, self._mood = start, age, height, ""

    def stop(self) -> None:
        self._hop_at = LONG_AGO

    def set_mood(self, mood: str, age: int) -> None:
        """A kind of cheese, "refused", or "centre_wheel"."""
        self._mood, self._mood_at = mood, age

    def draw(self, age: int) -> None:
        seat, hopped = self._seat, age - self._hop_at
        left = seat.facing == "left"
        if not seat.lives or self._play.tick < seat.dizzy_until:
            self._draw_dizzy(age)
            return
        if self._play.tick < seat.safe_until:
            self._canvas.disc(*self._layout.centre(seat.at), self._layout.unit * 1.3 + 2, CREAM, line=1)
        if hopped >= HOP_TICKS:
            if self._eats_centre_wheel(age):
                left_over = 0.6 if age - self._mood_at < CHEW_TICKS // 2 else 0.45
                ahead = (0.55 if self._canvas.mono else 0.3) * (-1 if left else 1)
                self._layout.put(cheese_icon("wheel"), (seat.at[0] + ahead, seat.at[1] + 0.3), left_over)
            hidden = seat.at in self._play.board.holes
            sprite = mouse_in_hole(seat.number) if hidden else mouse(self._pose(age), seat.number)
            self._layout.put(sprite, self._place() if self._friend else seat.at, 1, left and not hidden)
            return
        if self._mood in CRUMBS:  # it is eaten as the mouse lands
            self._things.draw_cheese(self._mood, seat.at)
        if self._canvas.bus_bound:  # each place costs bytes: two of them, and in one bit only one
            hopped = 4 if self._canvas.mono else hopped + 1 - hopped % BUS_HOP_STEP_TICKS
        part = (hopped + 1) / (HOP_TICKS + 1)
        x, y = between(self._hop_from, seat.at, part)
        lift = min(self._hop_height * math.sin(math.pi * part), y + 0.03)
        self._layout.put(mouse("hop" if self._hop_height else "scared", seat.number), (x, y - lift), 1, left)

    def _place(self) -> Point:
        """Two mice on one cell both show."""
        x, y = self._seat.at
        shared = self._friend and self._friend.at == (x, y)
        return (x - 0.25 + 0.5 * self._seat.number, y) if shared else (x, y)

    def _draw_dizzy(self, age: int) -> None:
        layout, seat = self._layout, self._seat
        layout.put(mouse("scared" if seat.lives else "sad", seat.number), self._place())
        if not seat.lives:
            call_for_help(self._canvas, layout.centre(seat.at), layout.unit, age)
            return
        for third in range(3):
            angle = layout.stepped(age) / 8 + math.tau * third / 3
            at = (seat.at[0] + 0.45 * math.cos(angle), seat.at[1] - 0.4 + 0.12 * math.sin(angle))
            layout.put(art.STAR, at, STAR_CELLS)

    def draw_signs(self, age: int) -> None:
        """While play waits: the arrows, or with two players whose mouse this is."""
        if not self._eats_centre_wheel(age):
            bob = 0 if blink(age, 24) else 0.06
            self._canvas.group(self._draw_signs, self._play.board, self._seat.at, bob)

    def _draw_signs(self, board: Board, at: Cell, bob: float) -> None:
        layout, number = self._layout, self._seat.number
        if self._friend:
            layout.put(art.TAGS[number], (at[0], max(-0.3, at[1] - 0.72) - bob), 0.6)
            return
        reach = (0.54 if layout.unit > 16 else 0.68) + bob
        for way in Direction:
            if way in board.jumps[at]:
                place = (at[0] + way.dx * reach, at[1] + way.dy * (reach + 0.06))
                layout.put(art.ARROW, place, 0.3 if layout.unit > 36 else 0.44, False, way.turn)

    def _eats_centre_wheel(self, age: int) -> bool:
        return self._mood == "centre_wheel" and self._play.waiting and age - self._mood_at < CHEW_TICKS

    def _pose(self, age: int) -> str:
        mood_ticks = age - self._mood_at
        if self._mood == "refused" and mood_ticks < FLINCH_TICKS:
            return "scared"
        if self._mood == "rotten" and mood_ticks < SICK_TICKS:
            return "sick"
        if self._mood in ("portion", "wheel", "centre_wheel") and mood_ticks < CHEW_TICKS:
            return "chew" if mood_ticks // HOP_TICKS % 2 else "bite"
        if age % 200 >= 192:
            return "blink"
        return "sit" if blink(age, 30) else "swish"
