"""Puts the picture together, and brings the mouse to life."""

import math

from cheesy_pursuit import texts
from cheesy_pursuit.actors import Actors
from cheesy_pursuit.art import signs
from cheesy_pursuit.art.cheese import CRUMBS, cheese, cheese_icon
from cheesy_pursuit.art.mouse import Pose, mouse
from cheesy_pursuit.moments import DOME_AT, Moments
from cheesy_pursuit.rules import CheesyPursuit
from cheesy_pursuit.scenery import BAR, Scenery
from cheesy_pursuit.stage import Stage
from cheesy_pursuit.status import CREAM, GOLD, draw_status
from cheesy_pursuit.tuning import CATCH_FREEZE_TICKS, CENTRE, LEVEL_FREEZE_TICKS, WHEEL_POINTS
from maquinita.kit import Direction, Event, Point, between
from maquinita.kit.drawing import Canvas, Effects, View, blink, plate

HOP_TICKS = 6  # half a jump's time: the rules have the mouse there at once
BUS_HOP_STEP_TICKS = 3
CHEW_TICKS, SICK_TICKS, FLINCH_TICKS = 28, 40, 14
NOTE_TICKS = 24
PROMPT_TURN_TICKS = 90  # with no room under the board, the prompt takes turns with the status line
ARROW_CELLS = 0.3
SCENE_TICKS = {"caught": CATCH_FREEZE_TICKS, "level": LEVEL_FREEZE_TICKS}
LONG_AGO = -1000


class KitchenView(View[CheesyPursuit]):
    def __init__(self, canvas: Canvas, play: CheesyPursuit) -> None:
        super().__init__(canvas, play)
        self._stage = Stage(canvas)
        self._scenery = Scenery(self._stage)
        self._actors = Actors(self._stage)
        self._moments = Moments(self._stage, self._actors, play)
        # The last event of each sort, and the age at which it came.
        self._scene, self._scene_at = "", LONG_AGO
        self._hop_from: Point = CENTRE
        self._hop_at = LONG_AGO
        self._mood, self._mood_at = ("wheel", 0) if play.tick == 0 else ("", LONG_AGO)
        self._waiting_since = 0

    def react(self, event: Event) -> None:
        assert event.at is not None
        stage = self._stage
        at = stage.centre(event.at)
        if event.kind == "jump":
            self._hop_from, self._hop_at = event.at, self.age
            self._scene = self._mood = ""
        elif event.kind in CRUMBS:
            self._mood, self._mood_at = event.kind, self.age
            if not self.canvas.bus_bound or event.kind != "portion":
                self.effects.sparks(at, stage.unit * 0.55, CRUMBS[event.kind], 7)
            if event.kind != "portion" and self.canvas.large:
                words = texts.YUCK if event.kind == "rotten" else f"+{WHEEL_POINTS}"
                self.effects.note(words, (at[0], at[1] - stage.unit * 0.4), CRUMBS[event.kind], NOTE_TICKS)
        elif event.kind == "refused":
            self._mood, self._mood_at = event.kind, self.age
        elif event.kind in SCENE_TICKS:
            self._scene, self._scene_at = event.kind, self.age
            self._waiting_since = self.age + SCENE_TICKS[event.kind]
            self._hop_at = LONG_AGO
            self._mood, self._mood_at = "wheel" if event.kind == "level" else "refused", self._waiting_since
            self.effects = Effects(self.canvas)  # the scene starts on a clean stage

    def draw(self) -> None:
        play, moments, ending = self.play, self._moments, self.play.ending
        ticks = self.age - self._scene_at
        self._scenery.draw()
        if play.status == "lost" and ticks >= DOME_AT:
            moments.finale(ticks - DOME_AT)
            self._scenery.draw_frame()
        elif ending and self._scene == "caught" and ticks < CATCH_FREEZE_TICKS:
            moments.catch(ending, ticks)
            self._scenery.draw_frame()
            moments.lost_heart(ending, ticks)
        elif ending and self._scene == "level" and ticks < LEVEL_FREEZE_TICKS:
            moments.new_level(ending, ticks)
            self._scenery.draw_frame()
            moments.level_plate(ending, ticks)
        else:
            self._draw_play()
        self._draw_words()
        self.effects.draw()

    def _draw_play(self) -> None:
        play, actors = self.play, self._actors
        actors.trails(play.cats, play.tick)
        actors.cheeses(play.cheeses, self.age)
        self._draw_mouse()
        actors.cats(play.cats, play.tick)
        self._scenery.draw_frame()
        actors.marks(play.cats, play.tick)
        if play.waiting and not self._eats_centre_wheel():
            self._draw_arrows()

    def _draw_mouse(self) -> None:
        stage, play = self._stage, self.play
        left = play.facing == "left"
        hopped = self.age - self._hop_at
        if hopped >= HOP_TICKS:
            if self._eats_centre_wheel():
                left_over = 0.6 if self.age - self._mood_at < CHEW_TICKS // 2 else 0.45
                ahead = (0.55 if self.canvas.mono else 0.3) * (-1 if left else 1)
                stage.put(cheese_icon("wheel"), (CENTRE[0] + ahead, CENTRE[1] + 0.3), left_over)
            stage.put(mouse(self._pose()), play.player, flip=left)
            return
        if self._mood in CRUMBS:  # it is eaten as the mouse lands
            stage.put(cheese(self._mood, 0), play.player)
        if self.canvas.bus_bound:
            hopped += 1 - hopped % BUS_HOP_STEP_TICKS
        part = (hopped + 1) / (HOP_TICKS + 1)
        x, y = between(self._hop_from, play.player, part)
        stage.put(mouse("hop"), (x, y - min(0.16 * math.sin(math.pi * part), y + 0.03)), flip=left)

    def _eats_centre_wheel(self) -> bool:
        return self.play.waiting and self._mood == "wheel" and self.age - self._mood_at < CHEW_TICKS

    def _pose(self) -> Pose:
        felt = self.age - self._mood_at
        if self._mood == "refused" and felt < FLINCH_TICKS:
            return "scared"
        if self._mood == "rotten" and felt < SICK_TICKS:
            return "sick"
        if self._mood in ("portion", "wheel") and felt < CHEW_TICKS:
            return "chew" if felt // HOP_TICKS % 2 == 0 else "bite"
        if self.age % 200 >= 192:
            return "blink"
        return "sit" if blink(self.age, 30) else "swish"

    def _draw_arrows(self) -> None:
        stage = self._stage
        reach = 0.54 + (0 if blink(self.age, 24) else 0.06)
        for way in Direction:
            at = (CENTRE[0] + way.dx * reach, CENTRE[1] + way.dy * (reach + 0.06))
            stage.put(signs.ARROW, at, ARROW_CELLS if stage.unit > 36 else 0.44, turn=way.turn)

    def _draw_words(self) -> None:
        stage, canvas = self._stage, self.canvas
        waited = self.age - self._waiting_since
        if self.play.waiting and waited >= 0:
            if canvas.height - stage.board.bottom >= canvas.line:
                y = max(stage.board.bottom + canvas.line * 3 // 4 + 4, stage.frame.bottom)
                plate(canvas, texts.PROMPT, y, canvas.line, CREAM, BAR)
            elif not blink(waited, PROMPT_TURN_TICKS):
                canvas.text(texts.PROMPT, *stage.status.center, colour=GOLD)
                return
        draw_status(stage, self.play)
