"""A list of rows to choose from or to change with the stick."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.colours import FAINT, GOLD, INK, PALE, PLATE, WHITE
from maquinita.shell.look.page import back_hint, confirm_hint, is_tight, night, page
from maquinita.shell.scenes.scene import Scene

if TYPE_CHECKING:
    from maquinita.shell.console import Console

YES, NO = Text("Yes", "Sí"), Text("No", "No")
BAR_STEPS = 10


class Row(NamedTuple):
    label: Text
    act: Callable[[], object] | None = None
    value: Text | str | int | None = None  # a number from 0 to 10 is drawn as a bar
    change: Callable[[int], object] | None = None  # by -1 or 1; by 0 to go round, as confirm does


class ListScene(Scene):
    title: Text | str
    question: Text | None = None
    index = 0
    _first_shown = 0

    @abstractmethod
    def rows(self) -> Sequence[Row]:
        """One of them must lead out, for builds with no button for that."""

    def draw_behind(self, canvas: Canvas) -> None:
        night(canvas)

    def step(self, keys: Keys) -> None:
        if not (keys.pressed or keys.move):
            return
        rows = self.rows()
        row = rows[self.index]
        if keys.back:
            self.go_back()
        elif keys.confirm and row.act:
            self.console.sound(sounds.CONFIRM)
            row.act()
        elif keys.move and keys.move.dy:
            self.index = (self.index + keys.move.dy) % len(rows)
            self.console.sound(sounds.MOVE)
        elif row.change and (keys.move or keys.confirm):
            row.change(keys.move.dx if keys.move else 0)
            self.console.sound(sounds.MOVE)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        line, rows = canvas.line, self.rows()
        room = page(canvas, self.title, [] if is_tight(canvas) else [confirm_hint(canvas), back_hint(canvas)])
        pitch = 11 if is_tight(canvas) else line * 4 // 3 + 1 if not canvas.large else line * 3 // 2
        if self.question:
            asked = Rect(
                room.topleft,
                (room.width, (room.height - len(rows) * pitch) * (4 if is_tight(canvas) else 3) // 4),
            )
            canvas.paragraph(self.question, asked.inflate(-line // 2, 0))
            room.top, room.height = asked.bottom, len(rows) * pitch
        count = min(len(rows), (room.height + 1) // pitch)
        self._first_shown = max(
            0, min(max(self._first_shown, self.index - count + 1), self.index, len(rows) - count)
        )
        scrolls = count < len(rows)
        width = min(room.width - (3 if line == 9 else line * 3 // 4), line * (18 if scrolls else 13))
        area = Rect(
            0,
            room.top + (room.height - count * pitch + 1) // 2,
            width,
            pitch - 1 - (line // 7 if line > 9 else 0),
        )
        area.centerx = room.centerx - (2 if scrolls else 0)
        if scrolls:
            track = Rect(area.right + max(2, line // 5), area.top, max(1, line // 7), count * pitch - 2)
            canvas.box(track, PLATE)
            top = track.top + track.height * self._first_shown // len(rows)
            canvas.box((track.left, top, track.width, track.height * count // len(rows)), PALE)
        for index in range(self._first_shown, self._first_shown + count):
            _draw_row(canvas, rows[index], area, index == self.index, centred=not scrolls)
            area.y += pitch


def _draw_row(canvas: Canvas, row: Row, area: Rect, chosen: bool, centred: bool) -> None:
    line = canvas.line
    canvas.box(area, GOLD if chosen else PLATE, radius=2 if line == 9 else area.height // 3)
    ink = INK if chosen else WHITE
    inner = area.inflate(-4 if line == 9 else -line * 2 // 3, 0)
    if row.value is None and centred:
        canvas.text(row.label, *inner.center, 0, ink, width=inner.width)
        return
    taken = 0
    if isinstance(row.value, int):
        step = max(3, line * 2 // 5)
        taken = step * BAR_STEPS
        for notch in range(BAR_STEPS):
            height = line * (3 + notch // 2) // 9 if notch < row.value else max(1, line // 9)
            bar = Rect(inner.right - taken + notch * step, 0, step * 2 // 3, height)
            bar.bottom = inner.centery + line * 2 // 5
            canvas.box(bar, ink if notch < row.value or canvas.mono else FAINT)
    elif row.value is not None:
        colour = INK if chosen else GOLD
        taken = canvas.text(row.value, inner.right, inner.centery, 0, colour, anchor="midright").width
    canvas.text(row.label, inner.left, inner.centery, 0, ink, anchor="midleft", width=inner.width - taken - 3)
    if chosen and canvas.large:
        canvas.sprite(icons.ARROW, area.left - line // 2, area.centery, line * 2 // 3)


class Confirm(ListScene):
    """It starts on No."""

    def __init__(self, console: Console, title: Text, question: Text, act: Callable[[], object]) -> None:
        super().__init__(console)
        self.title, self.question, self._act = title, question, act

    def rows(self) -> Sequence[Row]:
        return [Row(NO, self.console.close), Row(YES, self._agree)]

    def _agree(self) -> None:
        self.console.close()
        self._act()
