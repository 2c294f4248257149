"""A keyboard on the screen, for a program that wants a name or a word."""

from collections.abc import Callable

from pygame import Rect

from maquinita.kit import Button, Text
from maquinita.kit.drawing import Canvas, lettering
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import GOLD, INK, PALE, PLATE, WHITE, icons, sounds
from maquinita.shell.look.hints import add_target
from maquinita.shell.look.page import is_tight, night
from maquinita.shell.scenes.scene import Scene

WRITE = Text("Write", "Escribir")
CAPITALS, RUB_OUT, CANCEL, DONE = "Aa", "\b", "\x1b", "OK"
COLUMNS, ROWS = 11, 4
TILES = (*"abcdefghijklmnñopqrstuvwxyz0123456789", " ", ".", "-", CAPITALS, RUB_OUT, CANCEL, DONE)
LONGEST = 60


class Letters(Scene):
    takes_text = True
    is_still = True
    music = None
    timeout_seconds = 300

    def __init__(self, context: Context, question: str, done: Callable[[str], object], pause: Scene) -> None:
        super().__init__(context)
        self.text = ""
        self.index = 0
        self._question, self._done, self._pause = question, done, pause
        self._capitals = False

    def step(self, keys: Keys) -> None:
        for letter in keys.given.typed:
            self._type(letter)
        self.index = self.index if keys.pointed is None else keys.pointed
        tile = TILES[self.index] if Button.B in keys.pressed else ""
        if tile == DONE or Button.START in keys.pressed:
            self._done(self.text)
            self.close()
        elif tile == CANCEL or keys.back:
            self.replace(self._pause)
        elif tile == CAPITALS:
            self._capitals = not self._capitals
        elif tile:
            self._type(tile.upper() if self._capitals else tile)
        elif keys.move:
            row, column = divmod(self.index, COLUMNS)
            self.index = (row + keys.move.dy) % ROWS * COLUMNS + (column + keys.move.dx) % COLUMNS
            self.context.sound(sounds.MOVE)

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        line = canvas.line
        width = min(canvas.width // COLUMNS, 2 * line)
        height = 11 if is_tight(canvas) else min(width * 4 // 3, canvas.height // 7)
        board = Rect(0, 0, COLUMNS * width, ROWS * height)
        board.midbottom = canvas.rect.centerx, canvas.height - (0 if is_tight(canvas) else line // 2)
        field = Rect(board.left, 0, board.width, 9 if is_tight(canvas) else line * 3 // 2)
        field.bottom = board.top - line // 5
        canvas.box(field, INK, radius=line // 4)
        written = self.text + "_"
        while canvas.text_width(written, line) > field.width - line:
            written = written[1:]
        canvas.text(written, *field.center, 0, WHITE)
        lines = lettering.wrapped(self._question, line, canvas.width, canvas.mono)
        asked = lines[-max(1, field.top // line) :]
        canvas.paragraph("\n".join(asked).strip() or WRITE, Rect(0, 0, canvas.width, field.top), colour=GOLD)
        for index, tile in enumerate(TILES):
            row, column = divmod(index, COLUMNS)
            area = Rect(board.left + column * width, board.top + row * height, width, height)
            add_target(canvas, area, Button.B, index)
            self._draw_tile(canvas, tile, area.inflate(-(width // 12), -(width // 12)), index == self.index)

    def _draw_tile(self, canvas: Canvas, tile: str, area: Rect, chosen: bool) -> None:
        canvas.box(area, GOLD if chosen else PLATE, radius=area.width // 6)
        ink = INK if chosen else PALE if len(tile) > 1 else WHITE
        if tile in (RUB_OUT, CANCEL):
            canvas.box(area.inflate(-2, -2), INK, radius=area.width // 6)
            icon = icons.ARROW if tile == RUB_OUT else icons.CROSS
            canvas.sprite(icon, *area.center, area.width * 2 // 3, flip=True)
        else:
            shown = "_" if tile == " " else tile.upper() if self._capitals and len(tile) == 1 else tile
            canvas.text(shown, *area.center, 0, ink, width=area.width)

    def _type(self, letter: str) -> None:
        self.text = self.text[:-1] if letter == RUB_OUT else (self.text + letter)[:LONGEST]
