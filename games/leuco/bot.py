"""Plays Leuco. The bacterium takes the way to the nearest food, of those that leave it an escape."""

from collections import deque
from collections.abc import Container, Set
from typing import NamedTuple

from leuco.journey import Contest, Journey
from leuco.rules import Leuco
from leuco.tuning import GRACE_TICKS
from leuco.versus import Duel
from leuco.walker import Walker, WhiteCell
from maquinita.kit import ARROWS, Button, Cell, Direction, Handicap, Reflexes, steps_between

ESCAPE_STEPS = 7  # a way is safe if this many steps of it can be made ahead of every white cell
MARGIN_TICKS = 9  # by which to be ahead
ANTICIPATION = 0.5  # the share of its reaction time that it makes up for, by guessing ahead
LEAST_OVERSHOOT_TICKS = 5
ANTIBIOTIC_STEPS = 3  # it avoids an antibiotic this near; it can still turn before one that is further
START_DELAY_TICKS = 75  # before it starts a round, so that the other player can find their figure
DASH_STEPS = 3  # the hunter dashes at a bacterium this near
NEVER_TICKS = 10_000


class Sighting(NamedTuple):
    """A white cell will be at `cell` in `due` ticks."""

    cell: Cell
    heading: Direction | None
    due: int
    ticks_a_cell: int


class Sight(NamedTuple):
    sightings: list[Sighting]
    safe_until: int  # the tick up to which nothing can do harm
    prey: Cell  # where the hunter last saw the bacterium


class GameBot:
    def __init__(self, play: Leuco, seat: int, seed: int, handicap: Handicap) -> None:
        self._play = play
        self._journey = play if isinstance(play, Journey) else None
        self._seat = play.seats[seat]
        self._bacterium = play.bacteria[min(seat, len(play.bacteria) - 1)]
        self._prey = self._bacterium.start
        self._reflexes: Reflexes[Sight] = Reflexes(handicap, f"leuco bot {seat} {seed}")
        self._sees_antibiotic = True
        self._late_until = self._last_played = 0
        self._tick = -1
        self._held: Set[Button] = frozenset()

    def buttons(self) -> Set[Button]:
        if self._tick != self._play.tick:  # the console also asks while the rules are frozen
            self._tick = self._play.tick
            self._look()
            way = self._decide()
            self._held = {ARROWS[way]} if way else set()
            if self._wants_to_dash():
                self._held |= {Button.B}
        return self._held

    @property
    def _hunts(self) -> bool:
        return self._bacterium.seat is not self._seat

    def _look(self) -> None:
        play, sights, bacterium = self._play, self._reflexes.sights, self._bacterium
        watched = ["bacterium"] if self._hunts else [*play.white_cells, "antibiotic"]
        noticed = self._reflexes.noticed(watched, play.tick)
        self._sees_antibiotic = "antibiotic" in noticed
        if "bacterium" in noticed:
            self._prey = bacterium.ahead
        if play.waiting:
            sights.clear()
        else:
            self._last_played = play.tick
        sightings = [self._sighting(white) for white in noticed if isinstance(white, WhiteCell)]
        safe_ticks = bacterium.power_ticks or NEVER_TICKS if bacterium.powered else bacterium.grace_ticks
        sights.append(Sight(sightings, play.tick + safe_ticks, self._prey))

    def _sighting(self, white: WhiteCell) -> Sighting:
        due = white.ticks_a_cell - white.progress if white.heading else white.sleep_ticks
        # A slow or large one is within reach long before it is in the middle of a cell.
        due -= max(0, round(white.character.reach_cells * white.ticks_a_cell) - MARGIN_TICKS)
        if self._journey and self._journey.is_dormant(white):
            due = NEVER_TICKS
        return Sighting(white.ahead, white.heading, due, white.ticks_a_cell)

    def _decide(self) -> Direction | None:
        play = self._play
        walker = play.white_cells[0] if self._hunts else self._bacterium
        if play.status != "playing" or walker.progress or play.tick < self._late_until:
            return None
        if play.waiting and self._seat.stick.held:
            return None  # only a fresh press starts play
        delay_ticks = START_DELAY_TICKS * (3 if self._hunts else 1)
        if play.waiting and len(play.seats) > 1 and play.tick < self._last_played + delay_ticks:
            return None
        way = self._way_to_hunt(walker) if self._hunts else self._way_to_eat(walker)
        if walker.heading not in (None, way) and self._reflexes.overshoots():
            self._late_until = play.tick + max(LEAST_OVERSHOOT_TICKS, self._reflexes.handicap.reaction_ticks)
            return None
        return way

    def _open_ways(self, walker: Walker) -> list[Direction]:
        """Straight on comes first and the way back last, which settles ties."""
        heading, exits = walker.heading, self._play.maze.exits(walker.origin)
        ways = [way for way in exits if way is not walker.blocked_way] or list(exits)
        return sorted(ways, key=lambda way: (way.opposite is heading, way is not heading))

    def _way_to_hunt(self, white: Walker) -> Direction:
        """Towards the bacterium, or away while it has power."""
        sight, ways = self._reflexes.sights[0], self._open_ways(white)
        towards = self._towards(white.origin, ways, {sight.prey})
        if sight.safe_until - self._tick > GRACE_TICKS:
            return next((way for way in ways if way is not towards), towards)
        return towards

    def _wants_to_dash(self) -> bool:
        play, sight = self._play, self._reflexes.sights[0]
        if not (isinstance(play, Duel) and self._hunts) or self._seat.stick.held & {Button.B}:
            return False
        return sight.safe_until <= self._tick and steps_between(self._seat.at, sight.prey) <= DASH_STEPS

    def _way_to_eat(self, bacterium: Walker) -> Direction:
        here, threats = bacterium.origin, self._threats()
        exits = self._play.maze.exits(here)
        escapes = {way: self._escape(here, exits[way], threats) for way in self._open_ways(bacterium)}
        longest = max(escapes.values())
        return self._towards(here, [way for way in escapes if escapes[way] == longest], self._goals())

    def _goals(self) -> Container[Cell]:
        """A friend who is out; a giant that can be popped, or the power for it; or else the food."""
        play, me = self._play, self._bacterium
        if self._journey and (friend := self._journey.rescue.waiting()):
            return {friend.at}
        giants = {white.cell for white in play.white_cells if white.kind == "giant" and not white.sleep_ticks}
        if giants and me.powered and giants & play.maze.open_to_bacterium:
            return giants
        if giants and isinstance(play, Contest) and play.powers and not me.powered:
            return play.powers
        for other in play.bacteria:
            if other is not me:  # leave the other the food that is nearer to them
                mine, theirs = me.cell, other.cell
                nearer = {at for at in play.food if steps_between(at, mine) <= steps_between(at, theirs)}
                return nearer or play.food
        return play.food

    def _threats(self) -> dict[Cell, int]:
        """In how many ticks, at the soonest, a white cell could be in each cell."""
        maze, sights = self._play.maze, self._reflexes.sights
        horizon_ticks = ESCAPE_STEPS * self._play.bacterium.ticks_a_cell + MARGIN_TICKS
        foreseen_ticks = round((len(sights) - 1) * ANTICIPATION)
        soonest: dict[Cell, int] = {}
        anywhere = self._journey is not None
        for cell, heading, due, ticks_a_cell in sights[0].sightings:
            if heading:
                soonest[maze.beside(cell, heading.opposite)] = 0  # it has not quite left that one
            front = {(cell, heading)}
            for ticks in range(due - foreseen_ticks, horizon_ticks, ticks_a_cell):
                for at, _ in front:
                    soonest[at] = min(ticks, soonest.get(at, ticks))
                front = {
                    (maze.beside(at, way), way)
                    for at, came in front
                    for way in maze.onward(at, came, anywhere)
                }
        return soonest

    def _antibiotic_danger(self, ticks: int) -> Set[Cell]:
        """The cells that the antibiotic will make harmful at about that time from now."""
        journey = self._journey
        if journey and journey.antibiotic_cells and self._sees_antibiotic:
            times = (ticks + MARGIN_TICKS, ticks - MARGIN_TICKS)
            if any(journey.antibiotic_at(journey.clock + time) == "on" for time in times):
                return journey.antibiotic_cells
        return frozenset()

    def _escape(self, here: Cell, first: Cell, threats: dict[Cell, int]) -> int:
        """How many steps can surely be made, beginning with the one to `first`."""
        play = self._play
        safe_ticks = self._reflexes.sights[0].safe_until - self._tick
        seen, front = {here, first}, {first}
        for steps in range(ESCAPE_STEPS):
            ticks = (steps + 1) * play.bacterium.ticks_a_cell + MARGIN_TICKS
            if ticks > safe_ticks:
                front = {cell for cell in front if threats.get(cell, ticks) >= ticks}
            if steps < ANTIBIOTIC_STEPS:
                front -= self._antibiotic_danger(ticks - MARGIN_TICKS)
            if not front:
                return steps
            if not front.isdisjoint(play.powers):
                break
            front = {cell for at in front for cell in play.maze.exits(at).values()} - seen
            seen |= front
            if not front:  # a dead end, with nobody in it
                break
        return ESCAPE_STEPS

    def _towards(self, here: Cell, ways: list[Direction], goals: Container[Cell]) -> Direction:
        maze = self._play.maze
        first_way = {maze.exits(here)[way]: way for way in ways}
        queue = deque(first_way)
        while queue and len(ways) > 1:
            at = queue.popleft()
            if at in goals:
                return first_way[at]
            for cell in maze.exits(at).values():
                if cell != here and cell not in first_way:
                    first_way[cell] = first_way[at]
                    queue.append(cell)
        return ways[0]
