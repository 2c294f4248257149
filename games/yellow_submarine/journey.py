"""A stage of the journey, alone or for two together: what it adds to the classic game."""

from collections.abc import Iterator, Sequence
from typing import Any

from maquinita.kit import TICKS_PER_SECOND, Cell, Direction, Level, Rescue, steps_between, thing
from yellow_submarine import tuning
from yellow_submarine.board import Cells, Plan
from yellow_submarine.rules import Dive, Submarine
from yellow_submarine.sea import Arm, Creature
from yellow_submarine.versus import at_sea

ARM_WAYS = (Direction.UP, Direction.RIGHT, Direction.UP, Direction.LEFT)  # of each new arm in turn


def _with_help(plan: Plan) -> Plan:
    """The coin waits for a slow player, and the magnet is gentle."""
    easier = [
        each._replace(coin_ticks=tuning.HELPED_COIN_TICKS, pull_cells=min(1, each.pull_cells))
        for each in plan.difficulties
    ]
    return plan._replace(difficulties=tuple(easier))


class Stage(Dive):
    def __init__(self, seed: int, level: Level) -> None:
        self.helped = level.helped
        self._pulls = 0
        self._bumped_at: dict[Submarine, Cell] = {}
        super().__init__(seed, level._replace(data=_with_help(level.data)) if level.helped else level)
        self.rescue = Rescue(self)
        for submarine in self.seats:
            submarine.shield = self.helped
        if self.plan.contest:
            self._lay_bombs()

    # Two together share their coins

    def starts(self) -> list[Cell]:
        sea, start = self.sea, self.board.start
        if len(self.seats) == 1:
            return [start]
        calm = sorted(sea.reachable(start, sea.solid()) & set(sea.free({start, *sea.lanes()})))
        beside = (start[0] + tuning.PARTNER_OFFSET_CELLS, start[1])
        return [start, min(calm, key=lambda cell: steps_between(cell, beside), default=start)]

    def advance(self) -> None:
        if len(self.seats) == 1:
            super().advance()
        else:
            self.sail(at_sea(self, self.seats))

    def set_coins(self, submarine: Submarine, coins: int) -> None:
        for each in self.seats:
            super().set_coins(each, coins)

    def judge(self) -> None:
        if self.seats[0].coins >= self.plan.goal_coins and any(each.lives for each in self.seats):
            self.award(self.seats[0])
        for seat in self.rescue.advance():  # it loses the game when nobody is afloat
            self.seats[seat.number].grace_until = self.clock + tuning.GRACE_TICKS
            self.seats[seat.number].stepper.forget_tap()
        for submarine in self.seats if self.helped else ():
            if not submarine.shield and self.clock >= submarine.grace_until:
                submarine.shield = True
                self.emit("new_shield", submarine.at)

    def feats(self) -> list[bool]:
        hits = [hazard for submarine in self.seats for hazard, _ in submarine.hits]
        done = {
            "unhurt": not hits,
            "one_life": sum(self.plan.lives - submarine.lives for submarine in self.seats) <= 1,
            "no_bites": "shark" not in hits,
            "no_bumps": not self._bumped_at,
            "chests": not self.sea.chests,
            "quick": self.clock <= self.plan.quick_seconds * TICKS_PER_SECOND,
        }
        return [self.status == "won" and done[feat] for feat in self.plan.feats]

    # Walls, keys and lamps

    def try_move(self, submarine: Submarine, way: Direction) -> bool:
        if way.of(submarine.at) in self.sea.barriers and self._bumped_at.get(submarine) != submarine.at:
            self._bumped_at[submarine] = submarine.at
            self.emit("bump", way.of(submarine.at))
        return super().try_move(submarine, way)

    def collect(self, submarine: Submarine) -> None:
        sea, at = self.sea, submarine.at
        if at in sea.keys:
            self.emit("key", at)
            self.emit("door", sea.unlock(at))
        if at in sea.lamps and self.clock >= sea.lamps[at]:
            sea.lit_until = self.clock + tuning.LAMP_TICKS
            sea.lamps[at] = self.clock + tuning.LAMP_RECHARGE_TICKS
            self.emit("lamp", at)
        super().collect(submarine)

    # Currents, and a magnet that goes from edge to edge

    def drift(self, submarines: Sequence[Submarine]) -> None:
        for submarine in submarines if self.clock % tuning.CURRENT_TICKS == 0 else ():
            if way := self.sea.currents.get(submarine.at):
                self.drag(submarine, way, self.drag_path(submarine.at, way, 1))
        super().drift(submarines)

    def pull(self, submarines: Sequence[Submarine]) -> None:
        super().pull(submarines)
        self._pulls += 1
        place = self.board.magnets[self._pulls // tuning.PULLS_A_PLACE % len(self.board.magnets)]
        if place != self.magnet:
            self.emit("magnet_moved", self.magnet)
            self.magnet = place
            self.pulls_at += tuning.PULL_TICKS

    # Anglerfish, steam and the giant's arms

    def set_difficulty(self, difficulty: tuning.Difficulty) -> None:
        super().set_difficulty(difficulty)
        for walker in self.sea.walkers:
            if difficulty.anglerfish_ticks and walker.kind == "anglerfish":
                walker.set_pace(difficulty.anglerfish_ticks, self.clock)
                self.new_hazards.append(walker.cell)
        if difficulty.new_arm_ticks:
            way = ARM_WAYS[sum(each.kind == "arm" for each in self.sea.strikes) % len(ARM_WAYS)]
            self.sea.strikes.append(Arm(way, difficulty.new_arm_ticks, self.clock + tuning.WARNING_TICKS))

    def move_creatures(self) -> dict[Creature, Cells]:
        moved = super().move_creatures()
        for strike in self.sea.strikes:
            if self.clock == strike.warns_at:
                if isinstance(strike, Arm):
                    strike.aim(self.random.choice([each.at for each in self.seats if each.lives]), self.size)
                    self.emit("arm_warning", strike.line[0])
                else:
                    self.warn("steam_warning", strike.line)
            if strike.advance(self.clock):
                moved[strike] = ()
                if isinstance(strike, Arm):
                    self._slam(strike)
        return moved

    # The contest: the giant holds all the coins, and drops some when its arm strikes a bomb

    def place_coin(self, taken: bool = False) -> None:
        if self.plan.contest:
            self.coin, self.coin_moves_at = self.board.giant[0], 2**31
        else:
            super().place_coin(taken)

    def _slam(self, arm: Arm) -> None:
        self.emit("slam")
        if self.plan.contest:
            for bomb in [cell for cell in self.sea.bombs if cell in arm.line]:
                self.sea.bombs.remove(bomb)
                self.emit("giant_hurt", bomb, tuning.BLAST_COINS)
                self.set_coins(self.seats[0], self.seats[0].coins + tuning.BLAST_COINS)
            self._lay_bombs()

    def _lay_bombs(self) -> None:
        """In line with no submarine, so that waiting wins nothing, and with room to wait above or below."""
        sea, places = self.sea, self.places()
        for _ in range(len(sea.bombs), tuning.HELPED_CONTEST_BOMBS if self.helped else 1):
            columns, rows = zip(*places, strict=True)
            water = sea.neighbours.keys() - sea.solid()
            in_line = {(x, y) for x, y in water if x in columns or y in rows}
            cramped = {(x, y) for x, y in water if water.isdisjoint({(x, y - 1), (x, y + 1)})}
            sea.add_bomb(in_line | cramped | sea.around(places) | sea.lanes())

    def things(self) -> Iterator[dict[str, Any]]:
        sea, board = self.sea, self.board
        yield from super().things()
        places = {"wall": board.walls, "key": sea.keys, "door": sea.doors, "vent": board.vents}
        yield from (thing(kind, cell) for kind, cells in places.items() for cell in cells)
        yield from (thing("giant_octopus", cell) for cell in board.giant)
        yield from (thing("current", cell, way=way.name.lower()) for cell, way in board.currents)
        yield from (thing("lamp", cell, ready=self.clock >= at) for cell, at in sea.lamps.items())
        yield from (thing(each.kind, each.cell, asleep=True) for each in sea.walkers if not each.cells)
