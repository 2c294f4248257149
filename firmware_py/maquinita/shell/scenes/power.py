"""Powering off, restarting and leaving to a login prompt. Only the service offers them."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from maquinita.errors import MaquinitaError
from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look.page import BACK
from maquinita.shell.scenes.lists import Confirm, ListScene, Row
from maquinita.shell.scenes.message import SORRY, Message, draw_message
from maquinita.shell.scenes.scene import Scene
from maquinita.system import power

if TYPE_CHECKING:
    from maquinita.shell.console import Console

READING_TICKS = 90
WAITING_TICKS = 60 * 60  # for the system to end this process
POWER_OFF, RESTART = Text("Power off", "Apagar"), Text("Restart", "Reiniciar")
LOGIN = Text("Login prompt", "Ir a la terminal")
GOODBYE = Text("See you soon!", "¡Hasta pronto!")
LOW_BATTERY = Text("The battery is low.", "Queda poca batería.")
REFUSED = Text("The system refused. The log says why.", "El sistema se negó. El registro dice por qué.")

log = logging.getLogger(__name__)


class Farewell(Scene):
    music = None
    patience_seconds = 0

    def __init__(self, console: Console, title: Text, words: Text, act: Callable[[], None]) -> None:
        super().__init__(console)
        self._title, self._words, self._act = title, words, act

    def step(self, keys: Keys) -> None:
        self.console.idle.rouse()
        if self.age == READING_TICKS:
            self.console.store.flush()
            try:
                self._act()
            except MaquinitaError as error:
                log.warning("%s", error)
                self.console.replace(Message(self.console, SORRY, REFUSED))
        elif self.age > WAITING_TICKS:
            self.console.home()

    def draw(self, canvas: Canvas) -> None:
        draw_message(canvas, self._title, self._words, [], warn=self._words is LOW_BATTERY)


def say_farewell(console: Console, title: Text, act: Callable[[], None], words: Text = GOODBYE) -> None:
    if not isinstance(console.scene, Farewell):
        console.home()
        console.idle.rouse()
        console.open(Farewell(console, title, words, act))


def obey_power_pin(console: Console, reason: power.Reason) -> None:
    say_farewell(console, POWER_OFF, power.power_off, LOW_BATTERY if reason == "battery" else GOODBYE)


def asking_row(console: Console, title: Text, question: Text, act: Callable[[], None]) -> Row:
    return Row(
        title,
        lambda: console.open(Confirm(console, title, question, lambda: say_farewell(console, title, act))),
    )


def login_row(console: Console) -> Row:
    question = Text("It needs a keyboard. Close the games?", "Hace falta un teclado. ¿Cerrar los juegos?")
    return asking_row(console, LOGIN, question, power.login_prompt)


class PowerList(ListScene):
    title = Text("Power", "Apagar")

    def rows(self) -> Sequence[Row]:
        console = self.console
        return [
            asking_row(console, POWER_OFF, Text("Power off now?", "¿Apagar ahora?"), power.power_off),
            asking_row(console, RESTART, Text("Restart now?", "¿Reiniciar ahora?"), power.restart),
            Row(BACK, console.close),
        ]
