"""Draws a play of Leuco, and turns its events into moments."""

from collections.abc import Iterable
from typing import NamedTuple

from leuco import art, colours, scenery, texts
from leuco.cast import Cast, Pose, bacterium_pose, white_poses
from leuco.figures import FRAMES
from leuco.finale import Finale
from leuco.larder import Larder
from leuco.maze import HEART
from leuco.panels import Panels
from leuco.rules import Leuco
from leuco.stage import Stage
from leuco.tuning import CATCH_FREEZE_TICKS
from maquinita.kit import Direction, Event, Point
from maquinita.kit.drawing import Canvas, View, blink

GAPE_TICKS = 22  # of a catch: then the white cell has swallowed, and the heart turns to wall
FINALE_DELAY_TICKS = {"won": 14, "lost": 40}
ARROW_TURNS = {Direction.RIGHT: 0, Direction.UP: 90, Direction.LEFT: 180, Direction.DOWN: 270}


class Catch(NamedTuple):
    """The rules send everyone home at once. The picture stays a while with how they stood."""

    age: int
    at: Point
    whites: list[Pose]
    catcher: int


class LeucoView(View[Leuco]):
    def __init__(self, canvas: Canvas, play: Leuco) -> None:
        super().__init__(canvas, play)
        stage = self._stage = Stage(canvas, play.size)
        self._background = scenery.background(canvas, stage, play.maze, colours.tissue_of(play.level))
        self._stream = scenery.Stream(canvas, stage)
        self._larder = Larder(canvas, stage, play.food)
        self._cast = Cast(canvas, stage, play.size)
        self._panels = Panels(canvas, stage, play)
        self._finale = Finale(canvas, stage, play)
        self._hearts = play.maze.find(HEART)
        self._powers = [canvas.picture(art.power(frame), stage.item_px) for frame in range(FRAMES)]
        self._gulps = [canvas.picture(art.white_cell(0, mood), stage.gulp_px) for mood in ("gaping", "smug")]
        self._whites_before = white_poses(play)
        self._catch: Catch | None = None
        self._ended_at = -max(FINALE_DELAY_TICKS.values())

    def tick(self, events: Iterable[Event]) -> None:
        super().tick(events)
        play = self.play
        if self._catch and play.status == "playing":
            if self.age - self._catch.age >= CATCH_FREEZE_TICKS or not play.waiting:
                self._catch = None
        if self._catch and self.age - self._catch.age == GAPE_TICKS and self._hearts:
            self.effects.sparks(self._stage.centre(self._hearts[play.lives]), self._reach(1.8), colours.HEART)
        self._whites_before = white_poses(play)

    def _reach(self, cells: float) -> float:
        return max(8, cells * self._stage.cell)

    def react(self, event: Event) -> None:
        if event.at is None:
            return
        effects, at = self.effects, self._stage.centre(event.at)
        above = at[0], at[1] - self._stage.character_px
        if event.kind in ("food", "more_food") and self.canvas.large:
            effects.sparks(at, self._reach(0.6), colours.FOOD, count=3, ticks=9)
        elif event.kind == "power":
            effects.ring(at, self._reach(1.7), colours.POWER)
            effects.sparks(at, self._reach(2), "white")
        elif event.kind == "kill":
            effects.ring(at, self._reach(1.7), colours.WHITE_CELL)
            effects.sparks(at, self._reach(2.4), colours.WHITE_CELL, count=10, ticks=26)
            effects.note(f"+{event.value}", above, colours.POWER)
        elif event.kind == "caught":
            self._catch = Catch(self.age, event.at, self._whites_before, int(event.value))
            effects.sparks(at, self._reach(2), colours.GERM)
            effects.note(texts.GULP, (above[0], above[1] - self.canvas.line // 3), ticks=36)
        elif event.kind in ("won", "lost"):
            self._ended_at = self.age
        if event.kind == "won":
            for white in self._whites_before:
                effects.sparks(self._stage.centre(white.at), self._reach(1.6), colours.WHITE_CELL, count=6)

    def draw(self) -> None:
        play, catch = self.play, self._catch
        self.canvas.put(self._background)
        self._stream.draw(self.age)
        self._larder.draw()
        self._draw_items()
        whites = catch.whites if catch else white_poses(play)
        if catch:
            whites = [w._replace(mood="smug") if i == catch.catcher else w for i, w in enumerate(whites)]
            mood = "dizzy"
        elif play.status == "playing":
            mood = "powered" if play.powered else "plain"
        elif play.status == "won":
            mood, whites = "glad", [white._replace(mood="scared") for white in whites]
        else:
            mood = "dizzy"
        self._panels.draw(self.age, mood, whites, play.waiting and play.status == "playing" and not catch)
        if catch:
            self._draw_catch(catch)
        elif play.status != "lost":
            self._draw_chase(whites if play.status == "playing" else [])
        self.effects.draw()
        if play.status != "playing":
            ticks = self.age - self._ended_at - FINALE_DELAY_TICKS[play.status]
            if ticks >= 0:
                self._finale.draw(ticks)

    def _draw_items(self) -> None:
        canvas, stage = self.canvas, self._stage
        still = canvas.bus_bound or self.play.powered  # a power that cannot be taken lies quiet
        power = self._powers[2 if still else self.age // 8 % FRAMES]
        for cell in self.play.powers:
            canvas.put(power, *stage.centre(cell), "center")
        breaking = self._catch is not None and self.age - self._catch.age < GAPE_TICKS
        for index, cell in enumerate(self._hearts):
            if index < self.play.lives:
                sprite = art.HEART
            else:
                sprite = art.BROKEN_HEART if breaking and index == self.play.lives else art.SCAB
            canvas.sprite(sprite, *stage.centre(cell), stage.item_px)

    def _draw_chase(self, whites: list[Pose]) -> None:
        canvas, play, stage = self.canvas, self.play, self._stage
        for white in whites:
            self._cast.draw_white(white, self.age)
        pose = bacterium_pose(play)
        self._cast.draw_bacterium(pose, self.age)
        if play.grace_ticks and play.status == "playing":
            diameter = stage.character_px * 6 // 5 + 3
            canvas.disc(*stage.centre(pose.at), diameter, colours.POWER, line=max(1, diameter // 20))
        if play.waiting:
            self._point_out_ways()

    def _point_out_ways(self) -> None:
        """Shows a newcomer which one they are."""
        stage, (x, y) = self._stage, self._stage.centre(self.play.player)
        away = stage.character_px * 0.5 + max(4, stage.cell * 0.4)
        away += max(1, stage.cell // 7) * blink(self.age, 20)
        for way in self.play.maze.exits(self.play.player):
            size = max(5, stage.cell * 3 // 4)
            self.canvas.sprite(art.ARROW, x + way.dx * away, y + way.dy * away, size, turn=ARROW_TURNS[way])

    def _draw_catch(self, catch: Catch) -> None:
        for index, white in enumerate(catch.whites):
            if index != catch.catcher:
                self._cast.draw_white(white, self.age)
        picture = self._gulps[self.age - catch.age >= GAPE_TICKS]
        area = picture.get_rect(center=self._stage.centre(catch.at)).clamp(self.canvas.rect)
        self.canvas.put(picture, *area.topleft)
