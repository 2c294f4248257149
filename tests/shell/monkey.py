"""Presses buttons at random through every scene. The tests run it briefly, and `bench.soak` for a day."""

import random
from collections import Counter

from maquinita import Button
from maquinita.controls import Pointer
from maquinita.process.faults import GameError
from maquinita.shell.editor.dialogs import Naming
from maquinita.shell.scenes.setup import ButtonTest, Setup
from maquinita.shell.scenes.ways import MORE_LEVELS, TRAVEL, TWO_PLAYERS, WAY_BACK
from tests.shell.rig import DOWN, LEFT, RIGHT, UP, B

FAVOURITES = [UP, DOWN, DOWN, LEFT, RIGHT, RIGHT, B, B]


EXPECTED_IN_THE_LOG = ("installed service", "a made-up fault")  # power off is refused here, as it should be


class Monkey:
    def __init__(self, rig, seed, draw_every=1):
        self.rig = rig
        self.ticks = 0
        self.visits = Counter()
        self._random = random.Random(seed)
        self._draw_every = draw_every
        self._second = ()
        random.seed(seed)  # for the seeds of the console's games

    def run(self, seconds):
        end, chance, rig = self.ticks + seconds * 60, self._random, self.rig
        while self.ticks < end:
            mood = chance.random()
            if mood < 0.0006:
                self._hold([], 60 * chance.choice([35, 70, 130]))
            elif mood < 0.004:
                self._hold(list(Button), 70)
            elif mood < 0.01:
                self._leave_with_the_stick_and_b()
                self._go_somewhere(chance.randrange(13))
            else:
                eager = rig.where == "Playing" or mood < 0.9
                buttons = chance.choices(FAVOURITES if eager else list(Button), k=chance.choice([1, 1, 1, 2]))
                self._second = chance.choices(FAVOURITES, k=chance.random() < 0.15)
                self._use_the_desktop(chance.random())
                self._hold(buttons, chance.choice([1, 2, 4, 12]))
                self._second = ()
                self._hold([], chance.choice([0, 1, 3]))
            if rig.store.settings.locked and mood > 0.98:
                rig.store.change_settings(locked=False)
            rig.console.finished = False

    def _go_somewhere(self, which):
        """From the menu, to scenes that chance alone seldom finds."""
        rig, chance = self.rig, self._random
        game = chance.choice(rig.console.parts.games)
        if which == 0:
            self._hold([], 60 * 150)
        elif which in (1, 2, 9):
            rig.start(game.name, players=2 if which == 2 else 1).score = chance.randrange(9999)
            rig.play.lose() if which == 9 else rig.play.win()
            self._hold([], 150)
            self._hold([UP], 1)
            self._hold([B], 1)
        elif which == 3:
            rig.start(game.name, chance.randint(1, 10), mode="journey")
        elif which == 4:
            rig.console.flow.edit(rig.console.parts.games[1], None)
        elif which == 5:
            rig.scene.open(chance.choice([Setup, ButtonTest])(rig.console))
        elif which == 6:
            rig.start(game.name, players=2)
        elif which == 7:
            rig.console.flow.edit(rig.console.parts.games[1], rig.folder / "monkey.txt")
            rig.scene.open(Naming(rig.console, rig.scene.draft))
        elif which == 10:
            rig.console.flow.take_way(game, chance.choice([TRAVEL, TWO_PLAYERS, MORE_LEVELS]))
        elif which == 11:
            rig.console.flow.show_ending(game)
        elif which == 8:
            rig.console.flow.game_failed(GameError(game.name, "a made-up fault"))

    def _use_the_desktop(self, mood):
        chance, rig = self._random, self.rig
        if mood < 0.05:
            at = chance.randrange(rig.canvas.width), chance.randrange(rig.canvas.height)
            rig.draw()
            rig.hold(pointer=Pointer(at, True, mood < 0.03, mood < 0.03, mood > 0.048, wheel=mood < 0.005))
        elif mood < 0.06:
            rig.hold(typed=chance.choice("añ \b1?"), volume=chance.choice([-1, 0, 1]))
        elif mood < 0.061:
            rig.hold(lost_seat=chance.choice([0, 1]))

    def _hold(self, buttons, ticks):
        for _ in range(ticks):
            self.ticks += (each := self.rig.console.ticks_a_step)
            self.rig.hold(*buttons, second=self._second, each=each)
            self.visits[self.rig.where] += 1
            if self.ticks % self._draw_every == 0:
                self.rig.draw()

    def _leave_with_the_stick_and_b(self):
        rig, route = self.rig, []
        while rig.where != "Menu":
            route.append(rig.where)
            assert len(route) < 120, f"no way out: {route}"
            self._hold([], 2)
            if rig.where in ("Playing", "ButtonTest"):
                self._hold([B], 61)
            elif rig.where in ("Setup", "Farewell"):  # these end by themselves
                self._hold([], 60)
            elif self._is_on_the_way_out():
                self._hold([B], 1)
            elif rig.where == "Editor" and rig.scene.tool is None:
                self._hold([B], 41)
            elif rig.where == "JourneyMap":
                self._hold([self._random.choice([UP, LEFT, LEFT])], 1)
            else:
                self._hold([UP] if hasattr(rig.scene, "rows") else [LEFT], 4)

    def _is_on_the_way_out(self):
        scene, where = self.rig.scene, self.rig.where
        if where in ("LevelChoice", "Ways"):
            return scene.chosen is WAY_BACK
        if where == "Result":
            return scene.chosen == list(scene.choices)[-1]
        if where == "Editor":
            return scene.tool == len(scene.draft.tools) - 1
        if where in ("JourneyMap", "Fault"):
            return scene.index == (where == "Fault")
        if hasattr(scene, "rows"):
            return where == "Confirm" or scene.index == len(scene.rows()) - 1
        return where not in ("Guide", "Naming")
