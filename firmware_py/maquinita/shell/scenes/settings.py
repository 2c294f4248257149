"""The lists that change the machine: its settings, and under the service powering it off."""

from collections.abc import Callable, Sequence
from functools import partial

from maquinita import __version__
from maquinita.errors import MaquinitaError, warn
from maquinita.kit import Text
from maquinita.shell.context import Context, set_volumes
from maquinita.shell.keys import Keys
from maquinita.shell.look import BACK, SORRY, sounds
from maquinita.shell.scenes import lists
from maquinita.shell.scenes.lists import SLOW, ListScene, Row, asking_row, setting_row, switch_row
from maquinita.shell.scenes.message import Message
from maquinita.shell.scenes.scores import RemoveScore
from maquinita.shell.scenes.setup import ButtonTest, Setup, restore_defaults
from maquinita.system import power

NEVER = 0
ATTRACT_SECONDS = (15, 30, 60, 120, 300, NEVER)
SLEEP_SECONDS = (120, 300, 600, 1800, 3600, NEVER)
READING_TICKS = 90  # of the goodbye
WAITING_TICKS = 60 * 60  # for the system to end this process

OWN_WORKS = Text("Added games", "Juegos añadidos")
DEFAULT_BUTTONS = Text("Default buttons", "Botones originales")
FORGET_BUTTONS = Text("Forget the buttons that were set up?", "¿Olvidar los botones asignados?")
ERASE_SCORES = Text("Erase all scores for ever?", "¿Borrar todos los récords para siempre?")
ERASE_STARS = Text("Start every journey from its first stage?", "¿Empezar cada viaje desde su primera etapa?")
LOCK_IT = Text("Hide the settings? Undo with: {how}", "¿Ocultar los ajustes? Se deshace con: {how}")
CLOSE_GAMES = Text("It needs a keyboard. Close the games?", "Hace falta un teclado. ¿Cerrar los juegos?")
AUTOMATIC = Text("Automatic", "Automático")
SHAPES = {"auto": AUTOMATIC, "wide": Text("Wide", "Ancho"), "square": Text("Square", "Cuadrado")}
POWER_OFF, RESTART = Text("Power off", "Apagar"), Text("Restart", "Reiniciar")
LOGIN = Text("Login prompt", "Ir a la terminal")
GOODBYE = Text("See you soon!", "¡Hasta pronto!")
LOW_BATTERY = Text("The battery is low.", "Queda poca batería.")
REFUSED = Text(
    "The system refused. The log says why.", "El sistema no lo permitió. El registro dice por qué."
)


class SettingsList(ListScene):
    title = Text("Settings", "Ajustes")

    def rows(self) -> Sequence[Row]:
        context, store, parts = self.context, self.context.store, self.context.parts
        asking = partial(asking_row, context)
        unlock = "maquinita/unlock.txt" if parts.card_folder else "maquinita unlock"
        return [
            Row(Text("Language", "Idioma"), value=Text("English", "Español"), change=self._switch_language),
            *lists.sound_rows(context),
            *self._sound_card(),
            lists.bar_row(context, Text("Brightness", "Brillo"), "brightness", 1),
            setting_row(context, Text("Board", "Tablero"), "shape", [*SHAPES], SHAPES[store.settings.shape]),
            switch_row(context, SLOW, "slow"),
            switch_row(context, Text("Less flashing", "Menos destellos"), "reduced_flashing"),
            self._time(Text("Demo after", "Iniciar demo"), "attract_seconds", ATTRACT_SECONDS),
            switch_row(context, Text("Demo sound", "Demo con sonido"), "attract_sound"),
            self._time(Text("Sleep after", "Reposo"), "sleep_seconds", SLEEP_SECONDS),
            Row(Text("Test the machine", "Probar la máquina"), lambda: self.open(ButtonTest(context))),
            Row(Text("Set up buttons", "Asignar botones"), lambda: self.open(Setup(context))),
            asking(DEFAULT_BUTTONS, FORGET_BUTTONS, partial(restore_defaults, context)),
            Row(OWN_WORKS, context.flow.own_works),
            Row(Text("Remove a score", "Quitar un récord"), lambda: self.open(RemoveScore(context))),
            asking(Text("Clear scores", "Borrar récords"), ERASE_SCORES, store.clear_scores),
            asking(Text("Clear stars", "Borrar estrellas"), ERASE_STARS, store.clear_stars),
            asking(Text("Lock", "Bloquear"), LOCK_IT.format(how=unlock), self._lock),
            *([leaving_row(context, LOGIN, CLOSE_GAMES, power.login_prompt)] if parts.service else []),
            Row(Text("Version", "Versión"), value=__version__),
            Row(BACK, self.close),
        ]

    def _switch_language(self, _: int) -> None:
        self.context.store.change_settings(language="en" if self.context.language == "es" else "es")
        self.context.given_language = None

    def _sound_card(self) -> list[Row]:
        """A desktop has none: there the system chooses."""
        context, speaker = self.context, self.context.parts.speaker
        names = {"": AUTOMATIC} | {card.id: card.name for card in speaker.cards}

        def change(by: int) -> None:
            context.change(sound_card=lists.stepped(list(names), context.settings.sound_card, by))
            set_volumes(speaker, context.settings)
            context.sound(sounds.SIGNED)  # the test tone, on the new card

        shown = names.get(context.settings.sound_card, AUTOMATIC)
        return [Row(Text("Sound from", "Altavoz"), value=shown, change=change)] if speaker.cards else []

    def _time(self, label: Text, name: str, choices: Sequence[int]) -> Row:
        seconds = getattr(self.context.settings, name)
        time = f"{seconds} s" if seconds % 60 else f"{seconds // 60} min"
        return setting_row(self.context, label, name, choices, time if seconds else Text("Never", "Nunca"))

    def _lock(self) -> None:
        self.context.store.change_settings(locked=True)
        self.context.scenes.home()


class Farewell(Message):
    music = None
    is_still = False
    may_be_closed = False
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
