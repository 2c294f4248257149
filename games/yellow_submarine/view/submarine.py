"""Draws one submarine: it glides towards its cell, and in the end it dances among its coins or sinks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from maquinita.kit import TICKS_PER_SECOND, Button, Event, Point, Sprite, Text, between
from maquinita.kit.drawing import blink, call_for_help
from yellow_submarine import art, texts, tuning
from yellow_submarine.rules import Dive, Submarine
from yellow_submarine.versus import Race
from yellow_submarine.view.scenery import SeaLayout
from yellow_submarine.view.things import pull_is_near

CELLS = 1.5
SHIELD_CELLS = 1.9
STAR_CELLS = 0.42
CHEVRON_CELLS = 1.1
SLOWEST_GLIDE_CELLS = 0.1  # in a tick
GLIDE_SHARE = 0.2  # of the way that is left, in a tick
TILT_DEGREES = 14
BOB_CELLS = (0, 0.02, 0.035, 0.02, 0, -0.02, -0.035, -0.02)
GLAD_TICKS = 30
GRACE_ENDING_TICKS = 48
BUMP_CELLS = 0.45
BUBBLE_TICKS = 12  # between the bubbles behind it
BUBBLE_CELLS = (0.26, 0.2)
CHANGE_TICKS = 45
NAME_TICKS = 180
SHARING_CELLS = 0.3  # two in one cell are drawn this far from its middle

# The finale
HOLD_TICKS = 18  # the board stays, to show what happened
APPROACH_TICKS = 20
SINK_TICKS = 48
LAST_TICK = 110  # then the console writes its ending over the empty sea
GROWTH_CELLS = (1.5, 2.2, 3, 3.8)
RING_COINS = 15


def _smooth(part: float) -> float:
    part = min(1, max(0, part))
    return part * part * (3 - 2 * part)


class Change(NamedTuple):
    """Such as "+1" and a coin, beside the place where it happened."""

    amount: str
    sprite: Sprite
    at: Point
    age: int


class SubmarineView:
    def __init__(self, layout: SeaLayout, play: Dive, submarine: Submarine) -> None:
        self._layout = layout
        self._play = play
        self._submarine = submarine
        self._others = [each for each in play.seats if each is not submarine]
        self._look = look = art.LOOKS[submarine.number]
        self._place: Point = submarine.at
        self._faces_left = submarine.at > min(play.places())
        self._glad_until = 0
        self._bubbles: tuple[Point, ...] = ()  # the newest bubble first
        self._had = (submarine.lives, submarine.coins, len(submarine.hits))
        self.change: Change | None = None
        for flip in (False, True):
            layout.prepare((*look.sailing, look.blinking, look.glad, look.hurt), CELLS, flip)
            if not layout.pixelated:
                layout.prepare(look.sailing[:1], CELLS, flip, TILT_DEGREES)
                layout.prepare(look.sailing[:1], CELLS, flip, -TILT_DEGREES)
        for cells in GROWTH_CELLS:
            layout.canvas.prepare(look.glad, layout.cell * cells)
            layout.canvas.prepare(look.hurt, layout.cell * cells)
        layout.prepare([art.WORN_SHIELD], SHIELD_CELLS)
        layout.prepare([art.STAR], STAR_CELLS)
        for way in filter(None, map(play.board.edge_of, play.board.magnets)):
            layout.prepare([art.CHEVRON], CHEVRON_CELLS, turn=way.opposite.turn)

    def tick(self, age: int, events: Sequence[Event]) -> None:
        submarine = self._submarine
        goal: Point = submarine.at
        if self._others and self._others[0].at == goal:
            goal = (goal[0], goal[1] + (SHARING_CELLS if submarine.number else -SHARING_CELLS))
        if self._place != goal:
            part = max(GLIDE_SHARE, SLOWEST_GLIDE_CELLS / math.dist(self._place, goal))
            self._place = goal if part >= 1 else between(self._place, goal, part)
        way = submarine.stick.direction
        if way and way.dx and submarine.lives and not submarine.shopping:
            self._faces_left = way.dx < 0
        if age % BUBBLE_TICKS == 0 and self._layout.animated:
            rear = (self._place[0] + (0.85 if self._faces_left else -0.85), self._place[1] + 0.1)
            risen = [
                (column, row - 0.2 - age // BUBBLE_TICKS % 2 * 0.15) for column, row in self._bubbles[:1]
            ]
            self._bubbles = (rear, *risen)
        if events and self._had != (submarine.lives, submarine.coins, len(submarine.hits)):
            self._show_change(age, events)

    def _show_change(self, age: int, events: Sequence[Event]) -> None:
        submarine = self._submarine
        lives, coins = submarine.lives - self._had[0], submarine.coins - self._had[1]
        if len(submarine.hits) > self._had[2]:
            self._place = between(submarine.at, submarine.hits[-1][1], BUMP_CELLS)
        self._had = (submarine.lives, submarine.coins, len(submarine.hits))
        if coins > 0:
            self._glad_until = age + GLAD_TICKS
        if submarine.shopping and not self._others:
            return
        # Two together share their coins, so the change shows beside the one who made it.
        is_own = any(event.at and math.dist(event.at, submarine.at) <= 1 for event in events)
        if lives and (submarine.lives or not coins):
            self.change = Change(f"{lives:+}", art.HEART, submarine.at, age)
        elif coins and is_own and (coins != 1 or self._layout.canvas.large):  # "+1" would hide hazards
            self.change = Change(f"{coins:+}", art.COIN_ICON, submarine.at, age)

    def draw(self, age: int) -> None:
        layout, play, submarine = self._layout, self._play, self._submarine
        column, row = self._place
        if layout.canvas.mono:  # in steps of two pixels, each of which costs bytes on the bus
            column, row = round(column * 3) / 3, round(row * 3) / 3
        elif layout.animated:
            row += BOB_CELLS[age // 12 % len(BOB_CELLS)]
        if self._bubbles:
            layout.canvas.group(self._draw_bubbles, self._bubbles)
        in_grace = play.in_grace(submarine)
        is_hurt = not submarine.lives or (in_grace and self._looks_hurt(age))
        sprite, turn = (self._look.hurt, 0) if is_hurt else self._pose(age)
        layout.canvas.group(self._draw_body, sprite, (column, row), self._faces_left, turn, submarine.shield)
        if not submarine.lives and not isinstance(play, Race):
            call_for_help(layout.canvas, layout.centre((column, row)), layout.cell, age)
            return
        if submarine.lives and pull_is_near(play):
            layout.canvas.group(self._draw_pull, (column, row), play.clock // 6)
        if in_grace:
            for index in range(2 if layout.pixelated else 3):
                angle = (age // 6 * 6 if layout.pixelated else age) / 9 + index * math.tau / 3
                star = (column + 0.65 * math.cos(angle), row - 0.65 + 0.16 * math.sin(angle))
                layout.put(art.STAR, star, STAR_CELLS)

    def _draw_bubbles(self, places: tuple[Point, ...]) -> None:
        for place, cells in zip(places, BUBBLE_CELLS, strict=False):
            self._layout.put(art.BUBBLE, place, cells)

    def _draw_body(self, sprite: Sprite, place: Point, flip: bool, turn: int, shield: bool) -> None:
        self._layout.put(sprite, place, CELLS, flip, turn)
        if shield:
            self._layout.put(art.WORN_SHIELD, place, SHIELD_CELLS)

    def _draw_pull(self, place: Point, _moment: int) -> None:
        """An arrow for each cell of the coming pull."""
        way = self._play.pull_way
        for step in range(len(self._play.pull_path(self._submarine.at))):
            reach = 1.1 + step * 0.55
            at = (place[0] + way.dx * reach, place[1] + way.dy * reach)
            self._layout.put(art.CHEVRON, at, CHEVRON_CELLS, turn=way.opposite.turn)

    def _pose(self, age: int) -> tuple[Sprite, int]:
        look = self._look
        if self._layout.pixelated:
            return look.sailing[0], 0
        if age < self._glad_until:
            return look.glad, 0
        if (rise := self._place[1] - self._submarine.at[1]) and abs(rise) > SHARING_CELLS + 0.01:
            return look.sailing[0], TILT_DEGREES if (rise > 0) != self._faces_left else -TILT_DEGREES
        frame_ticks = 12 if self._place == self._submarine.at else 4
        return look.blinking if age % 216 < 12 else look.sailing[age // frame_ticks % 3], 0

    def _looks_hurt(self, age: int) -> bool:
        """All through the grace, and by turns as it runs out. A pixel submarine is never hollow for long."""
        calm = self._layout.canvas.calm
        if self._layout.pixelated:
            return not calm and blink(age, 12)
        return calm or self._submarine.grace_until - self._play.clock >= GRACE_ENDING_TICKS or blink(age, 12)

    def draw_notes(self, age: int) -> None:
        """What was just gained or lost; and with two, how to shop, when it floats, or whose it is."""
        layout, canvas, play, submarine = self._layout, self._layout.canvas, self._play, self._submarine
        if self.change and (shown_ticks := age - self.change.age) < CHANGE_TICKS:
            rise = min(1, shown_ticks // 2 / 7) if layout.animated else 0
            canvas.group(self._draw_change, self.change, rise)
        elif not self._others:
            return
        elif not submarine.lives and isinstance(play, Race):
            ticks_left = submarine.grace_until - tuning.GRACE_TICKS - play.clock
            self._draw_label(str(math.ceil(ticks_left / TICKS_PER_SECOND)))
        elif submarine.at == play.board.market and submarine.at != self._others[0].at:
            button = "B" if submarine.number else canvas.labels.get(Button.B, "B")
            hint = (texts.LEAVE if submarine.shopping else texts.ENTER).format(button=button)
            self._draw_label(hint if canvas.large else button)  # more would hide the other's way
        elif play.clock < NAME_TICKS and math.dist(submarine.at, self._others[0].at) >= 3:
            self._draw_label(texts.SEAT.format(number=submarine.number + 1))

    def _draw_label(self, words: Text | str) -> None:
        """Below the submarine, or above it near the floor."""
        layout, canvas = self._layout, self._layout.canvas
        x, y = layout.centre(self._place)
        y += (layout.cell + canvas.line) * (3 if y < canvas.height * 3 // 4 else -3) // 5
        half = canvas.text_width(words) // 2 + canvas.line // 4
        canvas.text(words, min(max(x, half), canvas.width - half), y, 0, self._look.colour, rim=art.INK)

    def _draw_change(self, change: Change, rise: float) -> None:
        """Above the submarine, or below it near the status line."""
        layout, canvas, line = self._layout, self._layout.canvas, self._layout.canvas.line
        x, y = layout.centre(change.at)
        reach = (layout.cell + line) * 0.6
        away = -1 if y - reach - line * 1.2 > layout.status.bottom else 1
        y += round(away * (reach + line / 2 * rise))
        x = min(max(x, 2 * line), canvas.width - line * 3 // 2)
        if layout.pixelated:
            width = canvas.text_width(change.amount) + 3
            canvas.box((x - width, y - line // 2 - 1, width + line + 1, line + 2), art.INK, radius=2)
        canvas.text(change.amount, x, y, anchor="midright", rim=art.INK)
        canvas.sprite(change.sprite, x + 1, y, line * 7 // 8, anchor="midleft")

    # The finale. With two together, each has its own side of the board.

    def draw_win(self, ticks: int, across: float) -> None:
        layout = self._layout
        if layout.canvas.bus_bound:
            ticks -= ticks % 2
        near = _smooth((ticks - HOLD_TICKS) / APPROACH_TICKS)
        column, row = between(self._place, layout.share(0.5, 0.5), near)
        for index in range(RING_COINS if across >= 0.5 else 0):
            out = _smooth((ticks - HOLD_TICKS - index * 2) / 24)
            angle = math.tau * index / RING_COINS + ticks / 45
            if out:
                place = (column + 5.6 * out * math.cos(angle), row + 3.5 * out * math.sin(angle))
                layout.put(art.COIN[(0, 0, 1, 2, 1)[(ticks // 6 + index) % 5]], place)
        column, row = between(self._place, layout.share(across, 0.5), near)
        hop = abs(math.sin(ticks / 9 + self._submarine.number)) * 0.5 * near
        self._draw_large(self._look.glad, (column, row + 0.25 * near - hop), near, across)

    def draw_loss(self, ticks: int, across: float) -> None:
        layout = self._layout
        near = _smooth((ticks - HOLD_TICKS) / APPROACH_TICKS)
        sunk = min(1, max(0, (ticks - HOLD_TICKS - APPROACH_TICKS) / SINK_TICKS))
        high, low = layout.share(across, 0.27), layout.share(across, 0.92)
        column, row = between(between(self._place, high, near), low, sunk**1.6)
        column += 0.5 * math.sin(sunk * math.tau)
        for index in range(7 if sunk else 0):
            risen = (ticks + index * 9) % 63 / 63
            place = (column + math.sin(index * 2.4 + risen * 4) * (0.4 + risen), row - 1.5 - risen * 5)
            if place[1] > 0:
                layout.put(art.BUBBLE, place, 0.5 + 0.2 * (index % 2))
        self._draw_large(self._look.hurt, (column, row), near, across, 0 if sunk == 0 else -16)
        for index in range(3 if sunk == 1 else 0):
            angle = ticks / 9 + index * math.tau / 3
            layout.put(art.STAR, (column + 1.6 * math.cos(angle), row - 2 + 0.4 * math.sin(angle)), 0.7)

    def _draw_large(self, sprite: Sprite, at: Point, near: float, across: float, nose_up: int = 0) -> None:
        layout, flip = self._layout, self._faces_left if across == 0.5 else across > 0.5
        size = layout.cell * GROWTH_CELLS[round(near * (len(GROWTH_CELLS) - 1))]
        turn = 0 if layout.canvas.mono else -nose_up if flip else nose_up
        layout.canvas.sprite(sprite, *layout.centre(at), size, flip=flip, turn=turn)
