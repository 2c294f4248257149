"""What scenes may use: the console's parts, the open scenes, the settings and the speaker."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from maquinita.errors import MaquinitaError, warn
from maquinita.kit import TICKS_PER_SECOND, Level
from maquinita.storage import Settings
from maquinita.system.card import read_only_overlay
from maquinita.words import translate

if TYPE_CHECKING:
    from maquinita.audio.speaker import Speaker
    from maquinita.boards import Board
    from maquinita.catalog import Entry
    from maquinita.controls import Controls
    from maquinita.kit.drawing import Canvas
    from maquinita.kit.sounds import Playable, Sounds
    from maquinita.shell.flow import Flow
    from maquinita.shell.look.cards import Card
    from maquinita.shell.scenes.scene import Scene
    from maquinita.storage import Store
    from maquinita.system.battery import Charge
    from maquinita.works import Work

USUAL_VOLUME = Settings().volume


class Parts(NamedTuple):
    games: list[Entry]  # those in this process: the built-in ones, or in a child the user's one
    store: Store
    speaker: Speaker
    controls: Controls
    board: Callable[[], Board]  # read anew, as setup may have changed it
    data_folder: Path
    card_folder: Path | None = None  # ours on the boot partition
    service: bool = False
    charge: Callable[[], Charge | None] = lambda: None
    screen_scales: bool = False  # it shows a picture of any size
    in_child: bool = False


class SceneStack:
    """The open scenes, with the menu at the bottom. Only the top one runs."""

    def __init__(self, menu: Scene) -> None:
        self._scenes = [menu]

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def at_menu(self) -> bool:
        return len(self._scenes) == 1

    def open(self, scene: Scene) -> None:
        self._scenes.append(scene)

    def close(self) -> None:
        """Back to the scene below. The top one saves what it must."""
        if not self.at_menu:
            self._scenes.pop().leave()

    def replace(self, scene: Scene) -> None:
        self.close()
        self.open(scene)

    def only(self, scene: Scene) -> None:
        """It takes the place of everything above the menu."""
        self.home()
        self.open(scene)

    def home(self) -> None:
        while not self.at_menu:
            self.close()


class Idle:
    """How long nobody has touched a button, and what that does to the screen."""

    def __init__(self) -> None:
        self.dimmed = False
        self.asleep = False
        self._ticks = 0

    def step(self, touched: bool, ticks: int, settings: Settings) -> None:
        if touched:
            self.reset()
        else:
            self._ticks += ticks
            self.dimmed = self.longer_than(settings.dim_seconds)
            self.asleep = self.longer_than(settings.sleep_seconds)

    def reset(self) -> None:
        self._ticks = 0
        self.dimmed = self.asleep = False

    def longer_than(self, seconds: int) -> bool:
        """0 seconds means never."""
        return 0 < seconds * TICKS_PER_SECOND <= self._ticks


class Context:
    scenes: SceneStack
    flow: Flow

    def __init__(self, parts: Parts, canvas: Canvas, language: str | None) -> None:
        self.parts = parts
        self.store = parts.store
        self.canvas = canvas  # the last one drawn on
        self.given_language = language
        self.idle = Idle()
        self.finished = False
        self.works: list[Work] = []  # by class and author. They are read after the first picture.
        self.own_tables: dict[str, list[str]] = {}  # of each game's own levels, once those are read
        self.forgets_at_restart = parts.service and read_only_overlay(parts.data_folder)
        self.dropped: list[str] = []  # files, on the window
        self.sound_is_lent = False  # to a child
        # What is remembered of the people who are playing, until they go away.
        self.first_seat = 0  # of the player who chose the game
        self.signer: str | None = None  # the initials last signed since the game was chosen
        self.last_ways: dict[str, Card] = {}  # by game
        self.losses: Counter[tuple[str, str]] = Counter()  # since the last win, by game and stage
        self._system_language = system_language()
        self.logged: set[str] = set()  # the faults since a game was last chosen

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def language(self) -> str:
        return self.given_language or self.settings.language or self._system_language

    def quit(self) -> None:
        self.scenes.home()
        self.scenes.top.leave()
        self.finished = True

    def change(self, **settings: object) -> None:
        """On a locked cabinet, a visitor's change lasts only until they go away."""
        store = self.store
        (store.change_settings_for_now if self.settings.locked else store.change_settings)(**settings)

    def forget_visitors(self) -> None:
        self.store.drop_settings_for_now()
        self.last_ways.clear()
        self.losses.clear()

    def sound(self, effect: Playable) -> None:
        self.parts.speaker.play(effect)

    def load_sounds(self, sounds: Sounds) -> None:
        self.parts.speaker.load(sounds, self.language)

    def switch_music(self) -> None:
        self.change(music_on=not self.settings.music_on)

    def stars(self, entry: Entry) -> list[int]:
        """For each stage. A locked cabinet is everyone's, so it shows and keeps nobody's."""
        won = {} if self.settings.locked else self.store.stars(entry.name, self.settings.player)
        return [won.get(table, 0) for table in entry.stages]

    def has_all_stars(self, entry: Entry) -> bool:
        return set(self.stars(entry)) == {3}

    def keep_stars(self, entry: Entry, level: Level, stars: int) -> None:
        if stars and level.number and not self.settings.locked:
            self.store.add_stars(entry.name, level.table, stars, self.settings.player)

    def read_works(self) -> None:
        from maquinita.works import all_works  # late: the first picture does not need it

        works = all_works(self.parts.data_folder, self.parts.card_folder)
        works.sort(key=lambda work: (work.group.casefold(), work.author.casefold(), work.name.casefold()))
        if works != self.works:
            self.works = works

    def users_levels(self, entry: Entry) -> list[Path]:
        if not self.parts.in_child:
            return [work.path for work in self.works if work.game == entry.name]
        from maquinita.works.listing import NOT_LEVELS

        name = entry.game.level_folder
        folders = filter(None, (self.parts.data_folder, self.parts.card_folder))
        files = [path for folder in folders if name for path in sorted((folder / name).glob("[!.]*"))]
        return [path for path in files if path.is_file() and not path.name.lower().endswith(NOT_LEVELS)]

    def game_of(self, work: Work) -> Entry | None:
        """The one that a maze or a stage is for."""
        return next((entry for entry in self.parts.games if entry.name == work.game), None)

    def may_edit(self, entry: Entry) -> bool:
        return hasattr(entry.game, "level_editor") and not (self.settings.locked or self.parts.in_child)

    def log_once(self, error: MaquinitaError) -> None:
        if str(error) not in self.logged:
            self.logged.add(str(error))
            warn(translate(error.words, self.language))


def volumes(settings: Settings) -> tuple[float, float]:
    """The music's and the effects', from 0 to 1."""
    gain = settings.volume / USUAL_VOLUME
    return min(1, gain * settings.music_volume / 10), min(1, gain * settings.effects_volume / 10)


def set_volumes(speaker: Speaker, settings: Settings) -> None:
    speaker.use_card(settings.sound_card)
    speaker.set_volumes(*volumes(settings))


def system_language() -> str:
    names = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform != "linux":  # Windows and macOS keep it elsewhere
        import locale

        import pygame

        preferred = pygame.system.get_pref_locales() if hasattr(pygame, "system") else []  # only in pygame-ce
        name = preferred[0]["language"] if preferred else locale.setlocale(locale.LC_CTYPE)
    language = "".join(takewhile(str.isalpha, name.lower()))  # as in "es_MX.UTF-8" or "Spanish_Mexico.1252"
    return "es" if language in ("es", "spanish") else "en"
