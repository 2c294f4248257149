"""Yellow Submarine: hold 15 coins at once before the sea takes all your lives."""

from collections.abc import Iterator
from typing import Any

from maquinita.kit import TICKS_PER_SECOND, Button, Cell, Direction, Play, inside, steps_between, thing
from yellow_submarine import tuning
from yellow_submarine.creatures import Octopus, Shark
from yellow_submarine.helm import Helm
from yellow_submarine.sea import CELLS, Sea
from yellow_submarine.tuning import CHEST, MAGNET, MARKET, ROCKS

BUY_BUTTONS = {"life": Button.V, "shield": Button.E}
COUNTER_SIDES = {"life": Direction.LEFT, "shield": Direction.RIGHT}


class Dive(Play):
    size = tuning.SIZE

    def __init__(self, seed: int, level: int = 1) -> None:
        super().__init__(seed, level, tuning.START_LIVES)
        self.clock = 0  # the ticks spent outside the market; every timer is a time on this clock
        self.player = tuning.START
        self.helm = Helm()
        self.coins = 0
        self.shield = False
        self.grace_until = -1
        self.chest_open = False
        self.shopping = False
        self.picked = "life"  # the item that UP buys
        self.difficulty = tuning.EASY
        self.pulls_at = 0
        self._leaning: tuple[Cell, Direction] | None = None  # on this rock, this way
        self._far_landings = 0
        self.coin = self.player
        self.coin_moves_at = 0
        self.sea = Sea(self.random)
        # Where the hazards of the present difficulty first appeared.
        self.newcomers = self.sea.stock(self.difficulty, self.player, self.coin, self.clock)
        self._land_coin()

    @property
    def in_grace(self) -> bool:
        return self.clock <= self.grace_until

    def advance(self) -> None:
        if Button.B in self.stick.pressed and self.player == MARKET:
            self._use_market_door()
        elif self.shopping:
            self._shop()
        else:
            self._sail()

    def _sail(self) -> None:
        self.clock += 1
        came_from = self.player
        self._steer()
        self._move_creatures(came_from)
        if self.lives == 0:
            self.lose()
            return
        self._collect()
        if self.difficulty.pull_cells and self.clock == self.pulls_at:
            self._pull()
        if self.coins >= tuning.WINNING_COINS:
            self._add_bonus()
            self.win()
        elif self.clock >= self.coin_moves_at:
            self._land_coin()
            self.emit("coin_moved", self.coin)

    # Moving

    def _steer(self) -> None:
        if self._leaning and self._leaning[1] not in self.stick.directions:
            self._leaning = None
        for way in self.helm.wishes(self.stick, self.clock):
            if self._push(way):
                self.helm.moved(self.clock)
                return

    def _push(self, way: Direction) -> bool:
        """Moves one cell, or crashes. False if the way is only blocked."""
        goal = way.of(self.player)
        if not inside(goal, self.size):
            return False
        if goal in ROCKS:
            crash = not self.in_grace and self._leaning != (goal, way)
            self._leaning = (goal, way)
            if crash:
                self._hit("rock", goal)
            return crash
        if goal in self.sea.bombs:
            if self.in_grace:
                return False
            self.sea.bombs.remove(goal)
            self._hit("bomb", goal)
        self.player = goal
        return True

    def pull_path(self, start: Cell) -> list[Cell]:
        """The cells through which the magnet would now drag a submarine from `start`."""
        path = [start]
        hazards = self.sea.hazards()
        for _ in range(self.difficulty.pull_cells):
            goal = Direction.LEFT.of(path[-1])
            if path[-1] == MARKET or goal in hazards or not inside(goal, self.size):
                break
            path.append(goal)
        return path[1:]

    def _pull(self) -> None:
        self.pulls_at += tuning.PULL_TICKS
        path = self.pull_path(self.player)
        if path:
            self.emit("pull", self.player, len(path))
        for cell in path:
            self.player = cell
            self._collect()

    # Harm

    def _move_creatures(self, came_from: Cell) -> None:
        creatures: list[Shark | Octopus] = [*self.sea.sharks, *self.sea.octopuses]
        cells_before = [creature.cell for creature in creatures]
        self.sea.swim(self.clock, self.player, self.coin)
        for creature, before in zip(creatures, cells_before, strict=True):
            swapped = (before, creature.cell) == (self.player, came_from)
            if (creature.cell == self.player or swapped) and not self.in_grace:
                self._hit(creature.kind, self.player)

    def _hit(self, hazard: str, at: Cell) -> None:
        """The event's value is what the hit cost: coins for an octopus, else lives."""
        self.grace_until = self.clock + tuning.GRACE_TICKS
        if self.shield:
            self.shield = False
            self.emit("shield_broke", at, hazard)
        elif hazard == "octopus":
            self.emit(hazard, at, self.coins)
            self.coins = 0
        else:
            damage = min(self.lives, tuning.DAMAGE_LIVES[hazard])
            self.lives -= damage
            self.emit(hazard, at, damage)

    # Treasure

    def _collect(self) -> None:
        if self.player == CHEST and not self.chest_open:
            self.chest_open = True
            self.emit("chest", CHEST, tuning.CHEST_COINS)
            self._earn(tuning.CHEST_COINS)
        if self.player == self.coin:
            self.emit("coin", self.coin, 1)
            self._earn(1)
            self._land_coin(taken=True)

    def _earn(self, coins: int) -> None:
        self.coins += coins
        self.score = max(self.score, self.coins * tuning.COIN_POINTS)
        for difficulty in tuning.DIFFICULTIES:
            if self.difficulty.from_coins < difficulty.from_coins <= self.coins:
                self._rise_to(difficulty)

    def _rise_to(self, difficulty: tuning.Difficulty) -> None:
        if not self.difficulty.pull_cells:
            self.pulls_at = self.clock + tuning.PULL_TICKS
        self.difficulty = difficulty
        self.coin_moves_at = min(self.coin_moves_at, self.clock + difficulty.coin_ticks)
        self.emit("harder", self.player, difficulty.name)
        self.newcomers = self.sea.stock(difficulty, self.player, self.coin, self.clock)

    def _land_coin(self, taken: bool = False) -> None:
        unfit = self.sea.taken() | {self.player, self.coin}
        free = {cell: steps_between(cell, self.player) for cell in CELLS if cell not in unfit}
        wanted = []
        if taken:
            wanted = [cell for cell, steps in free.items() if steps >= tuning.NEW_COIN_STEPS]
        elif self._far_landings >= tuning.MOST_FAR_LANDINGS:
            wanted = [cell for cell, steps in free.items() if steps in tuning.NEAR_COIN_STEPS]
        self.coin = self.random.choice(wanted or list(free))
        self.coin_moves_at = self.clock + self.difficulty.coin_ticks
        far = self.difficulty is tuning.HARD and free[self.coin] > max(tuning.NEAR_COIN_STEPS)
        self._far_landings = self._far_landings + 1 if far else 0

    def _add_bonus(self) -> None:
        seconds_under_par = max(0, tuning.PAR_SECONDS - self.clock // TICKS_PER_SECOND)
        self.score += seconds_under_par * tuning.SECOND_POINTS + self.lives * tuning.LIFE_POINTS

    # The market

    def _use_market_door(self) -> None:
        self.shopping = not self.shopping
        self.picked = "life"
        self.helm.forget_tap()
        self.emit("market_in" if self.shopping else "market_out", MARKET)

    def _shop(self) -> None:
        for item, side in COUNTER_SIDES.items():
            if self.stick.tapped is side and item != self.picked:
                self.picked = item
                self.emit("pick", MARKET, item)
        items = [item for item, button in BUY_BUTTONS.items() if button in self.stick.pressed]
        if not items and self.stick.tapped is Direction.UP:
            items = [self.picked]
        for item in items:
            self._buy(item)

    def refusal(self, item: str) -> str | None:
        """Why the item cannot be bought, if it cannot."""
        if item == "shield" and self.shield:
            return "has_shield"
        if item == "life" and self.lives >= tuning.MOST_LIVES:
            return "most_lives"
        return "few_coins" if self.coins < tuning.PRICE_COINS[item] else None

    def _buy(self, item: str) -> None:
        self.picked = item
        if reason := self.refusal(item):
            self.emit("refused", MARKET, reason)
            return
        self.coins -= tuning.PRICE_COINS[item]
        if item == "life":
            self.lives += 1
        else:
            self.shield = True
        self.emit(f"bought_{item}", MARKET)

    # For other programs

    def things(self) -> Iterator[dict[str, Any]]:
        yield from (thing("rock", cell) for cell in ROCKS)
        yield from (thing("bomb", cell) for cell in self.sea.bombs)
        yield from (thing("shark", shark.cell) for shark in self.sea.sharks)
        yield from (thing("octopus", octopus.cell) for octopus in self.sea.octopuses)
        if self.difficulty.pull_cells:
            yield thing("magnet", MAGNET)
        yield thing("coin", self.coin)
        yield thing("market", MARKET)
        yield thing("chest", CHEST, open=self.chest_open)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {
            "coins": self.coins,
            "shield": self.shield,
            "shopping": self.shopping,
            "difficulty": self.difficulty.name,
        }
