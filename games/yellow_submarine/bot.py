"""A bot that looks at the board, as late as its handicap says, and taps the stick."""

from collections.abc import Set
from heapq import heappop, heappush
from typing import NamedTuple

from maquinita.kit import ARROWS, Button, Cell, Direction, Handicap, Reflexes, inside, steps_between
from yellow_submarine import tuning
from yellow_submarine.rules import BUY_BUTTONS, Dive
from yellow_submarine.sea import Creature, Strike, Swimmer, Walker
from yellow_submarine.versus import Race

SHOP_TICKS = 45  # between presses in the market, so that onlookers can follow
DETOUR_STEPS = 6  # how far it goes out of its way to replace a shield
LAMP_STEPS = 3  # and to take a lamp
LANE_STEPS = 3  # what a cell of a lane counts as: it crosses lanes, and does not follow them
UPSTREAM_STEPS = 4  # and a step against a current
UNREACHABLE_STEPS = 999
NOTHING: frozenset[Button] = frozenset()


class Sight(NamedTuple):
    """All that moves by itself."""

    clock: int
    at: Cell
    dragged: tuple[int, int]
    coin: Cell
    coin_moves_at: int
    walkers: list[tuple[Walker, Cell, Cell | None]]  # where each is, and where it leans


class GameBot:
    def __init__(self, play: Dive, seat: int, seed: int, handicap: Handicap) -> None:
        self._play = play
        self._submarine = play.seats[seat]
        self._others = [each for each in play.seats if each is not self._submarine]
        self._racing = isinstance(play, Race)
        self._reflexes: Reflexes[Sight] = Reflexes(handicap, f"pilot {seat} {seed}")
        self._shops_at = 0
        self._had_shield = False
        self._heading: Direction | None = None
        self._seen_bombs: set[Cell] = set()
        self._route_key: tuple[Cell, Set[Cell]] | None = None
        self._steps: dict[Cell, int] = {}

    def buttons(self) -> Set[Button]:
        play, submarine = self._play, self._submarine
        walkers = [(each, each.cell, each.leans_to) for each in play.sea.walkers if each.step_ticks]
        sight = Sight(play.clock, submarine.at, submarine.dragged, play.coin, play.coin_moves_at, walkers)
        self._reflexes.sights.append(sight)
        self._had_shield |= submarine.shield
        if play.status != "playing" or submarine.stick.held or not submarine.lives:
            return NOTHING
        if submarine.shopping:
            return self._shop()
        if play.clock + 1 < submarine.stepper.ready_at:
            return NOTHING
        sight = self._reflexes.sights[0]
        goal = self._goal(sight)
        if submarine.at == goal and goal == play.board.market:
            self._shops_at = play.tick + SHOP_TICKS
            return {Button.B}
        way = self._best_way(goal, sight)
        if self._heading is None or way is self._heading or not self._reflexes.overshoots():
            self._heading = way
        return {ARROWS[self._heading]} if self._heading else NOTHING

    # Where to go

    def _wanted_item(self) -> str | None:
        play, submarine = self._play, self._submarine
        if play.board.market is None:
            return None
        enough_lives = tuning.START_LIVES if submarine.shopping else 2
        if submarine.lives < enough_lives and not submarine.refusal("life"):
            return "life"
        # A shield is not worth three coins when the win is near, or in a race.
        if submarine.coins * 2 > play.plan.goal_coins or submarine.refusal("shield"):
            return None
        first = not (self._had_shield or self._racing)
        return "shield" if first or steps_between(submarine.at, play.board.market) <= DETOUR_STEPS else None

    def _shop(self) -> Set[Button]:
        if self._play.tick < self._shops_at:
            return NOTHING
        self._shops_at = self._play.tick + SHOP_TICKS
        item = self._wanted_item()
        return {BUY_BUTTONS[item] if item else Button.B}

    def _goal(self, sight: Sight) -> Cell:
        play, sea, at = self._play, self._play.sea, self._submarine.at
        ticks_needed = (steps_between(at, sight.coin) - 1) * tuning.MOVE_TICKS
        lamps = [cell for cell, ready_at in sea.lamps.items() if sight.clock >= max(ready_at, sea.lit_until)]
        missing_coins = play.plan.goal_coins - self._submarine.coins
        sunk = [each.at for each in self._others if not each.lives]
        if sunk and not self._racing:
            goal = sunk[0]
        elif play.plan.contest:
            goal = self._nearest(sorted(sea.lures().keys() - sea.lanes()) or [at])
        elif sea.chests and tuning.CHEST_COINS * len(sea.chests) >= missing_coins:
            goal = self._nearest(sea.chests)
        elif play.board.market and self._wanted_item():
            goal = play.board.market
        elif lamps and steps_between(at, self._nearest(lamps)) <= LAMP_STEPS:
            goal = self._nearest(lamps)
        elif play.difficulty.has_fast_coin and play.clock + ticks_needed > sight.coin_moves_at:
            goal = (play.size[0] // 2 + 1, play.size[1] // 2)  # most of the board is in reach from there
        else:
            goal = sight.coin
        if sea.keys and goal not in (water := sea.reachable(at, sea.barriers)):
            return self._nearest([key for key in sea.keys if key in water] or sea.keys)
        return goal

    def _nearest(self, cells: list[Cell]) -> Cell:
        return min(cells, key=lambda cell: steps_between(cell, self._submarine.at))

    # How to get there

    def _best_way(self, goal: Cell, sight: Sight) -> Direction | None:
        play, sea, here = self._play, self._play.sea, self._believed_cell(sight)
        noticed = self._reflexes.noticed(sea.creatures(), play.clock)
        eyes = [sight.at, *(each.at for each in self._others)]
        self._seen_bombs.update(cell for cell in sea.bombs if sea.is_lit(cell, eyes, play.clock))
        solid = {*sea.barriers, *play.board.rocks, *self._seen_bombs.intersection(sea.bombs)}
        walkers = {cell for each, *cells in sight.walkers if each in noticed for cell in cells if cell}
        if self._route_key != (goal, solid | walkers):
            self._route_key = (goal, solid | walkers)
            self._steps = self._steps_to(*self._route_key)
        # A warning can be overlooked, but not a strike that is under way.
        striking = [each for each in sea.strikes if sight.clock >= each.warns_at + tuning.WARNING_TICKS]
        threatened = walkers | self._threatened([*noticed, *striking], sight)
        hunted = {
            near
            for each, cell, leans_to in sight.walkers
            if each.kind == "anglerfish" and each in noticed
            for near in sea.neighbours[leans_to or cell]
        }
        pull_is_near = play.difficulty.pull_cells and play.pulls_at - play.clock <= tuning.MOVE_TICKS + 1

        def cost(way: Direction | None) -> tuple[bool, bool, int, bool]:
            cell = way.of(here) if way else here
            drift = [cell, *play.pull_path(cell)] if pull_is_near else [cell]
            steps = self._steps.get(cell, UNREACHABLE_STEPS)
            return not threatened.isdisjoint(drift), cell in hunted, steps, way is not self._heading

        ways = [way for way in ARROWS if inside(cell := way.of(here), play.size) and cell not in solid]
        return min([None, *ways], key=cost)

    def _believed_cell(self, sight: Sight) -> Cell:
        """It knows its own moves at once, but that it was dragged only when it has seen it."""
        (column, row), dragged = self._submarine.at, self._submarine.dragged
        cell = (column - dragged[0] + sight.dragged[0], row - dragged[1] + sight.dragged[1])
        return cell if inside(cell, self._play.size) else (column, row)

    @staticmethod
    def _threatened(creatures: list[Creature], sight: Sight) -> set[Cell]:
        """Where swimmers were seen or were heading, and the lines that have given their warning."""
        cells: set[Cell] = set()
        for each in creatures:
            if isinstance(each, Swimmer):
                cells.update(each.cells_at(sight.clock), each.cells_at(sight.clock + each.cell_ticks))
            elif isinstance(each, Strike) and sight.clock >= each.warns_at:
                cells.update(each.line)
        return cells

    def _steps_to(self, goal: Cell, blocked: Set[Cell]) -> dict[Cell, int]:
        """The steps to the goal from each cell that leads there."""
        sea = self._play.sea
        lanes, currents = sea.lanes(), sea.currents
        steps, queue = {goal: 0}, [(0, goal)]
        while queue:
            so_far, cell = heappop(queue)
            for near in sea.neighbours[cell]:
                if near not in steps and near not in blocked:
                    upstream = near in currents and currents[near].opposite.of(near) == cell
                    cost = UPSTREAM_STEPS if upstream else LANE_STEPS if near in lanes else 1
                    steps[near] = so_far + cost
                    heappush(queue, (steps[near], near))
        return steps
