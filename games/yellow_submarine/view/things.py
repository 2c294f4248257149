"""Draws what is in the sea besides the submarines: the things that stay in place, and the creatures."""

import math

import pygame

from maquinita.kit import Cell, Point, Sprite, between
from yellow_submarine import art, tuning
from yellow_submarine.art import worlds
from yellow_submarine.board import Cells
from yellow_submarine.rules import Dive
from yellow_submarine.sea import Strike, Swimmer, Walker
from yellow_submarine.view.scenery import FIGURE_CELLS, SeaLayout

MAGNET_GLIDE_TICKS = 40
WEED_PLACES = (0.1, 0.16, 0.44, 0.56, 0.77, 0.88)  # shares of the board's width
BUBBLE_STEPS = 110
LANE_SHADE, DEEP_LANE_SHADE = (4, 20, 70, 38), (170, 200, 255, 26)
LIGHT = (130, 210, 255, 50)
COIN_TURN = (0, 0, 0, 1, 2, 1)

LEAN_CELLS = 0.35
LEANING_TICKS = 12
GLIDE_TICKS = 8
ONE_BIT_STEPS = 3  # places in a cell: each move of a figure costs its bytes on the bus
SWAY = (0, 1, 2, 1)
# A shark's picture by its heading: mirrored or not, and its turn.
POSES = {(1, 0): (False, 0), (-1, 0): (True, 0), (0, -1): (False, 90), (0, 1): (False, -90)}


def pull_is_near(play: Dive) -> bool:
    return play.difficulty.pull_cells > 0 and play.pulls_at - play.clock <= tuning.PULL_WARNING_TICKS


def _is_dark(play: Dive) -> bool:
    """In a stage that has `light_cells`."""
    return play.clock >= play.sea.lit_until and play.status == "playing"


class Fixtures:
    def __init__(self, layout: SeaLayout, play: Dive) -> None:
        self._layout = layout
        self._play = play
        board = play.board
        world = worlds.WORLDS[play.plan.world]
        self._lane_shade = LANE_SHADE if world.sky else DEEP_LANE_SHADE
        self._weeds = worlds.weeds(world.weed)
        roots = [(share * board.size[0], board.size[1] - 1) for share in WEED_PLACES]
        bare = {*board.barriers(), *board.rocks, *board.chests, *play.sea.currents}
        self._roots: list[Point] = []
        if not layout.pixelated:
            self._roots = [(x, y - 0.3) for x, y in roots if (round(x), y) not in bare]
            layout.prepare(self._weeds, 1.5)
        layout.prepare((*art.COIN, *art.BOMB, art.CHEST, art.OPEN_CHEST))
        layout.prepare(art.COIN_TIMER, 1.6)
        layout.prepare([art.MARKET], 1.7)
        layout.prepare([art.BUBBLE], 0.2)
        for way in filter(None, map(board.edge_of, board.magnets)):
            layout.prepare((art.MAGNET, art.FIELD), turn=way.opposite.turn)

    def draw(self, age: int) -> None:
        play, sea, group = self._play, self._play.sea, self._layout.canvas.group
        if play.plan.light_cells and _is_dark(play):
            group(self._draw_lights, *play.places())
        if play.plan.contest and play.status == "playing":
            group(self._draw_aims, len(sea.strikes), *sea.bombs)
        if self._roots:
            group(self._draw_weeds, age // 16 if self._layout.animated else 0)
        if self._layout.animated:
            group(self._draw_bubbles, age // 4)
        lamps = tuple([play.clock >= ready_at for ready_at in sea.lamps.values()]) if sea.lamps else ()
        group(self._draw_treasure, len(sea.chests), len(sea.keys), lamps, len(sea.swimmers))
        if play.difficulty.pull_cells:
            gliding = play.pulls_at - play.clock - 2 * tuning.PULL_TICKS + MAGNET_GLIDE_TICKS
            group(self._draw_magnet, play.magnet, max(0, gliding), pull_is_near(play))

    def draw_bombs(self, age: int) -> None:
        play = self._play
        if play.plan.light_cells and _is_dark(play):
            self._layout.canvas.group(self._draw_lit_bombs, tuple(play.sea.bombs), tuple(play.places()))
        else:
            frame = age // 20 if self._layout.animated else 0
            self._layout.canvas.group(self._draw_bombs, tuple(play.sea.bombs), frame)

    def draw_coin(self, age: int) -> None:
        play = self._play
        left = (play.coin_moves_at - play.clock - 1) * art.TIMER_STEPS // play.difficulty.coin_ticks
        rays = min(max(0, left), art.TIMER_STEPS - 1)
        self._layout.canvas.group(self._draw_coin, play.coin, rays, COIN_TURN[age // 8 % len(COIN_TURN)])

    def _draw_coin(self, at: Cell, rays: int, turn: int) -> None:
        figures = [(art.COIN_TIMER[rays], 1.6), (art.COIN[turn], 1.4)]
        # The halo of a pixel coin would hide its rays.
        for sprite, cells in figures[::-1] if self._layout.pixelated else figures:
            self._layout.put(sprite, at, cells)

    def _draw_lit_bombs(self, bombs: Cells, players: Cells) -> None:
        play = self._play
        self._draw_bombs(tuple(cell for cell in bombs if play.sea.is_lit(cell, players, play.clock)), 0)

    def _draw_bombs(self, bombs: Cells, frame: int) -> None:
        for index, cell in enumerate(bombs):
            spark = 0 if self._layout.canvas.calm else (frame + index % 3) // 3 % 2
            self._layout.put(art.BOMB[spark], cell)

    def _draw_lights(self, *players: Cell) -> None:
        canvas, centres = self._layout.canvas, list(map(self._layout.centre, players))
        width = (2 * self._play.plan.light_cells + 1) * self._layout.cell
        if not canvas.mono:
            canvas.discs(centres, width, LIGHT)
            return
        edge = pygame.Surface(canvas.size, pygame.SRCALPHA, 32)  # one line round both lights
        for colour, radius in (("white", width // 2), ((0, 0, 0, 0), width // 2 - 1)):
            for centre in centres:
                pygame.draw.circle(edge, colour, centre, radius)
        area = edge.get_bounding_rect()
        canvas.put(edge.subsurface(area), *area.topleft)

    def _draw_aims(self, _arms: int, *_bombs: Cell) -> None:
        """Dots on the cells from which the giant's arm would strike a bomb."""
        for cell, across in self._play.sea.lures().items():
            self._layout.put(art.AIM, cell, 1, turn=90 * across)

    def _draw_weeds(self, frame: int) -> None:
        for index, root in enumerate(self._roots):
            self._layout.put(self._weeds[abs((frame + index * 2) % 6 - 3)], root, 1.5)

    def _draw_bubbles(self, step: int) -> None:
        """They drift with the currents, or else rise from the weeds."""
        currents = self._play.board.currents
        places: list[Point] = [
            between(cell, way.of(cell), step % 5 / 5) for cell, way in currents[step // 5 % 7 :: 7]
        ]
        for index, (column, row) in enumerate(() if currents else self._roots[1::3]):
            risen = (step + index * 55) % BUBBLE_STEPS / BUBBLE_STEPS
            places.append((column + 0.15 * math.sin(risen * 20), (row + 0.1) * (1 - risen) - 0.5))
        for place in places:
            self._layout.put(art.BUBBLE, place, 0.2)

    def _draw_treasure(self, _chests: int, _keys: int, lamps: tuple[bool, ...], _swimmers: int) -> None:
        """The counts tell the canvas when to draw this again."""
        layout, board, sea = self._layout, self._play.board, self._play.sea
        for swimmer in sea.swimmers:
            if swimmer.kind == "shark" and not layout.canvas.mono:
                lane = layout.area(swimmer.lane[0], 0.5).union(layout.area(swimmer.lane[-1], 0.5))
                layout.canvas.box(lane, self._lane_shade, radius=layout.cell // 4)
        if board.market:
            column, row = board.market
            lift = 0 if layout.pixelated else min(0.33, row + layout.sky.height / layout.cell)
            layout.put(art.MARKET, (column, row - lift), 1.7)
        for cell in board.chests:
            layout.put(art.CHEST if cell in sea.chests else art.OPEN_CHEST, cell)
        for sprite, cells in ((art.DOOR, sea.doors), (art.KEY, sea.keys)):
            for cell in cells:
                layout.put(sprite, cell)
        for cell, ready in zip(board.lamps, lamps, strict=True):
            layout.put(art.LAMP if ready else art.SPENT_LAMP, cell)

    def _draw_magnet(self, at: Cell, gliding_ticks: int, pulling: bool) -> None:
        places, facing = self._play.board.magnets, self._play.pull_way.opposite
        place = between(at, places[places.index(at) - 1], gliding_ticks / MAGNET_GLIDE_TICKS)
        self._layout.put(art.MAGNET, place, turn=facing.turn)
        if pulling:
            self._layout.put(art.FIELD, facing.of(at), turn=facing.turn)


def shark_place(shark: Swimmer, steps: float) -> tuple[Point, Cell]:
    """Its place and heading after so many steps. It crosses into a cell just as the rules count it there."""
    (column, row), length = shark.lane[0], len(shark.lane)
    dx, dy = shark.lane[1][0] - column, shark.lane[1][1] - row
    steps %= 2 * length
    along, heading = (steps - 0.5, (dx, dy)) if steps < length else (2 * length - steps - 0.5, (-dx, -dy))
    along = 0 if along < 0 else length - 1 if along > length - 1 else along
    return (column + dx * along, row + dy * along), heading


def _walker_pose(walker: Walker, frame: int) -> tuple[Sprite, float, bool]:
    """Its drawing, the size of that in cells, and whether it is mirrored."""
    (column, row), goal = walker.cell, walker.leans_to
    if walker.kind == "anglerfish":
        sprite = art.ANGLERFISH[frame // 2] if walker.step_ticks else art.SLEEPING_ANGLERFISH
        return sprite, 1.5, goal is not None and goal[0] < column
    if goal:
        return art.OCTOPUS_LEANING[goal[0] - column, goal[1] - row], FIGURE_CELLS, False
    return art.OCTOPUS[SWAY[frame]], FIGURE_CELLS, False


class Creatures:
    def __init__(self, layout: SeaLayout, play: Dive) -> None:
        self._layout = layout
        self._play = play
        self._steps_a_cell = ONE_BIT_STEPS if layout.canvas.mono else layout.cell
        board, difficulties = play.board, play.plan.difficulties
        for pose in POSES.values():
            layout.prepare(art.SHARK, 1.5, *pose)
        if any(difficulty.new_octopus_ticks for difficulty in difficulties):
            layout.prepare((*art.OCTOPUS, *art.OCTOPUS_LEANING.values()))
        if board.jellyfish:
            layout.prepare(art.JELLYFISH)
        if board.vents:
            layout.prepare(art.STEAM, turn=90)
        if board.anglerfish:
            layout.prepare(art.ANGLERFISH, 1.5)
            layout.prepare(art.ANGLERFISH, 1.5, flip=True)
        self.giant: tuple[Point, float] | None = None  # its middle and its size
        if board.giant:
            (left, top), (right, bottom) = min(board.giant), max(board.giant)
            cells = min(right - left, bottom - top) + 1.3
            self.giant = ((left + right) / 2, (top + bottom) / 2 - 0.1), cells
            layout.prepare((*art.GIANT, art.BEATEN_GIANT), cells)

    def draw_giant(self, age: int, hurt: bool) -> None:
        if self.giant:
            sway = SWAY[age // 30 % 4] if self._layout.animated else 1
            self._layout.put(art.BEATEN_GIANT if hurt else art.GIANT[sway], *self.giant)
            if self._play.plan.contest and self._play.status == "playing":
                self._layout.canvas.group(self._draw_strength, *self.giant, self._play.seats[0].coins)

    def _draw_strength(self, middle: Point, cells: float, coins: int) -> None:
        """A bar over the giant, which shrinks as it loses its coins."""
        canvas, goal = self._layout.canvas, self._play.plan.goal_coins
        bar = self._layout.area((middle[0], middle[1] - cells / 2 - 0.25), (3, 0.5 if canvas.tiny else 0.3))
        edge = max(1, bar.height // 6)
        canvas.box(bar.inflate(2 * edge, 2 * edge), "white", radius=bar.height // 2)
        canvas.box(bar, art.INK, radius=bar.height // 3)
        bar.width = bar.width * (goal - coins) // goal
        canvas.box(bar, "white" if canvas.mono else art.RED, radius=bar.height // 3)

    def draw(self, age: int) -> None:
        play, group, clock = self._play, self._layout.canvas.group, self._play.clock
        eyes = play.places() if play.plan.light_cells and _is_dark(play) else None
        for swimmer in play.sea.swimmers:
            fine_steps = (clock - swimmer.born) * self._steps_a_cell // swimmer.cell_ticks
            lit = not eyes or not swimmer.cells or play.sea.is_lit(swimmer.cells[0], eyes, clock)
            draw = self._draw_jellyfish if swimmer.kind == "jellyfish" else self._draw_shark
            group(draw, swimmer, fine_steps, lit)
        for walker in play.sea.walkers:
            lit = not eyes or walker.kind == "anglerfish" or play.sea.is_lit(walker.cell, eyes, clock)
            frame = 0 if self._layout.canvas.mono else age // 12 % 4
            sprite, cells, flip = _walker_pose(walker, frame) if lit else (art.EYES, FIGURE_CELLS, False)
            group(self._layout.put, sprite, self._walker_place(walker), cells, flip)
        for strike in play.sea.strikes:
            if clock >= strike.warns_at:
                struck_ticks = clock - strike.warns_at - tuning.WARNING_TICKS
                if struck_ticks < 0:
                    group(self._draw_warning, strike, strike.line)
                else:
                    group(self._draw_strike, strike, strike.line, struck_ticks // 24 * self._layout.animated)

    def _draw_shark(self, shark: Swimmer, fine_steps: int, lit: bool) -> None:
        steps = fine_steps / self._steps_a_cell
        place, heading = shark_place(shark, steps)
        if lit:
            self._layout.put(art.SHARK[SWAY[int(steps * 3) % 4]], place, 1.5, *POSES[heading])
        else:
            self._layout.put(art.EYES, place)

    def _draw_jellyfish(self, jellyfish: Swimmer, fine_steps: int, lit: bool) -> None:
        steps, lane = fine_steps / self._steps_a_cell % len(jellyfish.route), jellyfish.lane
        if steps >= len(lane):
            self._layout.put(art.HATCHING, lane[0], 0.5 if steps < len(lane) + 1 else 0.8)
        else:
            place = (lane[0][0], lane[0][1] - min(max(0, steps - 0.5), len(lane) - 1))
            self._layout.put(art.JELLYFISH[int(steps * 1.5) % 2] if lit else art.EYES, place)

    def _walker_place(self, walker: Walker) -> Point:
        ticks_left = walker.steps_at - self._play.clock
        since_step = walker.step_ticks - ticks_left
        if walker.step_ticks and since_step < GLIDE_TICKS and not self._layout.canvas.mono:
            return between(walker.came_from, walker.cell, 0.55 + 0.45 * since_step / GLIDE_TICKS)
        if walker.leans_to:
            leaning_ticks = min(walker.lean_ticks - ticks_left, since_step - GLIDE_TICKS)
            part = 1 if self._layout.canvas.mono else min(1, leaning_ticks / LEANING_TICKS)
            return between(walker.cell, walker.leans_to, LEAN_CELLS * part)
        return walker.cell

    def _draw_warning(self, strike: Strike, line: Cells) -> None:
        for cell in line:
            self._layout.put(art.COMING, cell, 1)
        if strike.kind == "arm":
            self._layout.put(art.ARM_TIP, line[0], 1, turn=strike.way.turn)

    def _draw_strike(self, strike: Strike, line: Cells, frame: int) -> None:
        for index, cell in enumerate(line):
            if strike.kind == "arm":
                self._layout.put(art.ARM_TIP if cell == line[-1] else art.ARM, cell, 1, turn=strike.way.turn)
            else:
                self._layout.put(art.STEAM[(frame + index) % 2], cell, turn=90)
