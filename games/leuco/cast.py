"""Draws the bacterium and the white cells in the maze."""

from typing import NamedTuple

from pygame import Surface

from leuco import art
from leuco.figures import FRAMES
from leuco.rules import Leuco
from leuco.stage import Stage
from maquinita.kit import Direction, Point
from maquinita.kit.drawing import Canvas

FRAME_TICKS = 6
SNORE_TICKS = 30
WAKING_TICKS = 45  # a white cell opens its eyes this long before it can do harm


class Pose(NamedTuple):
    at: Point
    heading: Direction | None
    mood: str


def white_poses(play: Leuco) -> list[Pose]:
    poses = []
    for white in play.white_cells:
        if white.sleep_ticks:
            mood = "asleep" if white.sleep_ticks > WAKING_TICKS else "waking"
        else:
            mood = "scared" if play.powered else "hunting"
        poses.append(Pose(white.position, white.heading, mood))
    return poses


def bacterium_pose(play: Leuco) -> Pose:
    return Pose(play.bacterium.position, play.bacterium.heading, "powered" if play.powered else "plain")


class Cast:
    def __init__(self, canvas: Canvas, stage: Stage, maze_size: tuple[int, int]) -> None:
        self._canvas = canvas
        self._stage = stage
        self._maze_size = maze_size
        self._pixel_art = canvas.mono or stage.character_px < 10
        # Made now, so that no frame of play has to.
        self._bacteria = {
            (mood, heading): [self._bacterium(frame, mood, heading) for frame in range(FRAMES)]
            for mood in ("plain", "powered")
            for heading in (None, *Direction)
        }
        self._whites = {
            (mood, heading): [self._white(frame, mood, heading) for frame in range(FRAMES)]
            for mood in ("hunting", "scared", "asleep", "waking")
            for heading in (None, *Direction)
        }

    def _bacterium(self, frame: int, mood: str, heading: Direction | None) -> Surface:
        faces_the_player = self._pixel_art and mood == "powered"
        turn = heading.turn if heading and heading.dy and not faces_the_player else 0
        sprite, size = art.bacterium(frame, mood), self._stage.bacterium_px
        return self._canvas.picture(sprite, size, flip=heading is Direction.LEFT, turn=turn)

    def _white(self, frame: int, mood: str, heading: Direction | None) -> Surface:
        if mood == "hunting":
            sprite = art.white_cell(frame, mood, (abs(heading.dx), heading.dy) if heading else (1, 0))
        else:
            sprite = art.white_cell(frame if mood == "scared" else frame % 2, mood)
        flip = mood == "hunting" and heading is Direction.LEFT
        return self._canvas.picture(sprite, self._stage.character_px, flip=flip)

    def draw_bacterium(self, pose: Pose, age: int) -> None:
        self._put(self._bacteria[pose.mood, pose.heading][age // FRAME_TICKS % FRAMES], pose.at)

    def draw_white(self, pose: Pose, age: int) -> None:
        frame = age // (SNORE_TICKS if pose.mood in ("asleep", "waking") else FRAME_TICKS + 2) % FRAMES
        self._put(self._whites[pose.mood, pose.heading][frame], pose.at)

    def _put(self, picture: Surface, at: Point) -> None:
        (x, y), (columns, rows) = at, self._maze_size
        if 0 < x < columns - 1 and 0 < y < rows - 1:
            self._canvas.put(picture, *self._stage.centre(at), "center")
            return
        # In a tunnel: the part that has left by one edge shows at the other.
        for place in ((x, y), (x - columns, y), (x + columns, y), (x, y - rows), (x, y + rows)):
            area = picture.get_rect(center=self._stage.centre(place))
            if shown := area.clip(self._stage.opening):
                self._canvas.put(picture.subsurface(shown.move(-area.x, -area.y)), shown.x, shown.y)
