"""The submarine as it is seen: it glides after its cell, and its face tells how it fares."""

import math

from maquinita.kit import Event, Point, between
from maquinita.kit.drawing import blink
from yellow_submarine.actors import pull_is_near
from yellow_submarine.art import cast, props
from yellow_submarine.rules import Dive
from yellow_submarine.stage import Stage

CELLS = 1.5
SLOWEST_GLIDE_CELLS = 0.1  # in a tick
GLIDE_SHARE = 0.2  # of the way that is left, in a tick
TILT_DEGREES = 14
GLAD_TICKS = 30
GRACE_ENDING_TICKS = 48
BUMP_CELLS = 0.45


class Hero:
    def __init__(self, stage: Stage, play: Dive) -> None:
        self._stage = stage
        self._play = play
        self.place: Point = play.player
        self.faces_left = False
        self._glad_ticks = 0
        tilts = (0,) if stage.pixelated else (-TILT_DEGREES, 0, TILT_DEGREES)
        for flip in (False, True):
            for sprite in (
                *cast.SUBMARINE,
                cast.SUBMARINE_BLINKING,
                cast.SUBMARINE_GLAD,
                cast.SUBMARINE_HURT,
            ):
                for turn in tilts if sprite is cast.SUBMARINE[0] else (0,):
                    stage.figure(sprite, CELLS, flip, turn)
        self._shield = stage.figure(props.SHIELD, 1.9)
        self._star = stage.figure(props.STAR, 0.42)
        self._chevron = stage.figure(props.CHEVRON, 1.1)

    @property
    def moving(self) -> bool:
        return self.place != self._play.player

    def tick(self) -> None:
        play = self._play
        if self.moving:
            way_left = math.dist(self.place, play.player)
            part = max(GLIDE_SHARE, SLOWEST_GLIDE_CELLS / way_left)
            self.place = play.player if part >= 1 else between(self.place, play.player, part)
        way = play.stick.direction
        if way and way.dx and not play.shopping:
            self.faces_left = way.dx < 0
        self._glad_ticks = max(0, self._glad_ticks - 1)

    def react(self, event: Event) -> None:
        if event.kind in ("coin", "chest"):
            self._glad_ticks = GLAD_TICKS
        elif event.kind in ("rock", "shield_broke") and event.at:
            self.place = between(self._play.player, event.at, BUMP_CELLS)

    def draw(self, age: int) -> None:
        stage, play = self._stage, self._play
        column, row = self.place
        if not (stage.canvas.bus_bound or stage.pixelated):
            row += 0.035 * math.sin(age / 14)
        if pull_is_near(play):
            for step in range(len(play.pull_path(play.player))):
                stage.put(self._chevron, (column - 1.1 - step * 0.55, row))
        sprite, turn = cast.SUBMARINE[age // (4 if self.moving else 12) % 3], 0
        if self._looks_hurt(age):
            sprite = cast.SUBMARINE_HURT
        elif self._glad_ticks:
            sprite = cast.SUBMARINE_GLAD
        elif (rise := self.place[1] - play.player[1]) and not stage.pixelated:
            sprite, turn = cast.SUBMARINE[0], TILT_DEGREES if (rise > 0) != self.faces_left else -TILT_DEGREES
        elif age % 216 < 8:
            sprite = cast.SUBMARINE_BLINKING
        if play.shield and stage.pixelated:
            stage.canvas.disc(*stage.layout.centre((column, row)), stage.cell * 2 + 2, "#c8f7ff", line=1)
        elif play.shield:
            stage.put(self._shield, (column, row))
        stage.put(stage.figure(sprite, CELLS, self.faces_left, turn), (column, row))
        for index in range(3 if play.in_grace else 0):
            angle = age / 9 + index * math.tau / 3
            if not stage.pixelated or index < 2:
                stage.put(self._star, (column + 0.65 * math.cos(angle), row - 0.65 + 0.16 * math.sin(angle)))

    def _looks_hurt(self, age: int) -> bool:
        """All through the grace, and by turns as it runs out. A pixel hero is never hollow for long."""
        play, calm = self._play, self._stage.canvas.calm
        if self._stage.pixelated:
            return play.in_grace and not calm and blink(age, 12)
        ending = play.grace_until - play.clock < GRACE_ENDING_TICKS
        return play.in_grace and (calm or not ending or blink(age, 12))
