"""The settings, all changed with the stick."""

from collections.abc import Callable, Sequence

from maquinita.kit import Text
from maquinita.shell.look.page import BACK
from maquinita.shell.scenes.hardware_test import ButtonTest
from maquinita.shell.scenes.lists import NO, YES, Confirm, ListScene, Row
from maquinita.shell.scenes.power import login_row
from maquinita.shell.scenes.setup import Setup, restore_defaults

NEVER = 0
ATTRACT_SECONDS = (15, 30, 60, 120, 300, NEVER)
DIM_SECONDS = (60, 120, 180, 300, 600, 1800, NEVER)
SLEEP_SECONDS = (120, 300, 600, 1800, 3600, NEVER)


class SettingsList(ListScene):
    title = Text("Settings", "Ajustes")

    def rows(self) -> Sequence[Row]:
        console = self.console
        return [
            Row(Text("Language", "Idioma"), value=Text("English", "Español"), change=self._switch_language),
            self._bar(Text("Music", "Música"), "music_volume", 0),
            self._bar(Text("Effects", "Efectos"), "effects_volume", 0),
            self._bar(Text("Brightness", "Brillo"), "brightness", 1),
            self._switch(Text("Slow games", "Juego lento"), "slow"),
            self._switch(Text("Less flashing", "Menos destellos"), "reduced_flashing"),
            self._time(Text("Demo after", "Demo tras"), "attract_seconds", ATTRACT_SECONDS),
            self._switch(Text("Demo sound", "Demo con sonido"), "attract_sound"),
            self._time(Text("Dim after", "Atenuar tras"), "dim_seconds", DIM_SECONDS),
            self._time(Text("Sleep after", "Dormir tras"), "sleep_seconds", SLEEP_SECONDS),
            Row(Text("Test the machine", "Probar la máquina"), lambda: console.open(ButtonTest(console))),
            Row(Text("Set up buttons", "Asignar botones"), lambda: console.open(Setup(console))),
            self._asking(
                Text("Default buttons", "Botones de origen"),
                Text("Forget the buttons that were set up?", "¿Olvidar los botones asignados?"),
                lambda: restore_defaults(console),
            ),
            self._asking(
                Text("Clear scores", "Borrar récords"),
                Text("Erase all scores for ever?", "¿Borrar todos los récords para siempre?"),
                console.store.clear_scores,
            ),
            self._asking(
                Text("Lock", "Bloquear"),
                Text(
                    "Hide the settings? Undo with: maquinita unlock",
                    "¿Ocultar los ajustes? Se deshace con: maquinita unlock",
                ),
                self._lock,
            ),
            *([login_row(console)] if console.parts.service else []),
            Row(BACK, console.close),
        ]

    def _set(self, name: str, value: object) -> None:
        self.console.store.change_settings(**{name: value})

    def _switch_language(self, _: int) -> None:
        self._set("language", "en" if self.console.language == "es" else "es")
        self.console.given_language = None

    def _switch(self, label: Text, name: str) -> Row:
        on = getattr(self.console.settings, name)
        return Row(label, value=YES if on else NO, change=lambda _: self._set(name, not on))

    def _bar(self, label: Text, name: str, least: int) -> Row:
        level = getattr(self.console.settings, name)
        return Row(
            label, value=level, change=lambda by: self._set(name, _stepped(range(least, 11), level, by))
        )

    def _time(self, label: Text, name: str, choices: Sequence[int]) -> Row:
        seconds = getattr(self.console.settings, name)
        words = (
            Text("Never", "Nunca")
            if seconds == NEVER
            else f"{seconds} s"
            if seconds % 60
            else f"{seconds // 60} min"
        )
        return Row(label, value=words, change=lambda by: self._set(name, _stepped(choices, seconds, by)))

    def _asking(self, label: Text, question: Text, act: Callable[[], object]) -> Row:
        return Row(label, lambda: self.console.open(Confirm(self.console, label, question, act)))

    def _lock(self) -> None:
        self._set("locked", True)
        self.console.home()


def _stepped(choices: Sequence[int], now: int, by: int) -> int:
    """The stick stops at the ends; confirm (0) goes round."""
    index = choices.index(now) if now in choices else 0
    return choices[min(max(index + by, 0), len(choices) - 1) if by else (index + 1) % len(choices)]
