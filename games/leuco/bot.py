"""Plays Leuco: in each cell it takes the way to the nearest food, of those that leave it an escape."""

import random
from collections import deque
from collections.abc import Set
from typing import NamedTuple

from leuco.rules import Leuco
from leuco.tuning import BACTERIUM_TICKS_A_CELL, GRACE_TICKS
from leuco.walker import WhiteCell
from maquinita.kit import ARROWS, Button, Cell, Direction, Handicap

ESCAPE_STEPS = 7  # a way is safe if this many steps of it can be made ahead of every white cell
MARGIN_TICKS = 9  # by which to be ahead
HORIZON_TICKS = ESCAPE_STEPS * BACTERIUM_TICKS_A_CELL + MARGIN_TICKS
ANTICIPATION = 0.5  # the share of its reaction time that it makes up for, by guessing ahead
GLANCE_TICKS = 60  # a white cell that is overlooked stays so for this long
LEAST_OVERSHOOT_TICKS = 5


class Sighting(NamedTuple):
    """A white cell will be in the middle of `cell` in `due` ticks."""

    cell: Cell
    heading: Direction | None
    due: int
    ticks_a_cell: int


class Glimpse(NamedTuple):
    sightings: list[Sighting]
    safe_until: int  # the tick up to which no white cell can do harm


class LeucoBot:
    def __init__(self, play: Leuco, seed: int, handicap: Handicap) -> None:
        self._play = play
        self._handicap = handicap
        self._random = random.Random(f"leuco bot {seed}")
        # It acts on the oldest of these: that is its reaction time.
        self._glimpses: deque[Glimpse] = deque(maxlen=handicap.reaction_ticks + 1)
        self._noticed = play.white_cells
        self._late_until = 0
        self._tick = -1
        self._held: Set[Button] = frozenset()

    def buttons(self) -> Set[Button]:
        if self._tick != self._play.tick:  # the console also asks while the rules are frozen
            self._tick = self._play.tick
            self._look()
            way = self._decide()
            self._held = frozenset() if way is None else {ARROWS[way]}
        return self._held

    def _look(self) -> None:
        play = self._play
        if play.tick % GLANCE_TICKS == 0:
            self._noticed = [w for w in play.white_cells if self._random.random() >= self._handicap.overlook]
        if play.waiting:
            self._glimpses.clear()
        safe_ticks = HORIZON_TICKS + GRACE_TICKS if play.powered else play.grace_ticks
        self._glimpses.append(Glimpse([self._sight(w) for w in self._noticed], play.tick + safe_ticks))

    def _sight(self, white: WhiteCell) -> Sighting:
        due = white.ticks_a_cell - white.progress if white.heading else white.sleep_ticks
        return Sighting(white.ahead, white.heading, due, white.ticks_a_cell)

    def _decide(self) -> Direction | None:
        play, bacterium = self._play, self._play.bacterium
        if play.status != "playing" or bacterium.progress or play.tick < self._late_until:
            return None
        if play.waiting and play.stick.held:
            return None  # only a fresh press starts play
        way = self._best_way(bacterium.origin, bacterium.heading)
        if bacterium.heading not in (None, way) and self._random.random() < self._handicap.overshoot:
            self._late_until = play.tick + max(LEAST_OVERSHOOT_TICKS, self._handicap.reaction_ticks)
            return None
        return way

    def _best_way(self, here: Cell, heading: Direction | None) -> Direction:
        threats = self._threats()
        exits = self._play.maze.exits(here)
        escapes = {way: self._escape(here, first, threats) for way, first in exits.items()}
        longest = max(escapes.values())
        safest = [way for way in exits if escapes[way] == longest]
        safest.sort(key=lambda way: (way.opposite is heading, way is not heading))  # ties go straight on
        return self._towards_food(here, safest)

    def _threats(self) -> dict[Cell, int]:
        """In how many ticks, at the soonest, a white cell could be in each cell."""
        maze = self._play.maze
        foreseen_ticks = round((len(self._glimpses) - 1) * ANTICIPATION)
        soonest: dict[Cell, int] = {}
        for cell, heading, due, ticks_a_cell in self._glimpses[0].sightings:
            if heading:
                soonest[maze.beside(cell, heading.opposite)] = 0  # it has not quite left that one
            front = {(cell, heading)}
            for ticks in range(due - foreseen_ticks, HORIZON_TICKS, ticks_a_cell):
                for at, _ in front:
                    soonest[at] = min(ticks, soonest.get(at, ticks))
                front = {
                    (maze.beside(at, way), way)
                    for at, came in front
                    for way in (maze.onward(at, came) if came else maze.exits(at))
                }
        return soonest

    def _escape(self, here: Cell, first: Cell, threats: dict[Cell, int]) -> int:
        """How many steps can surely be made, beginning with the one to `first`."""
        play = self._play
        safe_ticks = self._glimpses[0].safe_until - self._tick
        seen, front = {here, first}, {first}
        for steps in range(ESCAPE_STEPS):
            ticks = (steps + 1) * BACTERIUM_TICKS_A_CELL + MARGIN_TICKS
            if ticks > safe_ticks:
                front = {cell for cell in front if threats.get(cell, ticks) >= ticks}
            if not front:
                return steps
            if not front.isdisjoint(play.powers):
                break
            front = {cell for at in front for cell in play.maze.exits(at).values()} - seen
            seen |= front
            if not front:  # a dead end, with nobody in it
                break
        return ESCAPE_STEPS

    def _towards_food(self, here: Cell, ways: list[Direction]) -> Direction:
        maze, food = self._play.maze, self._play.food
        first_way = {maze.exits(here)[way]: way for way in ways}
        queue = deque(first_way)
        while queue and len(ways) > 1:
            at = queue.popleft()
            if at in food:
                return first_way[at]
            for cell in maze.exits(at).values():
                if cell != here and cell not in first_way:
                    first_way[cell] = first_way[at]
                    queue.append(cell)
        return ways[0]
