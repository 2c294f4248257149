"""A user's game or program, which runs in a child process. The console shows its pictures."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pygame
from pygame import Surface

from maquinita.controls import Input
from maquinita.errors import MaquinitaError
from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.process.child import STOP_SECONDS, Child, Message
from maquinita.process.pictures import Picture
from maquinita.shell.context import Context
from maquinita.shell.covers import keep_photo
from maquinita.shell.keys import Keys
from maquinita.shell.levels import Choices
from maquinita.shell.look import GOLD, PALE
from maquinita.shell.look.page import night
from maquinita.shell.scenes.scene import Scene
from maquinita.system.battery import Charge
from maquinita.works import Work

Job = Literal["play", "show", "demo", "cover"]

ANSWER_SECONDS = 0.012  # a child that takes longer has its picture shown a frame later
MOST_WAITING_STEPS = 4  # for a child that is behind. Changes of the buttons are kept beyond that.
SAVING_SECONDS = 10
LOADING = Text("Loading…", "Cargando…")


class Guest(Scene):
    """A subclass starts `child`, with `sound_device` to play on."""

    music = None
    acts_when_dimmed = True
    child: Child

    def __init__(self, context: Context, work: Work, audible: bool = True) -> None:
        super().__init__(context)
        self.work = work
        self.shown: Surface | None = None  # the child's latest picture. It goes on drawing there.
        self._still: tuple[object, Surface] | None = None
        self._photo: Surface | None = None
        # Only one process can hold an HDMI sound card.
        self.sound_device = context.parts.speaker.release() if audible else "none"
        context.sound_is_lent = audible

    def has_ended(self) -> bool:
        """Call it first in each step. If the child has ended, this scene goes, and its fault is shown."""
        if self.child.ended:
            self.failed(self.child.fault) if self.child.fault else self.close()
        return self.child.ended

    def finished_picture(self, canvas: Canvas) -> Picture | None:
        if not (picture := self.child.take_picture()):
            return None
        if picture.changed:
            self.shown, self._still = picture.surface, None
        fits = self.context.parts.screen_scales or picture.surface.get_size() == canvas.size
        return picture if fits else None

    def draw(self, canvas: Canvas) -> None:
        """The slow way, for when something is drawn over it."""
        if self.shown is None:
            night(canvas)
            x, y = canvas.rect.center
            canvas.text(self.work.title, x, y - canvas.line, canvas.line * (2 if canvas.large else 1), GOLD)
            canvas.text(LOADING, x, y + canvas.line, 0, PALE)
            return
        if not self._still or self._still[0] != canvas.size:
            self._still = canvas.size, self._copy(self.shown.get_rect().fit(canvas.rect).size)
        canvas.fill("black")
        canvas.put(self._still[1], *canvas.rect.center, "center")

    def take_photo(self) -> None:
        """The picture that shows now becomes its cover in the menu."""
        self._photo = self._copy(self.shown.get_size()) if self.shown else None

    def leave(self) -> None:
        self.child.close()
        self.context.sound_is_lent = False
        if self._photo:
            keep_photo(self.context.parts.data_folder, self.work, self._photo)

    def _copy(self, size: tuple[int, int]) -> Surface:
        assert self.shown
        copy = Surface(size, 0, 32)
        same = size == self.shown.get_size()
        copy.blit(self.shown if same else pygame.transform.smoothscale(self.shown, size), (0, 0))
        return copy


class State(NamedTuple):
    """What a child must know of the machine."""

    screen: tuple[tuple[int, int], int, bool]  # its size, its depth, and whether it is on a slow bus
    labels: Sequence[Mapping[Button, str]] = ({}, {}, {})  # of either player's buttons, and of each one's
    charge: Charge | None = None


def screen_of(canvas: Canvas) -> tuple[tuple[int, int], int, bool]:
    return canvas.size, 1 if canvas.mono else 24, canvas.bus_bound


class RemoteGame:
    """A game of the kit in its child (runtime/guest.py). It has no clock: it steps when it is told to."""

    def __init__(self, work: Work, job: Job, data_folder: Path | None = None, **request: Any) -> None:
        request |= {"work": work, "job": job, "data": data_folder}
        self.child = Child(work.name, "maquinita.runtime.guest", request)
        self.answer: Message = {"status": "Loading", "finished": False, "resting": False, "typing": False}
        self.answered = True
        self._steps: list[tuple[Input | None, int]] = []
        self._state: State | None = None

    def step(self, given: Input | None, ticks: int = 1) -> None:
        """None interrupts the game."""
        if len(self._steps) < MOST_WAITING_STEPS or (given, ticks) != self._steps[-1]:
            self._steps.append((given, ticks))

    def run(self, seconds: float, state: State, **wishes: bool) -> None:
        """Sends the steps, unless the child is still busy, and waits this long for it to finish them."""
        self._take_answer(0)
        if self.answered:
            self.child.send(steps=self._steps, state=None if state == self._state else state, **wishes)
            self._steps, self._state, self.answered = [], state, False
            self._take_answer(seconds)

    def stop(self) -> None:
        """A child that still answers is saving its scores, and gets the time that a slow card needs."""
        self._take_answer(0 if self.answered else STOP_SECONDS)
        self.child.send(stop=True)
        if self.answered:
            self.child.receive(SAVING_SECONDS)  # it returns at the child's end
        else:
            self.child.close(0)

    def _take_answer(self, seconds: float) -> None:
        for answer in self.child.receive(seconds):
            self.answer, self.answered = answer, True


class KitGuest(Guest):
    """The child runs this same shell, for that one game: its guide, pause, scores and sound are there."""

    obeys_m = obeys_volume = False
    timeout_seconds = 0

    def __init__(self, context: Context, work: Work, job: Job, choices: Choices | None = None) -> None:
        settings, parts = context.settings, context.parts
        super().__init__(context, work, audible=job == "play" or settings.attract_sound)
        self.remote = RemoteGame(
            work,
            job,
            parts.data_folder,
            card=parts.card_folder,
            choices=choices,
            language=context.language,
            settings={"volume": settings.volume, "music_on": settings.music_on},
            sound=self.sound_device,
            output=parts.board().sound.output,
        )
        self.child = self.remote.child
        self.strict = False  # a fault before its first picture ends the console, as for a command line
        self._is_show = job == "show"
        self._played = False

    @property
    def status(self) -> str:
        return "Attract" if self._is_show else str(self.remote.answer["status"])

    def step(self, keys: Keys) -> None:
        answer = self.remote.answer
        self.takes_text, self.is_still = answer["typing"], answer["resting"] and self.remote.answered
        if self._is_show and keys.touched:
            self.context.scenes.home()
        elif answer["finished"]:
            self.close()
        elif not self.has_ended():
            given = keys.given
            self.remote.step(Input(keys.seats, given.pointer, given.typed, given.volume), keys.ticks)
            if answer["status"] == "Playing" and not self._played and self.shown:
                self._played = True
                self.take_photo()

    def finished_picture(self, canvas: Canvas) -> Picture | None:
        self._run(draw=True)
        return super().finished_picture(canvas)

    def left_alone(self) -> None:
        """The screen sleeps, so nothing is drawn. The child's own timeouts go on."""
        if self._is_show or self.remote.answer["finished"] or self.child.ended:
            self.context.scenes.home()
        else:
            self.remote.step(Input(), TICKS_PER_SECOND)
            self._run(draw=False)

    def interrupt(self) -> None:
        if self.shown:
            self.remote.step(None)

    def failed(self, error: MaquinitaError) -> None:
        if self.strict and not self.shown:
            raise error
        if self._is_show:  # nobody is watching
            self.context.log_once(error)
            self.close()
        else:
            super().failed(error)

    def leave(self) -> None:
        self.remote.stop()
        super().leave()
        self.context.store.flush()  # to see the child's scores and settings
        if self.context.settings.locked:
            self.context.change(**self.remote.answer.get("settings", {}))

    def _run(self, draw: bool) -> None:
        controls = self.context.parts.controls
        labels = [dict(each) for each in (controls.labels, controls.seat_labels(0), controls.seat_labels(1))]
        state = State(screen_of(self.context.canvas), labels, self.context.parts.charge())
        self.remote.run(ANSWER_SECONDS if self.shown else 0, state, draw=draw)
