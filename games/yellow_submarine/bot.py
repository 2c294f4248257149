"""A pilot that looks at the board, as late as its handicap says, and taps the stick."""

from collections import deque
from collections.abc import Set
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple

from maquinita.kit import ARROWS, Button, Cell, Direction, Handicap, inside, steps_between
from yellow_submarine import tuning
from yellow_submarine.creatures import Shark
from yellow_submarine.rules import BUY_BUTTONS, Dive
from yellow_submarine.sea import NEIGHBOURS
from yellow_submarine.tuning import CHEST, MARKET, MOVE_TICKS, ROCKS

LOOKOUT: Cell = (11, 4)  # where most of the board is in reach, while the coin is not
GLANCE_TICKS = 60  # an overlooked enemy stays unseen for this long
SHOP_TICKS = 45  # between presses in the market, so that onlookers can follow
DETOUR_STEPS = 6  # how far it goes out of its way to replace a shield
LANE_STEPS = 3  # what a cell of a shark's lane counts as: it crosses lanes, and does not follow them
UNREACHABLE_STEPS = 999
NOTHING: frozenset[Button] = frozenset()


def _chart(goal: Cell, blocked: Set[Cell], lanes: Set[Cell]) -> dict[Cell, int]:
    """The steps to the goal from each cell that leads there."""
    steps, queue = {goal: 0}, [(0, goal)]
    while queue:
        so_far, cell = heappop(queue)
        for near in NEIGHBOURS[cell]:
            if near not in steps and near not in blocked:
                steps[near] = so_far + (LANE_STEPS if near in lanes else 1)
                heappush(queue, (steps[near], near))
    return steps


class Sight(NamedTuple):
    """All that moves by itself. The pilot acts on the oldest sight that it holds."""

    clock: int
    dragged_cells: int  # by the magnet, since the start
    coin: Cell
    coin_moves_at: int
    octopuses: tuple[tuple[Cell, Cell | None], ...]  # where each is, and where it leans


class Pilot:
    def __init__(self, play: Dive, seed: int, handicap: Handicap) -> None:
        self._play = play
        self._handicap = handicap
        self._random = Random(f"pilot {seed}")
        self._sights: deque[Sight] = deque(maxlen=handicap.reaction_ticks + 1)
        self._overlooked: set[int] = set()  # sharks by their index, octopuses by its complement
        self._dragged_cells = 0
        self._glances_at = 0
        self._shops_at = 0
        self._had_shield = False
        self._course: Direction | None = None
        self._charted: tuple[Cell, frozenset[Cell]] | None = None
        self._steps: dict[Cell, int] = {}

    def buttons(self) -> Set[Button]:
        play = self._play
        self._look()
        if play.status != "playing" or play.stick.held:
            return NOTHING
        if play.shopping:
            return self._shop()
        if play.clock + 1 < play.helm.ready_at:
            return NOTHING
        goal = self._goal()
        if play.player == goal == MARKET:
            self._shops_at = play.tick + SHOP_TICKS
            return {Button.B}
        way = self._with_overshoot(self._best_way(goal))
        self._course = way
        return {ARROWS[way]} if way else NOTHING

    def _look(self) -> None:
        play, sea = self._play, self._play.sea
        if self._sights and self._sights[-1].clock != play.clock:
            self._dragged_cells += sum(int(event.value) for event in play.events if event.kind == "pull")
        octopuses = tuple((octopus.cell, octopus.leans_to) for octopus in sea.octopuses)
        self._sights.append(Sight(play.clock, self._dragged_cells, play.coin, play.coin_moves_at, octopuses))
        self._had_shield |= play.shield
        if play.clock >= self._glances_at:
            self._glances_at = play.clock + GLANCE_TICKS
            enemies = range(-len(sea.octopuses), len(sea.sharks))
            self._overlooked = {enemy for enemy in enemies if self._random.random() < self._handicap.overlook}

    def _believed_cell(self) -> Cell:
        """It knows its own moves at once, but a pull only when it has seen it."""
        column, row = self._play.player
        cell = (column + self._dragged_cells - self._sights[0].dragged_cells, row)
        return cell if inside(cell, self._play.size) else (column, row)

    def _wanted_item(self) -> str | None:
        play = self._play
        if play.lives < (tuning.START_LIVES if play.shopping else 2) and not play.refusal("life"):
            return "life"
        handy = not self._had_shield or steps_between(play.player, MARKET) <= DETOUR_STEPS
        nearly_won = play.coins >= tuning.HARD.from_coins
        return "shield" if handy and not nearly_won and not play.refusal("shield") else None

    def _shop(self) -> Set[Button]:
        if self._play.tick < self._shops_at:
            return NOTHING
        self._shops_at = self._play.tick + SHOP_TICKS
        item = self._wanted_item()
        return {BUY_BUTTONS[item] if item else Button.B}

    def _goal(self) -> Cell:
        play, sight = self._play, self._sights[0]
        if not play.chest_open and play.coins + tuning.CHEST_COINS >= tuning.WINNING_COINS:
            return CHEST
        if self._wanted_item():
            return MARKET
        ticks_needed = (steps_between(play.player, sight.coin) - 1) * MOVE_TICKS
        too_late = play.clock + ticks_needed > sight.coin_moves_at
        return LOOKOUT if too_late and play.difficulty is tuning.HARD else sight.coin

    def _best_way(self, goal: Cell) -> Direction | None:
        play, here = self._play, self._believed_cell()
        sharks = [shark for index, shark in enumerate(play.sea.sharks) if index not in self._overlooked]
        tentacles = {
            cell
            for index, octopus in enumerate(self._sights[0].octopuses)
            for cell in octopus
            if cell and ~index not in self._overlooked
        }
        solid = frozenset({*ROCKS, *play.sea.bombs})
        if self._charted != (goal, solid | tentacles):
            self._charted = (goal, solid | tentacles)
            lanes = {cell for shark in play.sea.sharks for cell in shark.lane}
            self._steps = _chart(*self._charted, lanes)

        def cost(way: Direction | None) -> tuple[bool, int, bool]:
            cell = way.of(here) if way else here
            risky = any(c in tentacles or self._bitten(c, sharks) for c in self._drift(cell))
            turn = way is not self._course
            return risky, self._steps.get(cell, UNREACHABLE_STEPS), turn

        ways = [w for w in Direction if inside(w.of(here), play.size) and w.of(here) not in solid]
        return min([None, *ways], key=cost)

    def _drift(self, cell: Cell) -> list[Cell]:
        """Where the submarine may be, from reaching a cell until it can move again."""
        play = self._play
        return [cell, *play.pull_path(cell)] if play.pulls_at - play.clock <= MOVE_TICKS + 1 else [cell]

    def _bitten(self, cell: Cell, sharks: list[Shark]) -> bool:
        """Whether a shark was seen in the cell, or heading into it."""
        seen = self._sights[0].clock
        return any(cell in (shark.cell_at(seen), shark.cell_at(seen + shark.cell_ticks)) for shark in sharks)

    def _with_overshoot(self, way: Direction | None) -> Direction | None:
        if self._course is None or way is self._course:
            return way
        return self._course if self._random.random() < self._handicap.overshoot else way
