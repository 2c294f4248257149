"""A real console, stepped by hand."""

import time
from contextlib import ExitStack, closing
from unittest import mock

import pygame

from maquinita import Button
from maquinita.audio.speaker import Speaker
from maquinita.boards import Board
from maquinita.catalog import Entry, built_in_games
from maquinita.controls import Input, Pointer, open_controls
from maquinita.kit.drawing import Canvas
from maquinita.kit.drawing.frame import frame_of
from maquinita.shell.console import Console
from maquinita.shell.context import Parts
from maquinita.shell.look.hints import targets_on
from maquinita.shell.match import Plan
from maquinita.shell.scenes import guest
from maquinita.storage import Store
from maquinita.words import translate

UP, DOWN, LEFT, RIGHT, M, B, V, E, START, BACK = Button


class HeardSpeaker(Speaker):
    """Opens no device, and notes what it is asked."""

    def __init__(self):
        super().__init__("none")
        self.effects = 0
        self.music = None
        self.music_paused = False
        self.volumes = None

    def play(self, tune):
        self.effects += 1

    def play_music(self, tune):
        self.music = tune

    def pause_music(self, paused):
        self.music_paused = paused

    def set_volumes(self, music, effects):
        self.volumes = (music, effects)


class Rig(ExitStack):
    def __init__(self, folder, size=(128, 64), depth=1, *, language="en", board=None, emulate=True, **parts):
        super().__init__()
        pygame.display.init()
        board = board or (lambda: Board())
        self.folder = folder
        self.canvas = Canvas(size, depth)
        self.store = self.enter_context(Store(folder))
        self.speaker = HeardSpeaker()
        self.controls = self.enter_context(closing(open_controls(board(), emulate)))
        games = [Entry(game) for game in built_in_games()]
        self.console = Console(
            Parts(games, self.store, self.speaker, self.controls, board, folder, **parts),
            self.canvas,
            language,
        )
        self.callback(self.console.quit)
        self.console.read_works()
        self.draw()

    @property
    def scene(self):
        return self.console.scene

    @property
    def where(self):
        return self.console.status

    def draw(self):
        """Returns what changed. A child process is waited for."""
        if isinstance(self.scene, guest.KitGuest):
            self.scene._run(draw=True)
            if not self.scene.remote.answered:
                self.scene.remote._take_answer(120)
        with mock.patch.object(guest, "ANSWER_SECONDS", 120):
            picture = self.console.draw(self.canvas)
        self.picture, changed = picture or (frame_of(self.canvas).surface, frame_of(self.canvas).finish())
        return changed

    def wait_for_covers(self):
        self.draw()
        while not self.scene.covers.complete:
            time.sleep(0.01)
            self.draw()

    def entry(self, name):
        return next(entry for entry in self.console.parts.games if entry.name == name)

    def words(self):
        self.draw()
        return " ".join(written.text for written in frame_of(self.canvas).written)

    @property
    def play(self):
        return self.scene.match.play

    def hold(self, *buttons, ticks=1, second=(), each=1, **more):
        for _ in range(ticks):
            self.console.step(Input((frozenset(buttons), frozenset(second)), **more), each)
            if self.console.loading:
                self.console.loading.join()
            if isinstance(self.scene, guest.KitGuest):  # its child steps when it is asked for a picture
                self.draw()

    def click(self, words=None, *, item=None, button=B):
        """On a text of the screen, or on one of its targets."""
        self.draw()
        if words:
            [area] = [written.area for written in frame_of(self.canvas).written if written.text == words]
        else:
            area = next(t.area for t in targets_on(self.canvas) if (t.item, t.button) == (item, button))
        self.hold(pointer=Pointer(area.center, moved=True, left_pressed=True))
        self.draw()
        self.hold()

    def wait(self, seconds):
        ticks = 0
        while ticks < seconds * 60:
            ticks += (each := self.console.ticks_a_step)
            self.hold(each=each)

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.draw()
            self.hold()

    def go_to(self, label):
        """Moves with the stick to the row or card with this English name."""
        for _ in range(40):
            scene = self.scene
            if self.where == "Menu":
                name = getattr(scene.chosen, "name", None) or scene.chosen.title.en
            elif self.where in ("Result", "Ways"):
                name = scene.chosen.title.en
            else:
                name = translate(scene.rows()[scene.index].label, "en")
            if name.startswith(label):
                return
            self.tap(RIGHT if self.where in ("Menu", "Result", "Ways") else DOWN)
        raise AssertionError(f"{self.where} has no {label!r}")

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
            self.tap(B)

    def start(self, name, level=1, seed=1, company="", **choices):
        entry = self.entry(name)
        self.console.flow.play(Plan(entry, entry.level(level, **choices), seed, company))
        self.draw()
        return self.play

    def finish(self, name="leuco", score=1230, won=False, level=1, **choices):
        """Ends a game with this score, and waits on its result."""
        self.start(name, level, **choices)
        self.end(score, won)

    def end(self, score, won=False):
        self.play.score = score
        self.play.win() if won else self.play.lose()
        self.wait(4)
        assert self.where == "Result"
