"""Draws the bacteria and the white cells in the maze, and the hints that tell players which is theirs."""

from itertools import product
from typing import NamedTuple

from leuco import art
from leuco.art import colours
from leuco.art.figures import FRAMES
from leuco.rules import Leuco
from leuco.tuning import FADING_TICKS, HUNTER, WARNING_TICKS
from leuco.view.scenery import MazeLayout
from maquinita.kit import Direction, Point, Sprite, steps_between
from maquinita.kit.drawing import blink, call_for_help

FRAME_TICKS = 6
SLEEP_FRAME_TICKS = 30
HEADINGS = (None, *Direction)
# Beside a plain white cell. The giant shrinks each time that it is killed.
SCALES = {"guard": (1.25,), "giant": (1.55, 1.35, 1.22)}


class Pose(NamedTuple):
    at: Point
    heading: Direction | None
    mood: str
    kind: str
    variant: int  # how often the giant was popped, or which of two bacteria it is


class Look(NamedTuple):
    frames: list[Sprite]
    size: int
    flip: bool = False
    turn: int = 0


def white_poses(play: Leuco) -> list[Pose]:
    awake = "hunting"
    for bacterium in play.bacteria:
        if bacterium.powered and not 0 < bacterium.power_ticks <= FADING_TICKS:
            awake = "scared"
    return [
        Pose(
            white.position,
            white.heading,
            awake if not white.sleep_ticks else "asleep" if white.sleep_ticks > WARNING_TICKS else "waking",
            "steered" if white.character is HUNTER else white.kind,
            white.deaths if white.kind == "giant" else 0,
        )
        for white in play.white_cells
    ]


def bacterium_poses(play: Leuco) -> list[Pose]:
    """Power that is about to wear off blinks."""
    poses = []
    for index, each in enumerate(play.bacteria):
        powered = each.powered and (not 0 < each.power_ticks <= FADING_TICKS or blink(each.power_ticks, 12))
        mood = "powered" if powered else "plain" if each.seat.lives else "dizzy"
        poses.append(Pose(each.position, each.heading, mood, "bacterium", index))
    return poses


class Actors:
    def __init__(self, layout: MazeLayout, play: Leuco) -> None:
        self._canvas = canvas = layout.canvas
        self._layout = layout
        self._play = play
        self._looks: dict[tuple[object, ...], Look] = {}  # by all of a pose but its place
        for index in range(len(play.bacteria)):
            for heading, mood in (*product(HEADINGS, ("plain", "powered")), (None, "dizzy")):
                self._looks[heading, mood, "bacterium", index] = self._bacterium(heading, mood, index)
        kinds = {white.kind for white in white_poses(play)}
        for heading, mood, kind in product(HEADINGS, ("hunting", "scared", "asleep", "waking"), kinds):
            for deaths, scale in enumerate(SCALES.get(kind, (1,))):
                size = round(layout.character_px * scale)
                self._looks[heading, mood, kind, deaths] = self._white(heading, mood, kind, size)
        self._whole_pictures = []  # holds references, so that the cache keeps them for the tunnels
        for frames, size, flip, turn in self._looks.values():
            for sprite in frames:
                self._whole_pictures.append(canvas.picture(sprite, size, flip=flip, turn=turn))
                canvas.prepare(sprite, size, flip=flip, turn=turn)

    def _bacterium(self, heading: Direction | None, mood: str, index: int) -> Look:
        faces_the_player = mood == "powered" and (self._canvas.mono or self._layout.character_px < 10)
        turn = heading.turn if heading and heading.dy and not faces_the_player else 0
        frames = [art.bacterium(frame, mood, index) for frame in range(1 if mood == "dizzy" else FRAMES)]
        return Look(frames, self._layout.bacterium_px, heading is Direction.LEFT, turn)

    def _white(self, heading: Direction | None, mood: str, kind: str, size: int) -> Look:
        if mood != "hunting":
            count = FRAMES if mood == "scared" else 2
            return Look([art.white_cell(frame, mood, kind) for frame in range(count)], size)
        gaze = (abs(heading.dx), heading.dy) if heading else (1, 0)
        frames = [art.white_cell(frame, mood, kind, gaze) for frame in range(FRAMES)]
        return Look(frames, size, heading is Direction.LEFT)

    def draw(self, pose: Pose, age: int) -> None:
        frames, size, flip, turn = self._looks[pose[1:]]
        (x, y), (columns, rows) = pose.at, self._play.size
        if pose.kind == "bacterium":
            frame = age // FRAME_TICKS
        elif pose.heading is None:
            frame = age // SLEEP_FRAME_TICKS
        else:  # by place, so that a slow bus sends a new frame only with a move
            frame = round((x + y) * self._layout.cell) * 2 // self._layout.cell
        sprite = frames[frame % len(frames)]
        if 0 < x < columns - 1 and 0 < y < rows - 1:
            self._canvas.sprite(sprite, *self._layout.centre(pose.at), size, flip=flip, turn=turn)
            return
        # In a tunnel: the part that has left by one edge shows at the other.
        picture = self._canvas.picture(sprite, size, flip=flip, turn=turn)
        for place in ((x, y), (x - columns, y), (x + columns, y), (x, y - rows), (x, y + rows)):
            area = picture.get_rect(center=self._layout.centre(place))
            if shown := area.clip(self._layout.opening):
                self._canvas.put(picture.subsurface(shown.move(-area.x, -area.y)), shown.x, shown.y)

    def draw_grace_and_help(self, age: int) -> None:
        canvas, layout = self._canvas, self._layout
        for bacterium in self._play.bacteria:
            if not bacterium.seat.lives:
                call_for_help(canvas, layout.centre(bacterium.position), max(8, layout.character_px), age)
            elif bacterium.grace_ticks:
                diameter = layout.bacterium_px + 4
                line = max(1, diameter // 20)
                canvas.disc(*layout.centre(bacterium.position), diameter, colours.POWER, line=line)

    def draw_arrows(self, age: int) -> None:
        """One for each way that the bacterium can go."""
        layout, at = self._layout, self._play.bacterium.cell
        (x, y), size = layout.centre(at), max(5, layout.cell * 3 // 4)
        away = layout.bacterium_px * 0.5 + max(4, layout.cell * 0.4)
        away += max(1, layout.cell // 7) * blink(age, 20)
        for way in self._play.maze.exits(at):
            arrow = art.thing("arrow", halo=True)
            self._canvas.sprite(arrow, x + way.dx * away, y + way.dy * away, size, turn=way.turn)

    def draw_player_numbers(self) -> None:
        """Above each one's figure, or below it near the top. Two who stand together have theirs apart."""
        canvas, layout, (one, other) = self._canvas, self._layout, self._play.seats
        size = max(11, min(layout.cell * 5 // 4, canvas.line * 3 // 2))
        for seat, friend in ((one, other), (other, one)):
            (x, y), away = layout.centre(seat.at), (layout.character_px + size) // 2 + 1
            if steps_between(seat.at, friend.at) < 3:
                x += size // 2 * (1 if (seat.at[0], seat.number) > (friend.at[0], friend.number) else -1)
            x = min(max(x, size // 2), canvas.width - size // 2 - 1)
            y += away if y - away - size // 2 < layout.status.bottom else -away
            canvas.disc(x, y, size + 2, "black")
            canvas.disc(x, y, size, colours.SEATS[seat.number])
            canvas.text(seat.number + 1, x, y, size * 5 // 6, "black")
