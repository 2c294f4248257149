"""A list of rows to choose from or to change with the stick."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pygame import Rect

from maquinita.kit import Button, Sprite, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import GOLD, INK, MUSIC, PALE, PLATE, WHITE, icons, sounds
from maquinita.shell.look.hints import add_target
from maquinita.shell.look.page import bars, is_tight, night, scrolled, take_top, usual_hints
from maquinita.shell.look.signs import BAR_STEPS, level_bar
from maquinita.shell.scenes.scene import Scene

YES, NO = Text("Yes", "Sí"), Text("No", "No")
SLOW, VOLUME = Text("Slow games", "Juego lento"), Text("Volume", "Volumen")
Choice = TypeVar("Choice")


class Row(NamedTuple):
    label: Text | str
    act: Callable[[], object] | None = None
    value: Text | str | int | None = None  # a number from 0 to 10 is drawn as a bar
    change: Callable[[int], object] | None = None  # by -1 or 1; by 0 to go round, as confirm does


def stepped(choices: Sequence[Choice], now: Choice, by: int) -> Choice:
    """The stick stops at the ends; confirm (0) goes round."""
    index = choices.index(now) if now in choices else 0
    return choices[min(max(index + by, 0), len(choices) - 1) if by else (index + 1) % len(choices)]


def setting_row(
    context: Context, label: Text, name: str, choices: Sequence[object], shown: Text | str | int
) -> Row:
    now = getattr(context.settings, name)
    return Row(label, value=shown, change=lambda by: context.change(**{name: stepped(choices, now, by)}))


def bar_row(context: Context, label: Text, name: str, least: int = 0) -> Row:
    return setting_row(context, label, name, range(least, BAR_STEPS + 1), getattr(context.settings, name))


def switch_row(context: Context, label: Text, name: str) -> Row:
    on = getattr(context.settings, name)
    return Row(label, value=YES if on else NO, change=lambda _: context.change(**{name: not on}))


def asking_row(context: Context, label: Text, question: Text, act: Callable[[], object]) -> Row:
    return Row(label, lambda: context.scenes.open(Confirm(context, label, question, act)))


def sound_rows(context: Context) -> list[Row]:
    return [bar_row(context, VOLUME, "volume"), switch_row(context, MUSIC, "music_on")]


class ListScene(Scene):
    title: Text | str
    question: Text | None = None
    picture: Sprite | None = None  # above the question, where there is room
    fixed_rows: Sequence[Row] = ()  # for a list that does not change while it shows
    is_still = True
    index = 0
    _first_shown = 0

    def rows(self) -> Sequence[Row]:
        """One of them must lead out, for builds with no button for that."""
        return self.fixed_rows

    def draw_behind(self, canvas: Canvas) -> None:
        night(canvas)

    def step(self, keys: Keys) -> None:
        if not (keys.pressed or keys.move or keys.pointed is not None):
            return
        rows, before = self.rows(), self.index
        self.index = min(self.index if keys.pointed is None else keys.pointed, len(rows) - 1)
        self.moved(before, self.index)
        row = rows[self.index]
        if keys.back:
            self.go_back()
        elif keys.confirm and row.act:
            self.confirmed()
            row.act()
        elif keys.move and keys.move.dy:
            self.index = (self.index + keys.move.dy) % len(rows)
            self.context.sound(sounds.MOVE)
        elif row.change and (keys.move or keys.confirm):
            row.change(keys.move.dx if keys.move else 0)
            self.context.sound(sounds.MOVE)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        line, rows = canvas.line, self.rows()
        room = bars(canvas, self.title, usual_hints(canvas))
        pitch = 11 if is_tight(canvas) else line * 3 // 2 if canvas.large else line * 4 // 3 + 1
        if self.question:
            asked = room.copy()
            asked.height = (room.height - len(rows) * pitch) * (4 if is_tight(canvas) else 3) // 4
            room.top, room.height = asked.bottom, len(rows) * pitch
            if self.picture and asked.height >= 4 * line:
                size = asked.height // 2
                take_top(asked, line // 2)
                take_top(asked, canvas.sprite(self.picture, *asked.midtop, size, anchor="midtop").height)
            canvas.paragraph(self.question, asked.inflate(-line // 2, 0))
        count = min(len(rows), (room.height + 1) // pitch)
        first = self._first_shown = scrolled(self._first_shown, self.index, count, len(rows))
        scrolls = count < len(rows)
        width = min(room.width - (3 if canvas.tiny else line * 3 // 4), line * (18 if scrolls else 13))
        area = Rect(0, 0, width, pitch - 1 - (0 if canvas.tiny else line // 7))
        area.midtop = room.centerx - (2 if scrolls else 0), room.top + (room.height - count * pitch + 1) // 2
        if scrolls:
            half = Rect(area.right, area.top, line, count * pitch // 2)
            add_target(canvas, half, Button.UP)
            add_target(canvas, half.move(0, half.height), Button.DOWN)
            track = Rect(area.right + max(2, line // 5), area.top, max(1, line // 7), count * pitch - 2)
            canvas.box(track, PLATE)
            top = track.top + track.height * first // len(rows)
            canvas.box((track.left, top, track.width, track.height * count // len(rows)), PALE)
        for index in range(first, first + count):
            add_target(canvas, area, item=index)
            _draw_row(canvas, rows[index], area, index, index == self.index, centred=not scrolls)
            area.y += pitch


def _draw_row(canvas: Canvas, row: Row, area: Rect, index: int, chosen: bool, centred: bool) -> None:
    line = canvas.line
    canvas.box(area, GOLD if chosen else PLATE, radius=2 if canvas.tiny else area.height // 3)
    ink = INK if chosen else WHITE
    inner = area.inflate(-4 if canvas.tiny else -line * 2 // 3, 0)
    if row.value is None and centred:
        canvas.text(row.label, *inner.center, 0, ink, width=inner.width)
        return
    taken = 0
    if isinstance(row.value, int):
        bar = level_bar(canvas, inner, row.value, ink)
        taken = bar.width
        add_target(canvas, bar, Button.RIGHT, index)
        bar.width = bar.width * max(1, row.value) // BAR_STEPS
        add_target(canvas, bar, Button.LEFT, index)
    elif row.value is not None:
        colour = INK if chosen else GOLD
        taken = canvas.text(row.value, inner.right, inner.centery, 0, colour, anchor="midright").width
    canvas.text(row.label, inner.left, inner.centery, 0, ink, anchor="midleft", width=inner.width - taken - 3)
    if chosen and canvas.large:
        canvas.sprite(icons.ARROW, area.left - line // 2, area.centery, line * 2 // 3)


class Confirm(ListScene):
    """It starts on No."""

    def __init__(
        self, context: Context, title: Text | str, question: Text, act: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.title, self.question, self._act = title, question, act
        self.fixed_rows = [Row(NO, self.close), Row(YES, self._agree)]

    def _agree(self) -> None:
        self.close()
        self._act()
