"""The top tens."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from maquinita.catalog import Entry
from maquinita.catalog.entry import GAME_FAULTS
from maquinita.kit import Level, LevelError, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.colours import FAINT, GOLD, INK, PALE, PLATE, WHITE
from maquinita.shell.look.page import BACK, GO_ON, confirm_hint, is_tight, labelled, night, page
from maquinita.shell.scenes.levels import users_levels
from maquinita.shell.scenes.scene import Scene
from maquinita.storage import TABLE_SIZE, Receipt, Score

if TYPE_CHECKING:
    from maquinita.shell.console import Console
    from maquinita.shell.scenes.playing import Playing

OF_LEVEL = Text("{game}: {level}", "{game}: {level}")
STATES = {
    "pending": Text("Saving…", "Guardando…"),
    "saved": Text("Saved!", "¡Guardado!"),
    "failed": Text("Not saved!", "¡No se guardó!"),
}


def table_title(entry: Entry, table: str, level: Level | None) -> Text | str:
    if not table:
        return entry.game.title
    return OF_LEVEL.format(game=entry.game.title, level=(level and level.title) or table)


def draw_table(canvas: Canvas, room: Rect, scores: Sequence[Score], marked: int | None = None) -> None:
    line = canvas.line
    if not scores:
        labelled(canvas, icons.TROPHY, Text("Be the first!", "¡Estrena la tabla!"), *room.center, line)
        return
    columns = 2 if room.width > 1.45 * room.height else 1
    rows = TABLE_SIZE // columns
    pitch = min((room.height - (0 if line == 9 else line // 3)) // rows, line * 2)
    width = min(room.width // columns, line * 11)
    height = max(9, min(line, pitch - 1))
    gap = 1 if line == 9 else pitch // 8
    for place in range(TABLE_SIZE):
        column, row = divmod(place, rows)
        x, y = (
            room.centerx + width * (2 * column - columns) // 2,
            room.centery + pitch * (2 * row - rows) // 2,
        )
        area = Rect(x + gap, y + gap, width - 2 * gap, pitch - gap)
        score = scores[place] if place < len(scores) else None
        _draw_score(canvas, area, height, place, score, place == marked)


def _draw_score(
    canvas: Canvas, area: Rect, height: int, place: int, score: Score | None, marked: bool
) -> None:
    canvas.box(area, GOLD if marked else PLATE, radius=area.height // 4)
    ink = INK if marked else GOLD if place == 0 else WHITE
    left = area.left + canvas.text_width("10", height) + (1 if height == 9 else height // 2)
    number = INK if marked else PALE if score else FAINT
    canvas.text(str(place + 1), left, area.centery, height, number, anchor="midright")
    if score:
        name = canvas.text(
            score.initials, left + height * 2 // 5, area.centery, height, ink, anchor="midleft"
        )
        right = area.right - (1 if height == 9 else height // 2)
        canvas.text(
            str(score.points), right, area.centery, height, ink, anchor="midright", width=right - name.right
        )


class Scores(Scene):
    """Every table, one after another."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.index = 0
        self._tables = [(entry, table) for entry in console.parts.games for table in self._tables_of(entry)]
        self._titles: dict[int, Text | str] = {}

    def step(self, keys: Keys) -> None:
        if keys.confirm or keys.back:
            self.go_back()
        elif keys.move and self._tables:
            self.console.sound(sounds.MOVE)
            self.index = (self.index + keys.move.dx + keys.move.dy) % len(self._tables)

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        title: Text | str = ""
        scores = []
        if self._tables:
            entry, table = self._tables[self.index]
            if self.index not in self._titles:
                self._titles[self.index] = self._title(entry, table)
            title, scores = self._titles[self.index], self.console.store.top(entry.name, table)
        hints = [] if is_tight(canvas) else [confirm_hint(canvas, BACK)]
        draw_table(canvas, page(canvas, title, hints, arrows=True), scores)

    def _tables_of(self, entry: Entry) -> list[str]:
        own = [level.table for level in entry.game.levels()] if entry.built_in and entry.loads() else []
        return list(dict.fromkeys([*own, *self.console.store.tables(entry.name)]))

    def _title(self, entry: Entry, table: str) -> Text | str:
        try:
            return table_title(entry, table, self._level(entry, table))
        except GAME_FAULTS:  # its scores are still worth showing
            return entry.name

    def _level(self, entry: Entry, table: str) -> Level | None:
        for level in entry.game.levels():
            if level.table == table:
                return level
        for path in users_levels(self.console, entry):
            with contextlib.suppress(LevelError):
                if (level := entry.game.read_level(path)).table == table:
                    return level
        return None


class NewScore(Scene):
    """The table that was just signed. Its title tells whether the score has reached the disk."""

    music = None

    def __init__(self, playing: Playing, place: int | None, receipt: Receipt) -> None:
        super().__init__(playing.console)
        self._playing, self._place, self.receipt = playing, place, receipt
        self.entry = playing.entry

    def step(self, keys: Keys) -> None:
        if keys.confirm or keys.back:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        playing = self._playing
        night(canvas)
        room = page(
            canvas, STATES[self.receipt.state], [] if is_tight(canvas) else [confirm_hint(canvas, GO_ON)]
        )
        draw_table(canvas, room, self.console.store.top(playing.entry.name, playing.level.table), self._place)
