"""The hazards on the board, and where new ones may be put."""

from collections.abc import Set
from random import Random

from maquinita.kit import Cell, Direction, distances, inside, steps_between
from yellow_submarine import tuning
from yellow_submarine.creatures import Octopus, Shark, lane_from
from yellow_submarine.tuning import CHEST, MAGNET, MARKET, ROCKS, SIZE, Difficulty, Patrol

CELLS = tuple((column, row) for row in range(SIZE[1]) for column in range(SIZE[0]))
NEIGHBOURS = {cell: [way.of(cell) for way in Direction if inside(way.of(cell), SIZE)] for cell in CELLS}
FIXTURES = frozenset({*ROCKS, MARKET, MAGNET, CHEST})
# No bomb lies where one waits for the guard to pass, nor at the market's doors.
DOORSTEPS = frozenset({(CHEST[0], CHEST[1] - 2), *NEIGHBOURS[MARKET]})


def _can_be_left(lane: tuple[Cell, ...], solid: Set[Cell]) -> bool:
    """Whether each cell of a shark's lane has a way out, so that the shark can corner no one."""
    return all(any(near not in lane and near not in solid for near in NEIGHBOURS[cell]) for cell in lane)


class Sea:
    def __init__(self, random: Random) -> None:
        self._random = random
        self.bombs: list[Cell] = []
        self.sharks = [Shark(lane_from(tuning.GUARD_START, tuning.GUARD), tuning.GUARD.cell_ticks, 0)]
        self.octopuses: list[Octopus] = []

    def hazards(self) -> set[Cell]:
        return {*ROCKS, *self.bombs, *(s.cell for s in self.sharks), *(o.cell for o in self.octopuses)}

    def taken(self) -> set[Cell]:
        """The cells that hold something, or that an octopus is about to enter."""
        return self.hazards() | FIXTURES | {o.leans_to for o in self.octopuses if o.leans_to}

    def stock(self, difficulty: Difficulty, submarine: Cell, coin: Cell, clock: int) -> list[Cell]:
        """Adds the hazards of a difficulty, and tells where."""
        before = self.hazards()
        spared = {cell for cell in CELLS if steps_between(cell, submarine) < tuning.HAZARD_CLEARANCE_STEPS}
        for patrol in difficulty.new_sharks:
            self.sharks.append(Shark(self._new_lane(patrol, spared, coin), patrol.cell_ticks, clock))
        spared |= {coin, *self._lanes()}
        for _ in range(difficulty.new_bombs):
            self._add_bomb(spared | DOORSTEPS)
        if difficulty.new_octopus_ticks:
            cell = self._random.choice(self._free(spared))
            self.octopuses.append(Octopus(cell, difficulty.new_octopus_ticks, clock))
        return sorted(self.hazards() - before)

    def swim(self, clock: int, submarine: Cell, coin: Cell) -> None:
        for shark in self.sharks:
            shark.cell = shark.cell_at(clock)
        for octopus in self.octopuses:
            if clock == octopus.steps_at - tuning.LEAN_TICKS:
                octopus.leans_to = self._free_neighbour(octopus.cell, {coin})
            elif clock == octopus.steps_at:
                goal, octopus.leans_to = octopus.leans_to, None
                if goal is None or goal in self.hazards():
                    # It gave no warning of this step, so it leaves the submarine alone.
                    goal = self._free_neighbour(octopus.cell, {coin, submarine})
                octopus.came_from, octopus.cell = octopus.cell, goal or octopus.cell
                octopus.steps_at += octopus.step_ticks

    def _lanes(self) -> set[Cell]:
        return {cell for shark in self.sharks for cell in shark.lane}

    def _free(self, spared: Set[Cell]) -> list[Cell]:
        taken = self.taken() | spared
        return [cell for cell in CELLS if cell not in taken]

    def _free_neighbour(self, cell: Cell, spared: Set[Cell]) -> Cell | None:
        taken = self.taken() | spared
        free = [near for near in NEIGHBOURS[cell] if near not in taken]
        return self._random.choice(free) if free else None

    def _new_lane(self, patrol: Patrol, spared: Set[Cell], coin: Cell) -> tuple[Cell, ...]:
        starts = self._free(spared | {coin})
        self._random.shuffle(starts)
        water, others, solid = set(starts), self._lanes(), {*ROCKS, *self.bombs}
        lanes = [lane for start in starts if water.issuperset(lane := lane_from(start, patrol))]
        good = (lane for lane in lanes if others.isdisjoint(lane) and _can_be_left(lane, solid))
        lane = next(good, ()) or max(lanes, key=lambda crossing: _can_be_left(crossing, solid))
        return lane if self._random.random() < 0.5 else lane[::-1]

    def _add_bomb(self, spared: Set[Cell]) -> None:
        cells = self._free(spared)
        self._random.shuffle(cells)
        self.bombs.append(next(cell for cell in cells if not self._walls_in(cell)))

    def _walls_in(self, bomb: Cell) -> bool:
        solid = {*ROCKS, *self.bombs, bomb}
        reached = distances(MARKET, lambda cell: [near for near in NEIGHBOURS[cell] if near not in solid])
        cut_off = len(reached) + len(solid) < len(CELLS)
        return cut_off or not all(_can_be_left(shark.lane, solid) for shark in self.sharks)
