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
from maquinita.kit import Event, Point
from maquinita.kit.drawing import Canvas, View, blink

ROOMY_CELL_PX = 9  # in smaller cells, more effects would only hide the game
GAPE_TICKS = 22  # of a catch: then the white cell has swallowed, and the heart turns to wall
FINALE_DELAY_TICKS = {"won": 14, "lost": 40}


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
        self._whites_before = white_poses(play)
        if self._catch is None:
            return
        ticks = self.age - self._catch.age
        if ticks == GAPE_TICKS and self._hearts:
            self.effects.sparks(self._stage.centre(self._hearts[play.lives]), self._reach(1.8), colours.HEART)
        if play.status != "lost" and (ticks >= CATCH_FREEZE_TICKS or not play.waiting):
            self._catch = None

    def _reach(self, cells: float) -> float:
        return max(8, cells * self._stage.cell)

    def _clear_of(self, at: Point) -> Point:
        """A place for a rising note that leaves the character in sight: above it, or below near the top."""
        line = self.canvas.line
        gap = self._stage.character_px * 0.7 + line / 2
        if at[1] - gap > 3.2 * line:
            return at[0], at[1] - gap
        return at[0], min(at[1] + gap + line, self._stage.board.bottom - line)

    def react(self, event: Event) -> None:
        if event.at is None:
            return
        effects, at = self.effects, self._stage.centre(event.at)
        beside = self._clear_of(at)
        roomy = self._stage.cell >= ROOMY_CELL_PX
        if event.kind == "power":
            effects.ring(at, self._reach(1.7), colours.POWER)
            effects.sparks(at, self._reach(2), "white")
        elif event.kind == "kill":
            effects.sparks(at, self._reach(2.4), colours.WHITE_CELL, count=10, ticks=26)
            effects.note(f"+{event.value}", beside, colours.POWER)
            if roomy:
                effects.ring(at, self._reach(1.7), colours.WHITE_CELL)
        elif event.kind == "caught":
            self._catch = Catch(self.age, event.at, self._whites_before, int(event.value))
            effects.sparks(at, self._reach(2.6), colours.GERM)
            if roomy:
                effects.note(texts.GULP, beside, ticks=36)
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
        mood, whites = self._moods()
        self._panels.draw(self.age, mood, whites, play.waiting and play.status == "playing" and not catch)
        finale_ticks = self._finale_ticks()
        if play.status == "playing" and not catch:
            self._draw_chase(whites)
        elif catch and finale_ticks < 0:
            self._draw_catch(catch)
        elif finale_ticks < 0:
            self._cast.draw_bacterium(bacterium_pose(play), self.age)
        self.effects.draw()
        if finale_ticks >= 0:
            self._finale.draw(finale_ticks)

    def _finale_ticks(self) -> int:
        """Below 0 until the finale begins."""
        status = self.play.status
        return -1 if status == "playing" else self.age - self._ended_at - FINALE_DELAY_TICKS[status]

    def _moods(self) -> tuple[str, list[Pose]]:
        """The bacterium's mood, and the white cells with theirs."""
        play, catch = self.play, self._catch
        if catch:
            whites = list(catch.whites)
            whites[catch.catcher] = whites[catch.catcher]._replace(mood="smug")
            return "dizzy", whites
        if play.status == "won":
            return "glad", [white._replace(mood="scared") for white in white_poses(play)]
        return "dizzy" if play.status == "lost" else bacterium_pose(play).mood, white_poses(play)

    def _draw_items(self) -> None:
        canvas, stage = self.canvas, self._stage
        still = canvas.bus_bound or canvas.calm or self.play.powered  # with power on, it cannot be taken
        power = self._powers[0 if still else self.age // 8 % FRAMES]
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
        if play.waiting:
            self._point_out_ways()
        for white in whites:
            self._cast.draw_white(white, self.age)
        pose = bacterium_pose(play)
        self._cast.draw_bacterium(pose, self.age)
        if play.grace_ticks:
            diameter = stage.bacterium_px + 4
            canvas.disc(*stage.centre(pose.at), diameter, colours.POWER, line=max(1, diameter // 20))

    def _point_out_ways(self) -> None:
        """Shows a newcomer which one they are."""
        stage, (x, y) = self._stage, self._stage.centre(self.play.player)
        away = stage.bacterium_px * 0.5 + max(4, stage.cell * 0.4)
        away += max(1, stage.cell // 7) * blink(self.age, 20)
        for way in self.play.maze.exits(self.play.player):
            size = max(5, stage.cell * 3 // 4)
            self.canvas.sprite(art.ARROW, x + way.dx * away, y + way.dy * away, size, turn=way.turn)

    def _draw_catch(self, catch: Catch) -> None:
        for index, white in enumerate(catch.whites):
            if index != catch.catcher:
                self._cast.draw_white(white, self.age)
        picture = self._gulps[self.age - catch.age >= GAPE_TICKS]
        area = picture.get_rect(center=self._stage.centre(catch.at)).clamp(self.canvas.rect)
        self.canvas.put(picture, *area.topleft)
