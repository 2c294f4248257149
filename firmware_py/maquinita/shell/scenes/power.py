"""Powering off, restarting and leaving to a login prompt. Only the service offers them."""

from collections.abc import Callable, Sequence

from maquinita.errors import MaquinitaError, warn
from maquinita.kit import Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.context import Context
from maquinita.shell.keys import Keys
from maquinita.shell.look import BACK, SORRY
from maquinita.shell.look.page import Hint
from maquinita.shell.scenes.lists import ListScene, Row, asking_row
from maquinita.shell.scenes.message import Message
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


class Farewell(Message):
    music = None
    is_still = False
    timeout_seconds = 0

    def __init__(self, context: Context, title: Text, words: Text, act: Callable[[], None]) -> None:
        super().__init__(context, title, words, warn=words is LOW_BATTERY)
        self._act = act

    def step(self, keys: Keys) -> None:
        self.context.idle.reset()
        if self.age == READING_TICKS:
            self.context.store.flush()
            try:
                self._act()
            except MaquinitaError as error:
                warn(error)
                self.replace(Message(self.context, SORRY, REFUSED))
        elif self.age > WAITING_TICKS:
            self.context.scenes.home()

    def hints(self, canvas: Canvas) -> list[Hint]:
        return []


def leaving_row(context: Context, title: Text, question: Text, act: Callable[[], None]) -> Row:
    farewell = Farewell(context, title, GOODBYE, act)
    return asking_row(context, title, question, lambda: context.scenes.only(farewell))


class PowerList(ListScene):
    title = Text("Power", "Apagar")

    def rows(self) -> Sequence[Row]:
        return [
            leaving_row(self.context, POWER_OFF, Text("Power off now?", "¿Apagar ahora?"), power.power_off),
            leaving_row(self.context, RESTART, Text("Restart now?", "¿Reiniciar ahora?"), power.restart),
            Row(BACK, self.close),
        ]
