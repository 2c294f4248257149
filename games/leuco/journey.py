"""What a stage adds to the classic game, for one player or for two together."""

import math
from collections.abc import Iterator
from typing import Any, Literal

from leuco import tuning
from leuco.maze import ANTIBIOTIC, CLOTS, CURRENTS, FOOD_TWICE, POWER, VALVES
from leuco.rules import Leuco
from leuco.walker import Bacterium, Walker, WhiteCell
from maquinita.kit import TICKS_PER_SECOND, Cell, Direction, Level, Rescue, steps_between, thing

Phase = Literal["off", "warning", "on"]


def phase_at(tick: int, rest_ticks: int, on_ticks: int) -> Phase:
    """Of something that rests and is on, by turns."""
    wait_ticks = rest_ticks - tick % (rest_ticks + on_ticks)
    return "on" if wait_ticks <= 0 else "warning" if wait_ticks <= tuning.WARNING_TICKS else "off"


class Journey(Leuco):
    def __init__(self, seed: int, level: Level, numbers: tuning.Tuning) -> None:
        super().__init__(seed, level, tuning.with_help(numbers) if level.helped else numbers)
        maze = self.maze
        self.helped = level.helped
        self.currents = {cell: CURRENTS[maze.letter(cell)] for cell in maze.find(CURRENTS)}
        self.antibiotic_cells = frozenset(maze.find(ANTIBIOTIC))
        self.clots = {cell: int(maze.letter(cell)) for cell in maze.find(CLOTS)}  # in the order of opening
        self.giants_gone = 0
        self.music = self.board.tune
        self.rescue = Rescue(self)
        for seat in self.seats[1:]:
            beside = next(reversed(maze.exits(self.player).values()), self.player)
            self.bacteria.append(Bacterium(maze, beside, self.tuning, seat))

    def _return_to_start(self) -> None:
        super()._return_to_start()
        self.clock = 0  # for the pulse and the antibiotic, so that both are off as each life begins
        self.pulse: Phase = "off"
        self.antibiotic: Phase = "off"
        for white in self.white_cells:
            if self.is_dormant(white):
                white.sleep_ticks = tuning.WARNING_TICKS + 1

    def advance(self) -> None:
        if not self.waiting:
            self._advance_clock()
            if self.helped and self.clock % tuning.HELPED_POWER_EVERY_TICKS == 1:
                for bacterium in self.bacteria:
                    if bacterium.seat.lives and not bacterium.powered:
                        self._give_power(bacterium)
        super().advance()
        if len(self.seats) > 1:
            for seat in self.rescue.advance():
                self.bacteria[seat.number].grace_ticks = tuning.TOGETHER_GRACE_TICKS

    def _after_catch(self, bacterium: Bacterium, catcher: int) -> None:
        """Together, play goes on. The one who was caught starts again, or with no lives waits for help."""
        if len(self.seats) == 1:
            super()._after_catch(bacterium, catcher)
            return
        self.emit("bitten", bacterium.cell, catcher)
        if bacterium.seat.lives:
            bacterium.go_home()
            bacterium.grace_ticks = tuning.TOGETHER_GRACE_TICKS
        else:
            bacterium.stand_at(bacterium.cell)

    # The pulse and the antibiotic

    def _advance_clock(self) -> None:
        self.clock += 1
        if self.currents:
            pulse = phase_at(self.clock, self.tuning.pulse_rest_ticks, self.tuning.pulse_ticks)
            if pulse not in (self.pulse, "off"):
                self.emit("pulse" if pulse == "on" else "pulse_warning")
            self.pulse = pulse
        if self.antibiotic_cells:
            antibiotic = self.antibiotic_at(self.clock)
            if antibiotic not in (self.antibiotic, "off"):
                self.emit("fizz" if antibiotic == "on" else "fizz_warning")
            self.antibiotic = antibiotic

    def antibiotic_at(self, clock: int) -> Phase:
        return phase_at(clock, self.tuning.antibiotic_rest_ticks, self.tuning.antibiotic_ticks)

    def _move_bacterium(self, bacterium: Bacterium) -> None:
        carried = self.currents and self._carry(bacterium)
        super()._move_bacterium(bacterium)
        if carried and bacterium.progress:
            super()._move_bacterium(bacterium)

    def _move_white_cell(self, white: WhiteCell) -> None:
        carried = self.currents and self._carry(white)
        super()._move_white_cell(white)
        if carried and white.progress:
            super()._move_white_cell(white)

    def _carry(self, walker: Walker) -> bool:
        """In a pulse nobody swims against a current. True if it goes with one, which is twice as fast."""
        flow = self.currents.get(walker.cell) if self.pulse == "on" else None
        walker.blocked_way = flow and flow.opposite
        if flow is None:
            return False
        exits = self.maze.exits(walker.origin)
        if walker.progress:
            if walker.heading is flow.opposite:
                walker.reverse()
        elif flow in exits and (walker.heading is flow.opposite or walker.heading not in exits):
            walker.heading = flow
        return walker.heading is flow

    def _check_meetings(self, bacterium: Bacterium) -> None:
        fizzing = self.antibiotic == "on" and bacterium.seat.at in self.antibiotic_cells
        if fizzing and not bacterium.grace_ticks:
            if not bacterium.powered:
                self._lose_life(bacterium, "antibiotic")
                return
            bacterium.use_power()
            self.emit("resist", bacterium.cell)
        super()._check_meetings(bacterium)

    # Clots, and food that is served twice

    def food_before(self, tenths: int) -> int:
        """How much more must be eaten for the clots with this number to open."""
        return math.ceil(tenths * self.total_food / 10) - self.eaten

    def _eat(self, bacterium: Bacterium) -> None:
        super()._eat(bacterium)
        while self.clots and self.food_before(tenths := min(self.clots.values())) <= 0:
            self._open_clots(tenths)
        if self.clots and self.food_before(min(self.clots.values())) == tuning.CRACKING_FOOD:
            self.emit("crack")
        if not self.food and self.eaten < self.total_food:
            self._serve_again(bacterium)

    def _serve_again(self, bacterium: Bacterium) -> None:
        self.food.update(self.maze.find(FOOD_TWICE))
        self.powers.update(self.maze.find(POWER))
        self.emit("second_helping", bacterium.cell)

    def _open_clots(self, tenths: int) -> None:
        for cell in self.maze.find(str(tenths)):
            del self.clots[cell]
            self.emit("open", cell)
        self.maze = self.maze.without(str(tenths))
        for walker in (*self.bacteria, *self.white_cells):
            walker.maze = self.maze

    # White cells with characters

    def is_dormant(self, white: WhiteCell) -> bool:
        return 100 * self.eaten < white.character.wakes_at_percent * self.total_food

    def _sleep(self, white: WhiteCell) -> None:
        if not self.is_dormant(white):
            super()._sleep(white)

    def _choose_way(self, white: WhiteCell) -> Direction:
        """One with an aim takes the way that ends nearest to it in a straight line, whatever the walls."""
        aim, ways = self.aim_of(white), self.maze.onward(white.origin, white.heading, choose_anywhere=True)
        if aim:
            exits = self.maze.exits(white.origin)
            if white.start not in self.maze.open_to_bacterium:
                ways = list(exits)  # shut in, it may turn back, and so shows what it is after
            distances = {way: (exits[way][0] - aim[0]) ** 2 + (exits[way][1] - aim[1]) ** 2 for way in ways}
            best = (max if self._flees(white) else min)(distances.values())
            ways = [way for way in ways if distances[way] == best]
        return self.random.choice(ways)

    def _flees(self, white: WhiteCell) -> bool:
        return False

    def prey_of(self, white: WhiteCell) -> Bacterium:
        """The nearer of those that are in play."""
        if len(self.bacteria) == 1:
            return self.bacterium
        return min(
            self.bacteria, key=lambda each: (not each.seat.lives, steps_between(each.cell, white.cell))
        )

    def aim_of(self, white: WhiteCell) -> Cell | None:
        if white.kind == "cell":
            return None
        prey = self.prey_of(white)
        if white.kind == "ambusher" and (way := prey.heading):
            (x, y), reach, (columns, rows) = prey.cell, tuning.AMBUSH_CELLS, self.size
            return min(max(1, x + way.dx * reach), columns - 2), min(max(1, y + way.dy * reach), rows - 2)
        if white.kind == "guard" and not self.is_guarded(white, prey.cell):
            return white.start
        return prey.cell

    def is_guarded(self, guard: WhiteCell, cell: Cell) -> bool:
        return max(abs(cell[0] - guard.start[0]), abs(cell[1] - guard.start[1])) <= tuning.GUARDED_CELLS

    def _kill(self, white: WhiteCell, bacterium: Bacterium) -> None:
        super()._kill(white, bacterium)
        if white.deaths == white.character.lives:
            self.white_cells = [other for other in self.white_cells if other is not white]
            self.giants_gone += 1

    # The stars

    def feats(self) -> list[bool]:
        """Which of the stage's were done. Together, the lives that both lose are counted."""
        done = {"lives": self.total_lives - self.lives_lost, "pops": self.kills, "giants": self.giants_gone}
        return [
            self.status == "won"
            and not self.helped
            and (self.played_ticks < number * TICKS_PER_SECOND if kind == "seconds" else done[kind] >= number)
            for kind, number in self.board.feats.items()
        ]

    def things(self) -> Iterator[dict[str, Any]]:
        yield from super().things()
        for cell, tenths in self.clots.items():
            yield thing("clot", cell, food_before=self.food_before(tenths))
        for cell in self.maze.find(VALVES):
            yield thing("valve", cell, way=VALVES[self.maze.letter(cell)].name.lower())
        for cell, way in self.currents.items():
            yield thing("current", cell, way=way.name.lower(), phase=self.pulse)
        for cell in sorted(self.antibiotic_cells):
            yield thing("antibiotic", cell, phase=self.antibiotic)


class Contest(Journey):
    """Only the giant's last pop wins. Power must be earned by eating, and the food never runs out."""

    def __init__(self, seed: int, level: Level, numbers: tuning.Tuning) -> None:
        super().__init__(seed, level, numbers)
        self.powers.clear()

    @property
    def pops_left(self) -> int:
        giants = [white for white in self.white_cells if white.kind == "giant"]
        return sum(giant.character.lives - giant.deaths for giant in giants)

    def _is_won(self) -> bool:
        return not self.pops_left

    def _is_nearly_over(self) -> bool:
        return self.pops_left <= 1

    def _eat(self, bacterium: Bacterium) -> None:
        super()._eat(bacterium)
        if not self.food:
            self._serve_again(bacterium)
        if self.eaten % self.tuning.food_for_power == 0:
            free = [at for at in self.maze.find(POWER) if at in self.maze.open_to_bacterium - self.powers]
            if place := min(free, key=lambda at: steps_between(at, bacterium.cell), default=None):
                self.powers.add(place)
                self.emit("power_earned", place)

    def _serve_again(self, bacterium: Bacterium) -> None:
        self.food.update(set(self.maze.food) - {bacterium.cell})
        self.emit("regrow", bacterium.cell)

    def _award(self, bacterium: Bacterium, points: int) -> int:
        """Nothing scores once the food has grown back, so it never pays to put off the end."""
        return super()._award(bacterium, points if self.eaten <= self.total_food else 0)

    def _flees(self, white: WhiteCell) -> bool:
        return white.kind == "giant" and self.prey_of(white).powered and not self.helped

    def _kill(self, white: WhiteCell, bacterium: Bacterium) -> None:
        super()._kill(white, bacterium)
        if white.kind == "giant":
            white.ticks_a_cell -= tuning.ANGER_TICKS_A_CELL
            self.emit("roar", bacterium.cell)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"pops_left": self.pops_left}
