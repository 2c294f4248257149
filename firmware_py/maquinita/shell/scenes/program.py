"""A pygame or Pygame Zero program: its start, its play and its pause."""

from collections.abc import Sequence
from functools import partial

from maquinita.errors import UsageError
from maquinita.kit import TICKS_PER_SECOND, Button, Text
from maquinita.kit.drawing import Canvas
from maquinita.process.pictures import Picture
from maquinita.programs import zero
from maquinita.programs.finding import Program, find_program
from maquinita.programs.running import Running
from maquinita.shell.context import Context, volumes
from maquinita.shell.covers import has_photo
from maquinita.shell.keys import Keys
from maquinita.shell.look import BACK, GO_ON
from maquinita.shell.scenes.guest import Guest
from maquinita.shell.scenes.lists import ListScene, Row, sound_rows
from maquinita.shell.scenes.playing import LEAVE, PAUSES, START_AGAIN, PauseList, b_alone_pauses
from maquinita.shell.scenes.program_keys import WRITE, ChangeKeys, Letters, draw_guide, kept_keys, name_of
from maquinita.shell.scenes.scene import Scene
from maquinita.shell.scenes.works import Job
from maquinita.works import Work

PHOTO_SECONDS = (0, 3, 10)  # the last that the first play reaches is the cover: a title screen comes first
PRESS_A_KEY = Text("Press a key", "Pulsar una tecla")
GONE = Text("There is no program at {path} any more.", "Ya no hay ningún programa en {path}.")
NEEDS_ZERO = Text("It needs Pygame Zero, from the internet.", "Necesita Pygame Zero, de internet.")
FETCH = Text("Fetch it", "Descargarlo")
FETCHING = Text("Fetching Pygame Zero…", "Descargando Pygame Zero…")


def start_program(context: Context, work: Work) -> Scene:
    if not (program := find_program(work.path)):
        raise UsageError(GONE.format(path=work.path))
    scene = OfferOfZero if program.zero and zero.missing() else InPlay
    return scene(context, work, program)


class OfferOfZero(ListScene):
    question = NEEDS_ZERO
    is_still = False
    timeout_seconds = 600

    def __init__(self, context: Context, work: Work, program: Program) -> None:
        super().__init__(context)
        self.title, self._work, self._program = work.title, work, program
        self._fetching: Job | None = None
        self.fixed_rows = [Row(FETCH, self._fetch), Row(BACK, self.close)]

    def step(self, keys: Keys) -> None:
        if not (report := self._fetching and self._fetching.report):
            super().step(keys)
        elif report.fault:
            self.failed(report.fault)
        else:
            self.replace(InPlay(self.context, self._work, self._program))

    def _fetch(self) -> None:
        self.question, self._fetching = FETCHING, Job(self.context, zero.fetch)
        self.fixed_rows = [Row(BACK, self.close)]


class InPlay(Guest):
    """The program loads behind a screen that shows what each button does."""

    keeps_own_time = True

    def __init__(self, context: Context, work: Work, program: Program) -> None:
        super().__init__(context, work)
        canvas, parts = context.canvas, context.parts
        self.running = Running(
            program,
            None if parts.screen_scales else canvas.size,
            1 if canvas.mono else 24,
            sound=self.sound_device,
            paused=True,
            wake=parts.controls.wake,
        )
        self.running.key_map = kept_keys(context, work, self.running.key_map)
        self.child = self.running.child
        self._guiding = True
        self._on_desktop = parts.board().display.driver == "window"
        self._played_ticks = 0
        self._photo_seconds = [] if has_photo(parts.data_folder, work) else [*PHOTO_SECONDS]

    @property
    def status(self) -> str:
        return "Guide" if self._guiding else "Playing"

    def step(self, keys: Keys) -> None:
        if self.has_ended():
            return
        if self._guiding:
            if keys.confirm:
                self._guiding = False
                keys.ignore_held()
            elif keys.back:
                self.go_back()
        elif PAUSES & keys.pressed & keys.held or b_alone_pauses(self.context, keys):
            self.interrupt()  # a right click is BACK too, but is never held
        elif (question := self.running.question) is not None:
            self._stop()
            self.open(Letters(self.context, question, self.running.answer, Pause(self.context, self)))
        else:
            self._play(keys)

    def finished_picture(self, canvas: Canvas) -> Picture | None:
        return None if self._guiding else super().finished_picture(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self._guiding:
            second = self.context.parts.controls.seat_labels(1)
            draw_guide(canvas, self.work.title, self.running, second, self._on_desktop)
        else:
            super().draw(canvas)

    def interrupt(self) -> None:
        if not self._guiding:
            self._stop()
            self.open(Pause(self.context, self))

    def left_alone(self) -> None:
        super().left_alone() if self._guiding else self.interrupt()

    def leave(self) -> None:
        self.context.parts.controls.raw_keys = False
        super().leave()

    def _play(self, keys: Keys) -> None:
        context, running = self.context, self.running
        context.parts.controls.raw_keys = True
        if keys.given.keys:
            context.idle.reset()
        if Button.M in running.buttons_pressed(keys.given.keys):
            context.switch_music()
        music, effects = volumes(context.settings)
        running.set_volumes(music if context.settings.music_on else 0, effects)
        running.pause(False)
        running.step(keys.given._replace(seats=keys.seats))
        if self.shown:
            self._played_ticks += keys.ticks
            if self._photo_seconds and self._played_ticks >= self._photo_seconds[0] * TICKS_PER_SECOND:
                del self._photo_seconds[0]
                self.take_photo()

    def _stop(self) -> None:
        self.context.parts.controls.raw_keys = False
        self.running.pause(True)


class Pause(PauseList):
    music = None

    def __init__(self, context: Context, playing: InPlay) -> None:
        super().__init__(context)
        self.playing = playing
        self.draw_game = playing.draw if playing.shown else None

    def rows(self) -> Sequence[Row]:
        context, playing = self.context, self.playing
        return [
            Row(GO_ON, self.close),
            Row(WRITE, lambda: self.replace(Letters(context, "", self._write, Pause(context, playing)))),
            Row(PRESS_A_KEY, lambda: self.replace(PressKey(context, playing))),
            Row(ChangeKeys.title, lambda: self.open(ChangeKeys(context, playing.work, playing.running))),
            Row(START_AGAIN, partial(context.flow.choose, playing.work)),
            *sound_rows(context),
            Row(LEAVE, context.scenes.home),
        ]

    def _write(self, text: str) -> None:
        running = self.playing.running
        running.type(text + "\r" * ("enter" in running.needs.keys))


class PressKey(Pause):
    """For the keys that no button has."""

    title = PRESS_A_KEY

    def rows(self) -> Sequence[Row]:
        needs = self.playing.running.needs
        keys = dict.fromkeys([*needs.keys, *needs.clicks[1:], "enter", "space", "escape"])
        ordered = sorted(keys, key=lambda key: key in needs.steering_keys)
        return [*(Row(name_of(key), partial(self._press, key)) for key in ordered), Row(BACK, self.close)]

    def _press(self, key: str) -> None:
        self.playing.running.tap(key)
        self.close()
