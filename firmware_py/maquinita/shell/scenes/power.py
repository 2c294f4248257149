"""Powering off, restarting and leaving to a login prompt. Only the service offers them."""

from collections.abc import Callable, Sequence

from maquinita.errors import MaquinitaError, warn
from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look.page import BACK, SORRY, draw_message
from maquinita.shell.scenes.lists import Confirm, ListScene, Row
from maquinita.shell.scenes.message import Message
from maquinita.shell.scenes.scene import Scene
from maquinita.system import power

READING_TICKS = 90
WAITING_TICKS = 60 * 60  # for the system to end this process
POWER_OFF, RESTART = Text("Power off", "Apagar"), Text("Restart", "Reiniciar")
LOGIN = Text("Login prompt", "Ir a la terminal")
GOODBYE = Text("See you soon!", "¡Hasta pronto!")
LOW_BATTERY = Text("The battery is low.", "Queda poca batería.")
REFUSED = Text(
    "The system refused. The log says why.", "El sistema no lo permitió. El registro dice por qué."
)


class Farewell(Scene):
    music = None
    timeout_seconds = 0

    def __init__(self, context: Context, title: Text, words: Text, act: Callable[[], None]) -> None:
        super().__init__(context)
        self._title, self._words, self._act = title, words, act

    def step(self, keys: Keys) -> None:
        self.context.idle.reset()
        if self.age == READING_TICKS:
            self.context.store.flush()
            try:
                self._act()
            except MaquinitaError as error:
                warn(str(error))
                self.replace(Message(self.context, SORRY, REFUSED))
        elif self.age > WAITING_TICKS:
            self.context.scenes.home()

    def draw(self, canvas: Canvas) -> None:
        draw_message(canvas, self._title, self._words, [], warn=self._words is LOW_BATTERY)


def forced_farewell(context: Context, reason: power.Reason) -> Farewell:
    return Farewell(context, POWER_OFF, LOW_BATTERY if reason == "battery" else GOODBYE, power.power_off)


def _asking_row(scene: Scene, title: Text, question: Text, act: Callable[[], None]) -> Row:
    def say_goodbye() -> None:
        scene.context.scenes.home()
        scene.open(Farewell(scene.context, title, GOODBYE, act))

    return Row(title, lambda: scene.open(Confirm(scene.context, title, question, say_goodbye)))


def login_row(scene: Scene) -> Row:
    question = Text("It needs a keyboard. Close the games?", "Hace falta un teclado. ¿Cerrar los juegos?")
    return _asking_row(scene, LOGIN, question, power.login_prompt)


class PowerList(ListScene):
    title = Text("Power", "Apagar")

    def rows(self) -> Sequence[Row]:
        return [
            _asking_row(self, POWER_OFF, Text("Power off now?", "¿Apagar ahora?"), power.power_off),
            _asking_row(self, RESTART, Text("Restart now?", "¿Reiniciar ahora?"), power.restart),
            Row(BACK, self.close),
        ]
