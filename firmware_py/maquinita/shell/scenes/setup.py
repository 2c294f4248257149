"""Asks for each button in turn, and keeps the answers."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from pygame import Rect

from maquinita.boards import Signal
from maquinita.boards.model import ESSENTIAL
from maquinita.boards.setup import apply_setup, forget_setup, save_setup
from maquinita.errors import MaquinitaError
from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import sounds
from maquinita.shell.look.colours import GOLD, GREEN, PALE, PLATE, RED
from maquinita.shell.look.page import night, page
from maquinita.shell.scenes.message import SORRY, Message
from maquinita.shell.scenes.scene import Scene

if TYPE_CHECKING:
    from maquinita.shell.console import Console

NEEDED_SECONDS, OPTIONAL_SECONDS = 15, 5
RELEASE_TICKS = 2 * TICKS_PER_SECOND  # how long to wait for the last answer to be let go
QUESTIONS = {
    Button.UP: Text("UP", "ARRIBA"),
    Button.DOWN: Text("DOWN", "ABAJO"),
    Button.LEFT: Text("LEFT", "IZQUIERDA"),
    Button.RIGHT: Text("RIGHT", "DERECHA"),
    Button.B: Text("B (choose)", "B (elegir)"),
    Button.E: Text("E (back)", "E (volver)"),
    Button.V: Text("V (life)", "V (vida)"),
    Button.M: Text("M (music)", "M (música)"),
    Button.START: Text("START", "START"),
    Button.BACK: Text("BACK", "BACK"),
}
TITLE = Text("Press the button for", "Pulsa el botón para")
TAKEN = Text("That one is {button}", "Ese es {button}")
SAVED = Text("The buttons are saved.", "Los botones se guardaron.")
INCOMPLETE = Text(
    "The stick and B are needed. Nothing was changed.", "Hacen falta la palanca y B. No se cambió nada."
)
UNSAVED = Text(
    "The buttons could not be saved. The log says why.",
    "No se guardaron los botones. El registro dice por qué.",
)

log = logging.getLogger(__name__)


class Setup(Scene):
    music = None
    obeys_m = False
    patience_seconds = 0

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.answers: dict[Button, Signal] = {}
        self.saved = False
        self.to_ask = list(QUESTIONS)
        self._listener = console.parts.controls.listen()
        self._waited_ticks = 0
        self._release_ticks = RELEASE_TICKS if self._listener.anything_held else 0
        self._remark: tuple[Text | str, str] | None = None

    @property
    def _allowed_ticks(self) -> int:
        return (NEEDED_SECONDS if self.to_ask[0] in ESSENTIAL else OPTIONAL_SECONDS) * TICKS_PER_SECOND

    def step(self, keys: Keys) -> None:
        self.console.idle.rouse()
        # A stick that brushes a diagonal must not answer two questions.
        heard = self._listener.heard()
        if self._release_ticks and self._listener.anything_held:
            self._release_ticks -= 1
            return
        self._release_ticks = 0
        self._waited_ticks += 1
        if heard:
            self._hear(heard[0])
        elif self._waited_ticks >= self._allowed_ticks and self.to_ask[0] in ESSENTIAL:
            self._end(Message(self.console, SORRY, INCOMPLETE))
        elif self._waited_ticks >= self._allowed_ticks:
            self._remark = None
            self._next()

    def abandon(self) -> None:
        self._listener.close()

    def draw(self, canvas: Canvas) -> None:
        night(canvas)
        line, room, asked = canvas.line, page(canvas, TITLE), self.to_ask[0]
        x, y = room.center
        canvas.text(QUESTIONS[asked], x, y - line * 3 // 2, line * 2, GOLD, width=room.width - line)
        bar = Rect(0, 0, room.width * 2 // 3, max(3, line // 3))
        bar.center = (x, y + line // 3)
        canvas.box(bar, PLATE)
        bar.width -= bar.width * self._waited_ticks // self._allowed_ticks
        canvas.box(bar, GREEN)
        if self._remark:
            canvas.text(self._remark[0], x, y + line * 4 // 3, 0, self._remark[1])
        if asked not in ESSENTIAL:
            canvas.text(Text("Wait to skip it", "Espera para saltarlo"), x, y + line * 7 // 3 + 1, 0, PALE)

    def _hear(self, signal: Signal) -> None:
        self._release_ticks = RELEASE_TICKS
        owner = next((button for button, answer in self.answers.items() if answer == signal), None)
        if owner:
            self.console.sound(sounds.REFUSE)
            self._remark = (TAKEN.format(button=QUESTIONS[owner]), RED)
        else:
            self.console.sound(sounds.CONFIRM)
            self.answers[self.to_ask[0]] = signal
            self._remark = (
                Text("{a}: {b}", "{a}: {b}").format(
                    a=QUESTIONS[self.to_ask[0]], b=signal.label.removeprefix("key ").removeprefix("pad ")
                ),
                PALE,
            )
            self._next()

    def _next(self) -> None:
        self._waited_ticks = 0
        if len(self.to_ask) > 1:
            del self.to_ask[0]
            return
        parts = self.console.parts
        try:
            save_setup(parts.data_folder, parts.board(), self.answers)
            parts.controls.rebind(apply_setup(parts.board(), self.answers))
        except (OSError, MaquinitaError) as error:
            log.warning("The buttons were not saved: %s", error)
            self._end(Message(self.console, SORRY, UNSAVED))
        else:
            self.saved = True
            self._end(Message(self.console, Text("Done!", "¡Listo!"), SAVED, warn=False))

    def _end(self, message: Message) -> None:
        self._listener.close()
        self.console.replace(message)


def restore_defaults(console: Console) -> None:
    try:
        forget_setup(console.parts.data_folder)
        console.parts.controls.rebind(console.parts.board())
    except (OSError, MaquinitaError) as error:
        log.warning("The default buttons were not restored: %s", error)
        console.open(Message(console, SORRY, UNSAVED))
