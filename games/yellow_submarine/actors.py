"""Draws what is on the board, except the submarine."""

import math

from pygame import SRCALPHA, Rect, Surface, draw

from maquinita.kit import Cell, Point, between
from yellow_submarine import tuning
from yellow_submarine.art import cast, landscape, props
from yellow_submarine.creatures import Octopus, Shark
from yellow_submarine.rules import Dive
from yellow_submarine.stage import Stage

PULL_WARNING_TICKS = 24
LEAN_CELLS = 0.35
OCTOPUS_GLIDE_TICKS = 8
WEED_COLUMNS = (2.1, 3.4, 9.3, 11.8, 16.2, 18.4)
BUBBLE_RISE_TICKS = 420
LANE_SHADE = (4, 20, 70, 38)
SWAY = (0, 1, 2, 1)
# A shark's picture by its heading: mirrored or not, and its turn.
POSES = {(1, 0): (False, 0), (-1, 0): (True, 0), (0, -1): (False, 90), (0, 1): (False, -90)}


def pull_is_near(play: Dive) -> bool:
    return play.difficulty.pull_cells > 0 and play.pulls_at - play.clock <= PULL_WARNING_TICKS


def shark_place(shark: Shark, clock: int) -> tuple[Point, Cell]:
    """Its place and heading. It crosses into a cell just as the rules count it there."""
    trip = shark.round_trip
    steps = (clock - shark.born) / shark.cell_ticks - 0.5
    index = math.floor(steps) % len(trip)
    start, end = (trip[0], trip[1]) if (steps + 0.5) % len(trip) < len(shark.lane) else (trip[1], trip[0])
    return between(trip[index], trip[(index + 1) % len(trip)], steps % 1), (
        end[0] - start[0],
        end[1] - start[1],
    )


class Actors:
    def __init__(self, stage: Stage, play: Dive) -> None:
        self._stage = stage
        self._play = play
        self._lively = not (stage.canvas.bus_bound or stage.pixelated)
        figure = stage.figure
        strokes = (cast.SHARK[0], cast.SHARK_GLIDING, cast.SHARK[1])
        self._sharks = {
            heading: [figure(sprite, 1.5, *pose) for sprite in strokes] for heading, pose in POSES.items()
        }
        self._octopuses = [figure(sprite) for sprite in cast.OCTOPUS]
        self._leaning = {way: figure(sprite) for way, sprite in cast.OCTOPUS_LEANING.items()}
        self._bombs = [figure(sprite) for sprite in cast.BOMB]
        self._coins = [figure(sprite) for sprite in props.COIN]
        self._timers = [figure(sprite, 1.6) for sprite in props.COIN_TIMER]
        self._chests = [figure(props.CHEST), figure(props.CHEST_OPEN)]
        self._market = figure(props.MARKET, 1.7)
        self._magnet, self._field = figure(props.MAGNET), figure(props.FIELD)
        self._weeds = [] if stage.pixelated else [figure(sprite, 1.5) for sprite in landscape.WEED]
        self._bubble = figure(props.BUBBLE, 0.2)
        self._lanes: dict[Shark, tuple[Surface, Rect]] = {}

    def draw_fixtures(self, age: int) -> None:
        stage, play = self._stage, self._play
        for index, column in enumerate(WEED_COLUMNS if self._weeds else ()):
            sway = abs((age + index * 37) // 16 % 6 - 3) if self._lively else index % 4
            stage.put(self._weeds[sway], (column, 7.7))
        for index, column in enumerate(WEED_COLUMNS[::2] if self._lively else ()):
            risen = (age // 3 * 3 + index * 151) % BUBBLE_RISE_TICKS / BUBBLE_RISE_TICKS
            stage.put(self._bubble, (column + 0.15 * math.sin(risen * 20), 7.3 - 7.8 * risen))
        column, row = tuning.MARKET
        stage.put(
            self._market, (column, row - (0 if stage.pixelated else min(0.33, stage.sky.height / stage.cell)))
        )
        stage.put(self._chests[play.chest_open], tuning.CHEST)
        if play.difficulty.pull_cells:
            column, row = tuning.MAGNET
            stage.put(self._magnet, tuning.MAGNET)
            if pull_is_near(play) and play.status == "playing":
                stage.put(self._field, (column + 1.05, row))

    def draw_coin(self, age: int) -> None:
        play = self._play
        left = (play.coin_moves_at - play.clock - 1) * props.TIMER_STEPS // play.difficulty.coin_ticks
        rays, coin = (
            self._timers[min(max(0, left), props.TIMER_STEPS - 1)],
            self._coins[(0, 0, 0, 1, 2, 1)[age // 8 % 6]],
        )
        # The halo of a pixel coin would hide its rays.
        for picture in (coin, rays) if self._stage.pixelated else (rays, coin):
            self._stage.put(picture, play.coin)

    def draw_hazards(self, age: int) -> None:
        stage, play = self._stage, self._play
        if not stage.canvas.mono:
            for shark in play.sea.sharks:
                self._draw_lane(shark)
        for column, row in play.sea.bombs:
            beat = (age + column * 23) // 15 if self._lively else 0
            spark = 0 if stage.canvas.calm else beat % 2
            stage.put(self._bombs[spark], (column, row + (0, 1, 2, 2, 1, 0, -1, -1)[beat % 8] * 0.02))
        for shark in play.sea.sharks:
            place, heading = shark_place(shark, play.clock)
            stage.put(self._sharks[heading][SWAY[play.clock * 3 // shark.cell_ticks % 4]], place)
        for octopus in play.sea.octopuses:
            self._draw_octopus(octopus, age)

    def _draw_lane(self, shark: Shark) -> None:
        stage = self._stage
        if shark not in self._lanes:
            area = stage.layout.area(shark.lane[0]).union(stage.layout.area(shark.lane[-1]))
            area.inflate_ip(-stage.cell // 2, -stage.cell // 2)
            picture = Surface(area.size, SRCALPHA, 32)
            draw.rect(picture, LANE_SHADE, picture.get_rect(), border_radius=stage.cell // 4)
            self._lanes[shark] = (picture, area)
        picture, area = self._lanes[shark]
        stage.canvas.put(picture, area.x, area.y)

    def _draw_octopus(self, octopus: Octopus, age: int) -> None:
        ticks_left = octopus.steps_at - self._play.clock
        since_step = octopus.step_ticks - ticks_left
        picture = self._octopuses[SWAY[age // 12 % 4]]
        place: Point = octopus.cell
        if goal := octopus.leans_to:
            picture = self._leaning[goal[0] - octopus.cell[0], goal[1] - octopus.cell[1]]
            place = between(place, goal, LEAN_CELLS * min(1, (tuning.LEAN_TICKS - ticks_left) / 12))
        elif since_step < OCTOPUS_GLIDE_TICKS:
            place = between(octopus.came_from, place, 0.55 + 0.45 * since_step / OCTOPUS_GLIDE_TICKS)
        self._stage.put(picture, place)
