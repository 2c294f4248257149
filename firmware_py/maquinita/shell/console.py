"""The console as the loop runs it: the buttons go to the top scene, which then draws."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING

from maquinita.controls import Input
from maquinita.kit import Button
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from maquinita.shell.context import Context, Parts, SceneStack, set_volumes
from maquinita.shell.keys import Keys
from maquinita.shell.look import sounds
from maquinita.shell.look.hints import targets_on
from maquinita.shell.look.signs import Kind, draw_sign
from maquinita.shell.scenes.menu import Menu
from maquinita.shell.scenes.scene import Scene
from maquinita.system.card import note_press

if TYPE_CHECKING:
    from maquinita.process.pictures import Picture
    from maquinita.shell.flow import Flow
    from maquinita.shell.scenes.works import Arrivals

RESTING_TICKS_A_STEP = 60  # with nothing to move, the loop sleeps this long, or until a press
SETTLING_TICKS = 30  # a resting scene has stopped moving this long after a press
DIMMED = 0.25  # of the brightness
SIGN_TICKS = {"music": 50, "volume": 70, "battery": 240}


class Console(Context):
    def __init__(self, parts: Parts, canvas: Canvas, language: str | None = None) -> None:
        super().__init__(parts, canvas, language)
        self.scenes = SceneStack(Menu(self))
        self._keys = Keys()
        self._sign: Kind = "music"
        self._sign_ticks = 0  # that it still shows for
        self._reported_problem: str | None = None
        self._battery_was_low = False
        self._sound_state: object = None
        self._stepped = self.scene
        self._untouched_ticks = 0
        self.loading: Thread | None = None
        self.arrivals: Arrivals | None = None  # of users' works, once the loading has made it

    @cached_property
    def flow(self) -> Flow:  # type: ignore[override]
        from maquinita.shell.flow import Flow  # late: it imports every scene, and the menu needs none

        return Flow(self)

    @property
    def scene(self) -> Scene:
        return self.scenes.top

    @property
    def brightness(self) -> float:
        return 0 if self.idle.asleep else self.settings.brightness / 10 * (DIMMED if self.idle.dimmed else 1)

    @property
    def ticks_a_step(self) -> int:
        busy = self._sign_ticks or (self.loading and self.loading.is_alive())
        if self.scene.keeps_own_time and not (busy or self.idle.asleep):
            return 0
        resting = self._untouched_ticks > SETTLING_TICKS and self.scene.is_still and not busy
        return RESTING_TICKS_A_STEP if resting or self.idle.asleep else 1

    @property
    def status(self) -> str:
        return self.scene.status

    def interrupt(self) -> None:
        """The player cannot see or steer the game just now."""
        self.run(self.scene.interrupt)

    def run(self, act: Callable[[], object]) -> bool:
        """Tells whether the same scene is still on top. A built-in game's fault ends only that game."""
        scene = self.scene
        try:
            act()
        except Exception as error:
            if self.parts.in_child or not (fault := self.flow.as_game_fault(error)):
                raise
            frame_of(self.canvas).forget()
            self.scene.failed(fault)
        return scene is self.scene

    def step(self, given: Input, ticks: int = 1) -> None:
        """After a rest, one step stands for all its `ticks`."""
        keys, idle = self._keys, self.idle
        was_dark = idle.asleep or (idle.dimmed and not self.scene.acts_when_dimmed)
        if not self.loading or (self.scenes.at_menu and self.scene is not self._stepped):
            self._start_loading()
        if self.scene is not self._stepped:
            keys.ignore_held()
            self._stepped, self._untouched_ticks = self.scene, 0
            targets_on(self.canvas).clear()
        keys.update(given, targets_on(self.canvas) if given.pointer else (), ticks)
        idle.step(keys.touched, ticks, self.settings)
        self._untouched_ticks = 0 if keys.touched or keys.held else self._untouched_ticks + 1
        if keys.pressed and self.parts.service:
            note_press()
        if was_dark:
            keys.ignore_held()
        self._obey_sound_keys(given)
        if given.lost_seat is not None:
            self.interrupt()
        if given.unknown_pad:
            self.flow.unknown_pad()
        self.run(self._step_scene)
        if not self.parts.in_child:
            self._watch_store_and_battery()
        if self.arrivals:
            self.arrivals.step()
        self._update_devices()

    def draw(self, canvas: Canvas) -> Picture | None:
        """Draws on the canvas, or else returns a child's picture."""
        self.canvas = canvas
        canvas.language, canvas.calm = self.language, self.settings.reduced_flashing
        canvas.labels = self.parts.controls.labels
        targets_on(canvas).clear()
        if (picture := self.scene.finished_picture(canvas)) and not self._sign_ticks:
            return picture
        while not self.run(lambda: self.scene.draw(canvas)):
            frame_of(canvas).forget()
        if self._sign_ticks:
            draw_sign(canvas, self._sign, self.settings)
        return None

    def _start_loading(self) -> None:
        if not (self.parts.in_child or (self.loading and self.loading.is_alive())):
            self.loading = Thread(target=self._load_ahead, name="loading ahead", daemon=True)
            self.loading.start()

    def _load_ahead(self) -> None:
        """On a thread, while the player looks at the menu, so that their first press is quick."""
        from maquinita.shell.levels import in_each_shape

        self.own_tables |= {entry.name: list(in_each_shape(entry.levels())) for entry in self.parts.games}
        self.read_works()
        importlib.import_module("maquinita.shell.flow")
        for entry in self.parts.games:
            entry.game.guide()
        if not self.arrivals:
            self.arrivals = importlib.import_module("maquinita.shell.scenes.works").Arrivals(self)

    def _step_scene(self) -> None:
        scene = self.scene
        if self.idle.asleep or self.idle.longer_than(scene.timeout_seconds):
            scene.left_alone()
        if scene is self.scene is self._stepped and not self.idle.asleep:
            scene.age += 1
            scene.step(self._keys)

    def _obey_sound_keys(self, given: Input) -> None:
        self._sign_ticks = max(0, self._sign_ticks - 1)
        if Button.M in self._keys.pressed and self.scene.obeys_m:
            self.switch_music()
            self._show_sign("music")
        if given.volume and self.scene.obeys_volume:
            self.change(volume=min(max(self.settings.volume + given.volume, 0), 10))
            self.sound(sounds.MOVE)
            self._show_sign("volume")

    def _show_sign(self, kind: Kind) -> None:
        self._sign, self._sign_ticks = kind, SIGN_TICKS[kind]

    def _watch_store_and_battery(self) -> None:
        problem = self.store.problem or ("overlay" if self.forgets_at_restart else None)
        if self.scenes.at_menu and problem != self._reported_problem:
            self._reported_problem = problem
            if problem:
                self.flow.store_failed(problem)
        charge = self.parts.charge()
        low = bool(charge and charge.low)
        if low and not self._battery_was_low:
            self.sound(sounds.REFUSE)
            self._show_sign("battery")
        self._battery_was_low = low
        if charge and charge.critical and self.parts.service:
            self.flow.power_off("battery")

    def _update_devices(self) -> None:
        scene, settings, speaker = self.scene, self.settings, self.parts.speaker
        self.parts.controls.typing = scene.takes_text
        wanted = (scene.music, scene.music_paused, settings, self.idle.asleep, self.sound_is_lent)
        if self._sound_state is None and self.scenes.at_menu:
            self.load_sounds(sounds.SOUNDS)
        if wanted != self._sound_state:
            self._sound_state = wanted
            set_volumes(speaker, settings)
            speaker.pause_music(scene.music_paused or not settings.music_on)
            speaker.play_music(scene.music)
            speaker.sleep(self.idle.asleep or self.sound_is_lent)
            self.parts.controls.sleep(self.idle.asleep)
