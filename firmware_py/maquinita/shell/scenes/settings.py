"""The settings, all changed with the stick."""

from collections.abc import Sequence
from functools import partial

from maquinita import __version__
from maquinita.kit import Text
from maquinita.shell.context import set_volumes
from maquinita.shell.look import BACK, sounds
from maquinita.shell.scenes import lists
from maquinita.shell.scenes.lists import SLOW, ListScene, Row, asking_row, setting_row, switch_row
from maquinita.shell.scenes.power import LOGIN, leaving_row
from maquinita.shell.scenes.scores import RemoveScore
from maquinita.shell.scenes.setup import ButtonTest, Setup, restore_defaults
from maquinita.system import power

OWN_WORKS = Text("Added games", "Juegos añadidos")
DEFAULT_BUTTONS = Text("Default buttons", "Botones originales")
FORGET_BUTTONS = Text("Forget the buttons that were set up?", "¿Olvidar los botones asignados?")
ERASE_SCORES = Text("Erase all scores for ever?", "¿Borrar todos los récords para siempre?")
ERASE_STARS = Text("Start every journey from its first stage?", "¿Empezar cada viaje desde su primera etapa?")
LOCK_IT = Text("Hide the settings? Undo with: {how}", "¿Ocultar los ajustes? Se deshace con: {how}")
CLOSE_GAMES = Text("It needs a keyboard. Close the games?", "Hace falta un teclado. ¿Cerrar los juegos?")
AUTOMATIC = Text("Automatic", "Automático")
SHAPES = {"auto": AUTOMATIC, "wide": Text("Wide", "Ancho"), "square": Text("Square", "Cuadrado")}
NEVER = 0
ATTRACT_SECONDS = (15, 30, 60, 120, 300, NEVER)
SLEEP_SECONDS = (120, 300, 600, 1800, 3600, NEVER)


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
