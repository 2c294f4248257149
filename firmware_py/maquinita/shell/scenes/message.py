"""A few words that the player must see."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons
from maquinita.shell.look.page import GO_ON, Hint, confirm_hint, is_tight, night, page
from maquinita.shell.scenes.scene import Scene

if TYPE_CHECKING:
    from maquinita.shell.console import Console
    from maquinita.storage import Problem

PAGE_TICKS = 200
SORRY = Text("Oh no!", "¡Vaya!")
NOT_SAVING = Text("Scores are not being saved: {why}.", "No se guardan los récords: {why}.")
DAMAGED = Text(
    "The score file was damaged. It is set aside.", "El archivo de récords estaba dañado. Se apartó."
)
REASONS = {
    "full": Text("the disk is full", "el disco está lleno"),
    "read-only": Text("the folder is read-only", "la carpeta es de solo lectura"),
    "newer": Text("their file is from a newer version", "su archivo es de una versión más nueva"),
}
OTHER_REASON = Text("their file cannot be used", "no se puede usar su archivo")


def draw_message(canvas: Canvas, title: Text | str, words: Text | str, hints: list[Hint], warn: bool) -> None:
    night(canvas)
    line = canvas.line
    room = page(canvas, title, hints)
    if not is_tight(canvas):
        room.inflate_ip(-line, -room.height // 5)
    if warn and not is_tight(canvas):
        icon = canvas.sprite(icons.WARNING, room.centerx, room.top, line * 5 // 2, anchor="midtop")
        room.top, room.height = icon.bottom, room.bottom - icon.bottom
    canvas.paragraph(words, room)


class Message(Scene):
    patience_seconds = 30

    def __init__(self, console: Console, title: Text | str, words: Text | str, *, warn: bool = True) -> None:
        super().__init__(console)
        self.title, self.words, self._warn = title, words, warn

    def step(self, keys: Keys) -> None:
        if keys.confirm or keys.back:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        draw_message(canvas, self.title, self.words, [confirm_hint(canvas, GO_ON)], self._warn)


def game_failed(console: Console, name: str) -> Message:
    words = Text(
        "The game {name} has a fault. The log says where.", "El juego {name} falla. El registro dice dónde."
    )
    return Message(console, SORRY, words.format(name=name))


def store_problem(console: Console, problem: Problem) -> Message:
    mended = problem == "damaged" and console.store.saving
    words = DAMAGED if mended else NOT_SAVING.format(why=REASONS.get(problem, OTHER_REASON))
    return Message(console, SORRY, words)


def draw_notice(canvas: Canvas, words: str, hints: list[Hint], age: int) -> None:
    """A message of any length, in pages that turn by themselves."""
    night(canvas)
    line = canvas.line
    room = page(canvas, SORRY, [] if is_tight(canvas) else hints).inflate(-line // 2, 0)
    columns = room.width * 5 // (line * 3)
    lines = textwrap.wrap(words, columns)
    rows = room.height // line
    first = age // PAGE_TICKS % max(1, -(-len(lines) // rows)) * rows
    canvas.paragraph("\n".join(lines[first : first + rows]), room)
