"""What is in the sea besides the submarines and the coin, how it moves, and where new hazards may be put.

A creature has a `kind`, and `cells`: where it hurts now. Its times are on the play's clock.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import islice
from random import Random

from maquinita.kit import Cell, Direction, distances, steps_between
from yellow_submarine import tuning
from yellow_submarine.board import Board, Cells, Plan
from yellow_submarine.tuning import Difficulty, Patrol


class Swimmer:
    """A shark swims along its lane and back, and rests for a step at each end.

    A jellyfish rises to the top of its lane, and hatches again at the bottom.
    """

    def __init__(self, kind: str, lane: Cells, cell_ticks: int, born: int) -> None:
        self.kind = kind
        self.lane = lane
        self.cell_ticks = cell_ticks
        self.born = born  # before 0 for one that starts part of the way along
        self.route: list[Cells] = [(cell,) for cell in lane]  # its cells after each step
        self.route += self.route[::-1] if kind == "shark" else [()] * tuning.HATCH_STEPS
        self.cells = self.cells_at(max(0, born))

    def cells_at(self, clock: int) -> Cells:
        return self.route[(clock - self.born) // self.cell_ticks % len(self.route)]


class Walker:
    """An octopus, which goes anywhere at random, or an anglerfish, which follows the nearest submarine.

    It steps to a neighbouring cell at a set pace, and leans that way first. With no pace it sleeps.
    """

    def __init__(self, kind: str, cell: Cell, step_ticks: int, born: int) -> None:
        self.kind = kind
        self.cell = self.came_from = cell
        self.leans_to: Cell | None = None
        self.set_pace(step_ticks, born)

    def set_pace(self, step_ticks: int, clock: int) -> None:
        self.step_ticks = step_ticks
        self.lean_ticks = min(tuning.LEAN_TICKS, step_ticks - 1)
        self.steps_at = clock + step_ticks

    @property
    def cells(self) -> Cells:
        return (self.cell,) if self.step_ticks else ()


class Strike:
    """A line of cells that hurts for a moment, at set intervals and after a warning."""

    kind = "steam"
    way = Direction.UP

    def __init__(self, line: Cells, every_ticks: int, warns_at: int) -> None:
        self.line = line
        self.every_ticks = every_ticks
        self.warns_at = warns_at
        self.cells: Cells = ()

    def advance(self, clock: int) -> bool:
        """Whether it strikes in this tick."""
        struck_ticks = clock - self.warns_at - tuning.WARNING_TICKS
        if struck_ticks == 0:
            self.cells = self.line
        elif struck_ticks == tuning.STRIKE_TICKS[self.kind]:
            self.cells = ()
            self.warns_at += self.every_ticks
        return struck_ticks == 0


class Arm(Strike):
    """The giant octopus's. It crosses the whole board, where the submarine was when the warning began."""

    kind = "arm"

    def __init__(self, way: Direction, every_ticks: int, warns_at: int) -> None:
        super().__init__((), every_ticks, warns_at)
        self.way = way

    def aim(self, target: Cell, size: tuple[int, int]) -> None:
        miss = 0 if self.line else tuning.FIRST_ARM_MISS_CELLS  # the first strike only shows what it does
        if self.way.dx:
            line = [(column, (target[1] + miss) % size[1]) for column in range(size[0])]
        else:
            line = [((target[0] + miss) % size[0], row) for row in range(size[1])]
        self.line = tuple(reversed(line) if self.way in (Direction.UP, Direction.LEFT) else line)


Creature = Swimmer | Walker | Strike


class Sea:
    def __init__(self, plan: Plan, board: Board, random: Random) -> None:
        self._random = random
        self.board = board
        self.neighbours = board.neighbours()
        self.barriers = board.barriers() | set(board.doors)  # block the way, and do no harm
        self.currents = dict(board.currents)
        self.bombs = list(board.bombs)
        self.chests = list(board.chests)  # that are still closed
        self.keys = list(board.keys)
        self.doors = list(board.doors)
        self.lamps = dict.fromkeys(board.lamps, 0)  # and when each can be taken
        self.lit_until = 0
        self._light_cells = plan.light_cells
        market = [board.market] if board.market else []
        self._fixtures = {*self.barriers, *self.currents, *market, *board.magnets, *board.chests}
        self._fixtures |= {*board.keys, *board.lamps, *board.anglerfish}
        # No bomb lies at a door, nor where one waits for a chest's guard to pass.
        self._entrances = {near for cell in (*market, *board.doors) for near in self.neighbours[cell]}
        self._entrances |= {(column, row - 2) for column, row in board.chests}
        water = self.neighbours.keys() - {*self.barriers, *board.rocks, *board.bombs, *board.chests, *market}
        self.swimmers = [Swimmer("shark", lane, plan.shark_ticks, 0) for lane in board.lanes]
        for cell in board.jellyfish:
            bottom = (cell, *beyond(cell, Direction.DOWN, water))[-1]
            lane = (bottom, *beyond(bottom, Direction.UP, water))
            born = -lane.index(cell) * plan.jellyfish_ticks
            self.swimmers.append(Swimmer("jellyfish", lane, plan.jellyfish_ticks, born))
        self.walkers: list[Walker] = [Walker("anglerfish", cell, 0, 0) for cell in board.anglerfish]
        self.strikes: list[Strike] = []
        for cell in board.vents:
            line = tuple(beyond(cell, Direction.UP, water))[: tuning.STEAM_CELLS]
            warns_at = 1 + cell[0] * tuning.STEAM_WAVE_TICKS % plan.steam_ticks
            self.strikes.append(Strike(line, plan.steam_ticks, warns_at))

    def creatures(self) -> list[Creature]:
        return [*self.swimmers, *self.walkers, *self.strikes]

    def solid(self) -> set[Cell]:
        return {*self.barriers, *self.board.rocks, *self.bombs}

    def hazards(self) -> set[Cell]:
        return {*self.board.rocks, *self.bombs, *(cell for each in self.creatures() for cell in each.cells)}

    def lanes(self) -> set[Cell]:
        """The cells through which something comes again and again."""
        steam = (cell for strike in self.strikes if strike.kind == "steam" for cell in strike.line)
        return {*(cell for swimmer in self.swimmers for cell in swimmer.lane), *steam}

    def free(self, avoided: Set[Cell]) -> list[Cell]:
        taken = self._taken() | avoided
        return [cell for cell in self.neighbours if cell not in taken]

    def reachable(self, start: Cell, blocked: Set[Cell]) -> Set[Cell]:
        return distances(start, lambda cell: [c for c in self.neighbours[cell] if c not in blocked]).keys()

    def is_lit(self, cell: Cell, players: Sequence[Cell], clock: int) -> bool:
        """Whether players in those places can see the cell. Only some stages are dark."""
        if not self._light_cells or clock < self.lit_until:
            return True
        return any((cell[0] - x) ** 2 + (cell[1] - y) ** 2 <= self._light_cells**2 + 1 for x, y in players)

    def lures(self) -> dict[Cell, bool]:
        """The open cells from which the giant's arm would strike a bomb, and whether along their row."""
        across, solid = any(strike.way.dx for strike in self.strikes), self.solid()
        columns, rows = {x for x, _ in self.bombs}, {y for _, y in self.bombs if across}
        in_line = [(x, y) for x, y in self.neighbours if x in columns or y in rows]
        return {cell: cell[0] not in columns for cell in in_line if cell not in solid}

    def unlock(self, key: Cell) -> Cell:
        """A key opens the door that is nearest to it."""
        door = min(self.board.doors, key=lambda door: steps_between(door, key))
        self.keys.remove(key)
        self.doors = [cell for cell in self.doors if cell != door]
        self.barriers.discard(door)
        return door

    # Moving

    def move_creatures(self, clock: int, players: Sequence[Cell], coin: Cell) -> dict[Creature, Cells]:
        """Moves the creatures whose time it is, and returns where they were."""
        moved: dict[Creature, Cells] = {}
        for swimmer in self.swimmers:
            if (clock - swimmer.born) % swimmer.cell_ticks == 0:
                moved[swimmer], swimmer.cells = swimmer.cells, swimmer.cells_at(clock)
        for walker in self.walkers:
            if clock == walker.steps_at - walker.lean_ticks and walker.step_ticks:
                walker.leans_to = self._next_cell(walker, {coin}, players)
            elif clock == walker.steps_at and walker.step_ticks:
                goal, walker.leans_to, moved[walker] = walker.leans_to, None, walker.cells
                if goal is None or goal in self.hazards():
                    # It gave no warning of this step, so it keeps off the submarines.
                    goal = self._next_cell(walker, {coin, *players}, players)
                walker.came_from, walker.cell = walker.cell, goal or walker.cell
                walker.steps_at += walker.step_ticks
        return moved

    def _taken(self) -> set[Cell]:
        """The cells that hold something, or that a creature is about to enter."""
        return self.hazards() | self._fixtures | {each.leans_to for each in self.walkers if each.leans_to}

    def _next_cell(self, walker: Walker, avoided: Set[Cell], players: Sequence[Cell]) -> Cell | None:
        taken = self._taken() | avoided
        free = [near for near in self.neighbours[walker.cell] if near not in taken]
        if free and walker.kind == "anglerfish":
            target = min(players, key=lambda at: steps_between(at, walker.cell))
            least = min(steps_between(near, target) for near in free)
            free = [near for near in free if steps_between(near, target) == least]
        return self._random.choice(free) if free else None

    # New hazards

    def around(self, players: Sequence[Cell]) -> set[Cell]:
        """The cells that are too near a submarine for a new hazard."""
        reach = tuning.HAZARD_CLEARANCE_STEPS
        return {cell for at in players for cell in self.neighbours if steps_between(cell, at) < reach}

    def add_hazards(
        self, difficulty: Difficulty, players: Sequence[Cell], coin: Cell, clock: int
    ) -> list[Cell]:
        """Adds the hazards of a difficulty as far as there is room, and returns their cells."""
        before = self.hazards()
        avoided = {coin} | self.around(players)
        for patrol in difficulty.new_sharks:
            if lane := self._new_lane(patrol, avoided):
                self.swimmers.append(Swimmer("shark", lane, patrol.cell_ticks, clock))
        avoided |= self.lanes()
        for _ in range(difficulty.new_bombs):
            self.add_bomb(avoided)
        if difficulty.new_octopus_ticks and (free := self.free(avoided)):
            cell = self._random.choice(free)
            self.walkers.append(Walker("octopus", cell, difficulty.new_octopus_ticks, clock))
        return sorted(self.hazards() - before)

    def _new_lane(self, patrol: Patrol, avoided: Set[Cell]) -> Cells:
        starts = self.free(avoided)
        self._random.shuffle(starts)
        water, others, solid = set(starts), self.lanes(), self.solid()
        lanes = [(start, *islice(beyond(start, patrol.way, water), patrol.steps)) for start in starts]
        lanes = [lane for lane in lanes if len(lane) > patrol.steps]
        good = (lane for lane in lanes if others.isdisjoint(lane) and self._can_be_left(lane, solid))
        lane = next(good, ()) or max(lanes, key=lambda each: self._can_be_left(each, solid), default=())
        return lane if self._random.random() < 0.5 else lane[::-1]

    def add_bomb(self, avoided: Set[Cell]) -> None:
        """Where it walls nothing in, and closes no lane's way out."""
        cells = self.free(avoided | self._entrances)
        self._random.shuffle(cells)
        solid = self.solid()
        lanes = [swimmer.lane for swimmer in self.swimmers]
        for cell in cells:
            blocked = solid | {cell}
            sides = {near for near in self.neighbours[cell] if near not in solid}
            traps = any(not sides.isdisjoint(lane) and not self._can_be_left(lane, blocked) for lane in lanes)
            if sides and not traps and sides <= self.reachable(min(sides), blocked):
                self.bombs.append(cell)
                return

    def _can_be_left(self, lane: Cells, solid: Set[Cell]) -> bool:
        """Whether each cell of a lane has a way out, so that its shark cannot trap anyone."""
        return all(any(c not in lane and c not in solid for c in self.neighbours[cell]) for cell in lane)


def beyond(cell: Cell, way: Direction, water: Set[Cell]) -> Iterator[Cell]:
    """The cells after this one, as far as the water goes."""
    while (cell := way.of(cell)) in water:
        yield cell
