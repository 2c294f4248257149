"""How to play, on one screen, in pictures."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from maquinita.catalog import Entry
from maquinita.kit import Button, Direction, Level, Text, Tip
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.page import (
    PLAY,
    Hint,
    back_hint,
    confirm_hint,
    held_key,
    is_tight,
    key_for,
    night,
    page,
)
from maquinita.shell.scenes.playing import start_game
from maquinita.shell.scenes.scene import Scene

if TYPE_CHECKING:
    from maquinita.shell.console import Console

MOST_TIPS = 4
MARKS = {"take": icons.TAKE, "avoid": icons.AVOID, "note": icons.NOTE}
PLATES = {"take": "#1f6b5c", "avoid": "#7a2f5b", "note": "#34509b"}
PAUSE = Text("Pause", "Pausa")


class Guide(Scene):
    entry: Entry

    def __init__(self, console: Console, entry: Entry, level: Level) -> None:
        super().__init__(console)
        self.entry, self._level = entry, level
        self._tips = entry.game.guide()
        console.parts.speaker.load(entry.game.sounds())

    def step(self, keys: Keys) -> None:
        if keys.confirm or not self._tips:
            self.console.sound(sounds.CONFIRM)
            start_game(self.console, self.entry, self._level)
        elif keys.back or keys.move is Direction.LEFT:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        pause = Hint(key_for(canvas, Button.START, Button.BACK) or held_key(canvas), PAUSE)
        night(canvas)
        title = None if is_tight(canvas) else self.entry.game.title
        draw_tips(
            canvas,
            page(canvas, title, [confirm_hint(canvas, PLAY), pause, back_hint(canvas, "<")]),
            self._tips,
        )


def draw_tips(canvas: Canvas, room: Rect, tips: Sequence[Tip]) -> None:
    line, tips = canvas.line, tips[:MOST_TIPS]
    pitch = min(
        room.height // MOST_TIPS if is_tight(canvas) else (room.height - line // 2) // MOST_TIPS, line * 4
    )
    width = room.width if line == 9 else min(room.width - line // 2, line * 24)
    area = Rect(0, room.centery - pitch * len(tips) // 2, width, pitch - max(1, line // 5))
    area.centerx = room.centerx
    for tip in tips:
        canvas.box(area, PLATES[tip.mark], radius=0 if canvas.mono else line // 3)
        if is_tight(canvas) or (canvas.large and area.width >= 5 * area.height):
            _tip_in_a_line(canvas, tip, area)
        else:
            _tip_in_two_lines(canvas, tip, area)
        area.y += pitch


def _tip_in_a_line(canvas: Canvas, tip: Tip, area: Rect) -> None:
    tight = is_tight(canvas)
    size, mark = (11, 9) if tight else (area.height * 5 // 6, area.height // 2)
    gap = 2 if tight else size // 8
    x = area.left + (0 if tight else 2 * gap)
    canvas.sprite(MARKS[tip.mark], x + mark // 2, area.centery, mark)
    x += mark + gap
    for sprite in tip.sprites:
        canvas.sprite(sprite, x + size // 2, area.centery, size)
        x += size + gap
    x += gap // 2
    canvas.text(tip.caption, x, area.centery, anchor="midleft", width=area.right - x - (0 if tight else gap))


def _tip_in_two_lines(canvas: Canvas, tip: Tip, area: Rect) -> None:
    height = max(9, canvas.line * 5 // 6)
    mark = max(9, area.height // 2)
    canvas.sprite(MARKS[tip.mark], area.left + mark * 3 // 4, area.centery, mark)
    inner = Rect(area.left + mark * 3 // 2, area.top, area.width - mark * 3 // 2 - 1, area.height)
    size = inner.height - height - (1 if height == 9 else height // 8)
    for place, sprite in enumerate(tip.sprites):
        x = inner.centerx + (2 * place + 1 - len(tip.sprites)) * size * 5 // 8
        canvas.sprite(sprite, x, inner.bottom - height - size // 2, size)
    canvas.text(tip.caption, *inner.midbottom, height, anchor="midbottom", width=inner.width)
