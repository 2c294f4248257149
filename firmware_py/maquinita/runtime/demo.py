"""One game, played by its bots or by buttons that are held at given times."""

import json
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from maquinita.audio.speaker import Speaker
from maquinita.catalog import Entry
from maquinita.controls import Input
from maquinita.errors import UsageError
from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.process.child import Child
from maquinita.process.pictures import Picture
from maquinita.programs.finding import find_program
from maquinita.shell.context import set_volumes, volumes
from maquinita.shell.keys import Keys
from maquinita.shell.levels import Choices, chosen_level
from maquinita.shell.match import NOTHING, Match, Plan
from maquinita.shell.scenes.guest import RemoteGame, State, screen_of
from maquinita.storage import Settings
from maquinita.works import Work

WAIT_SECONDS = 600  # for a child's answer. One that hangs ends itself long before.
NAME_GIVEN = "ANA"  # to a program that asks for one
NO_BOT = Text(
    "{name} has no bot, so there is no demo of it. Try 'maquinita play', or give --hold.",
    "{name} no tiene bot, así que no hay demo. Prueba 'maquinita play', o usa --hold.",
)


class Hold(NamedTuple):
    button: Button
    start: float  # in seconds from the first picture
    end: float


class Script(NamedTuple):
    """What a command line asks of a demo."""

    choices: Choices
    holds: Sequence[Hold]
    seconds: float | None
    language: str
    settings: Settings


class Demo(ABC):
    brightness = 1.0
    ticks_a_step = 1
    status = "Demo"
    child: Child | None = None  # that runs a user's code

    def __init__(self, script: Script) -> None:
        self.age = 0
        self.finished = False
        self._script = script
        self._last_tick = math.inf if script.seconds is None else round(script.seconds * TICKS_PER_SECOND)
        self._keys = Keys()

    @abstractmethod
    def step(self, given: Input, ticks: int = 1) -> None: ...

    @abstractmethod
    def snapshot(self) -> str:
        """As JSON."""

    def draw(self, canvas: Canvas) -> Picture | None:
        return self.child.take_picture() if self.child else None

    def interrupt(self) -> None:  # noqa: B027 - a bot needs no pause
        pass

    def close(self) -> None:
        if self.child:
            self.child.close()

    def _held(self) -> frozenset[Button]:
        now, tick = self.age / TICKS_PER_SECOND, 1 / TICKS_PER_SECOND
        holds = self._script.holds
        return frozenset(button for button, start, end in holds if start <= now < max(end, start + tick))

    def _viewer_leaves(self, given: Input) -> bool:
        self._keys.update(given)
        return self._keys.back or self._keys.long_press


class MatchDemo(Demo):
    """A game of the kit, in this process."""

    def __init__(
        self, entry: Entry, script: Script, screen: tuple[int, int], speaker: Speaker | None
    ) -> None:
        super().__init__(script)
        level = chosen_level(entry, script.choices, screen)
        self.match = Match.start(Plan(entry, level, script.choices.seed, "bot" if script.holds else "bots"))
        if not (script.holds or all(self.match.bots[: level.players])):
            raise UsageError(NO_BOT.format(name=entry.game.name))
        self.finished = self._last_tick == 0
        self._speaker, self._music_on = speaker, script.settings.music_on
        self._sound_state: object = None
        if speaker:
            speaker.load(self.match.sounds, script.language)
            set_volumes(speaker, script.settings)

    def step(self, given: Input, ticks: int = 1) -> None:
        match, speaker = self.match, self._speaker
        effects = match.step(self._held())
        self.age += 1
        self.finished = match.over or match.play.tick >= self._last_tick
        if speaker is None:
            return
        self.finished |= self._viewer_leaves(given)
        self._music_on ^= Button.M in self._keys.pressed
        for effect in effects:
            speaker.play(effect)
        paused = not self._music_on or match.play.status != "playing"
        if self._sound_state != (match.music, paused):
            self._sound_state = match.music, paused
            speaker.pause_music(paused)
            speaker.play_music(match.music)

    def draw(self, canvas: Canvas) -> None:
        canvas.language = self._script.language
        self.match.draw(canvas)

    def snapshot(self) -> str:
        return json.dumps(self.match.play.snapshot())


class RemoteDemo(Demo):
    """A user's game of the kit: its child runs the MatchDemo."""

    def __init__(self, work: Work, script: Script, canvas: Canvas, sound: str, output: str) -> None:
        super().__init__(script)
        self._remote = RemoteGame(work, "demo", script=script, sound=sound, output=output)
        self.child, self._canvas = self._remote.child, canvas

    def step(self, given: Input, ticks: int = 1) -> None:
        self.age += 1
        self._remote.step(given)
        self._run()

    def draw(self, canvas: Canvas) -> Picture | None:
        self._canvas = canvas
        self._run(draw=True)
        return super().draw(canvas)

    def snapshot(self) -> str:
        self._run(snapshot=True)
        return str(self._remote.answer["snapshot"])

    def _run(self, **wishes: bool) -> None:
        self._remote.run(WAIT_SECONDS, State(screen_of(self._canvas)), **wishes)
        if fault := self._remote.child.fault:
            raise fault
        self.finished = self._remote.answer["finished"]


class ProgramDemo(Demo):
    """A pygame program. It keeps its own time, which counts from its first picture."""

    child: Child

    def __init__(self, work: Work, script: Script, canvas: Canvas, sound: str) -> None:
        from maquinita.programs.running import Running  # late: the child of a kit's game needs none of it

        super().__init__(script)
        if not (program := find_program(work.path)):
            raise UsageError(work.fault or work.name)
        music, effects = volumes(script.settings)
        loudness = music * script.settings.music_on, effects
        self._running = Running(program, canvas.size, 1 if canvas.mono else 24, sound=sound, volumes=loudness)
        self.child = self._running.child

    def step(self, given: Input, ticks: int = 1) -> None:
        if fault := self.child.fault:
            raise fault
        if self.child.surface:
            self.age += 1
        self._running.step(Input((self._held() if self.age else NOTHING, NOTHING)))
        if self._running.question is not None:
            self._running.answer(NAME_GIVEN)
        ended = self.child.ended and not self.child.fault
        self.finished = ended or self.age > self._last_tick or self._viewer_leaves(given)

    def snapshot(self) -> str:
        return json.dumps({"tick": self.age, "status": "ended" if self.child.ended else "playing"})
