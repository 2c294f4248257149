"""The choice of a level: the game's own, and then the files that users have added."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import TYPE_CHECKING

from maquinita.catalog import Entry
from maquinita.catalog.folders import level_files
from maquinita.kit import Level, LevelError, Text
from maquinita.kit.drawing import Canvas
from maquinita.shell.keys import Keys
from maquinita.shell.look import icons, sounds
from maquinita.shell.look.cards import Card, card_page
from maquinita.shell.look.page import BACK, CHOOSE, PLAY, back_hint, confirm_hint, night
from maquinita.shell.scenes.guide import Guide
from maquinita.shell.scenes.scene import Scene

if TYPE_CHECKING:
    from maquinita.shell.console import Console

LEVEL = Text("Level {number}", "Nivel {number}")
NUMBERED = Text("{number}. {title}", "{number}. {title}")
WAY_BACK = Card(BACK, icons.RETURN, is_icon=True)

log = logging.getLogger(__name__)


def users_levels(console: Console, entry: Entry) -> list[Path]:
    name, parts = entry.game.level_folder, console.parts
    return level_files(folder / name for folder in (parts.data_folder, parts.card_folder) if folder and name)


class LevelChoice(Scene):
    """With one level there is no choice, and it gives way to the guide before it is seen."""

    entry: Entry

    def __init__(self, console: Console, entry: Entry) -> None:
        super().__init__(console)
        self.entry = entry
        self.index = 0
        self._choices: list[Level | Path | Card] = []  # a file is read when it is first shown
        self._own_count = 0

    def step(self, keys: Keys) -> None:
        if self._skipped():
            return
        choice = self.chosen()
        if keys.back or (keys.confirm and choice is WAY_BACK):
            self.go_back()
        elif keys.confirm and isinstance(choice, Level):
            self.console.sound(sounds.CONFIRM)
            self.console.open(Guide(self.console, self.entry, choice))
        elif keys.confirm:
            self.console.sound(sounds.REFUSE)
        elif keys.move:
            self.console.sound(sounds.MOVE)
            self.index = (self.index + keys.move.dx + keys.move.dy) % len(self._choices)

    def draw(self, canvas: Canvas) -> None:
        if self._skipped():
            self.console.scene.draw(canvas)
            return
        choice = self.chosen()
        hints = [confirm_hint(canvas, CHOOSE if choice is WAY_BACK else PLAY), back_hint(canvas)]
        card = choice if isinstance(choice, Card) else self._card(choice)
        night(canvas)
        card_page(
            canvas, self.entry.game.title, hints[bool(card.trouble) :], card, self.index, len(self._choices)
        )

    def _skipped(self) -> bool:
        if not self._choices:
            own = self.entry.game.levels()
            if not own:
                raise ValueError("levels() must offer at least one level")
            self._own_count = len(own)
            self._choices = [*own, *users_levels(self.console, self.entry), WAY_BACK]
            if len(self._choices) == 2:
                self.console.replace(Guide(self.console, self.entry, own[0]))
        return self.console.scene is not self

    def chosen(self) -> Level | Card:
        choice = self._choices[self.index]
        if isinstance(choice, Path):
            path = choice
            try:
                choice = self.entry.game.read_level(path, self.console.screen_size)
            except LevelError as error:
                log.warning("%s", error)
                choice = Card(path.name, icons.WARNING, trouble=error.brief)
            self._choices[self.index] = choice
        return choice

    def _card(self, level: Level) -> Card:
        title = level.title or LEVEL.format(number=level.number)
        if level.title and self.index < self._own_count:
            title = NUMBERED.format(number=level.number, title=title)
        picture = level.picture or self.entry.game.cover()
        best = self.console.store.top(self.entry.name, level.table)[:1]
        return Card(title, picture or icons.CABINET, picture is None, best[0].points if best else None)
