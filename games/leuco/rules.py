"""The classic game: eat all the food in the maze, and keep away from the white cells."""

from collections.abc import Iterator
from typing import Any

from leuco import tuning
from leuco.boards import Board
from leuco.maze import FOOD_TWICE, HEART, POWER, START, WALL, WHITE_KINDS, Maze
from leuco.walker import Bacterium, WhiteCell
from maquinita.kit import TICKS_PER_SECOND, Direction, Level, Seat, Versus, steps_between, thing


class Leuco(Versus):
    seats: list[Seat]

    def __init__(self, seed: int, level: Level, numbers: tuning.Tuning) -> None:
        self.board: Board = level.data[level.shape]
        self.tuning = numbers
        self.title = level.title
        self.maze = maze = Maze(self.board.rows)
        self.size = maze.size
        self.total_food = len(maze.food) + len(maze.find(FOOD_TWICE))
        self.total_lives = self.tuning.lives or len(maze.find(HEART)) or tuning.LIVES_WITHOUT_HEARTS
        super().__init__(seed, level, self.total_lives)
        self.bacterium = Bacterium(maze, maze.find(START)[0], self.tuning, self.seats[0])
        self.bacteria = [self.bacterium]  # two who play a stage together have one each
        self.white_cells = [
            WhiteCell(maze, at, kind, self.tuning.characters[kind])
            for letter, kind in WHITE_KINDS.items()
            for at in maze.find(letter)
        ]
        self.caught_by = ""  # the kind of thing that took the last life lost
        self._fill_maze()

    def _fill_maze(self) -> None:
        self.food = set(self.maze.food)
        self.powers = set(self.maze.find(POWER))
        self.eaten = self.kills = self.lives_lost = 0
        self.played_ticks = 0  # waiting for an arrow does not count
        self._return_to_start()

    def _return_to_start(self) -> None:
        self.waiting = True
        self.bacterium.go_home()
        for order, white in enumerate(self.white_cells):
            white.stand_at(white.start)
            white.sleep_ticks = order * tuning.RELEASE_GAP_TICKS

    def advance(self) -> None:
        if self.waiting:
            if not any(seat.stick.tapped for seat in self.seats):
                return
            self.waiting = False
            self.emit("go", self.bacterium.cell)
        self.played_ticks += 1
        for bacterium in self.bacteria:
            if bacterium.grace_ticks or bacterium.power_ticks:
                self._wear_off(bacterium)
            if bacterium.seat.lives:
                self._move_bacterium(bacterium)
        if self._is_won():
            self.score += self.bonus
            self.win()
            return
        for white in self.white_cells:
            if white.sleep_ticks:
                self._sleep(white)
            else:
                self._move_white_cell(white)
        for bacterium in self.bacteria:
            if bacterium.seat.lives:
                self._check_meetings(bacterium)
        if self.played_ticks % tuning.HEARTBEAT_TICKS == 0:
            self._sound_the_mood()

    def _is_won(self) -> bool:
        return not self.food

    @property
    def bonus(self) -> int:
        """What a win adds: something for each life left, and for each second under par."""
        spare_seconds = self.total_food * tuning.PAR_SECONDS_A_FOOD - self.played_ticks // TICKS_PER_SECOND
        life_points: int = self.lives * tuning.LIFE_BONUS_POINTS
        return life_points + max(0, spare_seconds) * tuning.SPEED_BONUS_POINTS

    # The bacterium

    def _wear_off(self, bacterium: Bacterium) -> None:
        if bacterium.grace_ticks:
            bacterium.grace_ticks -= 1
        if bacterium.power_ticks:  # never in the classic game, where power has no timer
            bacterium.power_ticks -= 1
            if bacterium.power_ticks == tuning.FADING_TICKS:
                self.emit("fading", bacterium.cell)
            elif not bacterium.power_ticks:
                bacterium.powered = False
                self.emit("faded", bacterium.cell)

    def _move_bacterium(self, bacterium: Bacterium) -> None:
        seat = bacterium.seat
        bacterium.steer(seat.stick)
        bacterium.walk()
        before, seat.at = seat.at, bacterium.cell
        if before != seat.at and steps_between(before, seat.at) > 1:
            self.emit("tunnel", seat.at)
        if seat.at in self.food:
            self._eat(bacterium)
        elif seat.at in self.powers and not bacterium.powered:
            self.powers.remove(seat.at)
            self._give_power(bacterium)

    def _give_power(self, bacterium: Bacterium) -> None:
        bacterium.powered, bacterium.power_ticks = True, self.tuning.power_ticks
        self.emit("power", bacterium.cell)

    def _eat(self, bacterium: Bacterium) -> None:
        self.food.remove(bacterium.cell)
        self.eaten += 1
        self._award(bacterium, tuning.FOOD_POINTS)
        self.emit("food" if len(self.food) % 2 else "more_food", bacterium.cell)  # two notes, by turns

    def _award(self, bacterium: Bacterium, points: int) -> int:
        bacterium.seat.score += points
        return points

    # The white cells

    def _sleep(self, white: WhiteCell) -> None:
        white.sleep_ticks -= 1
        if white.sleep_ticks == tuning.WARNING_TICKS:
            self.emit("stir", white.cell)
        elif not white.sleep_ticks:
            self.emit("wake", white.cell)

    def _move_white_cell(self, white: WhiteCell) -> None:
        if white.heading is None:
            white.heading = self._choose_way(white)
        if white.walk():
            white.heading = self._choose_way(white)

    def _choose_way(self, white: WhiteCell) -> Direction:
        return self.random.choice(self.maze.onward(white.origin, white.heading))

    # When they meet

    def _check_meetings(self, bacterium: Bacterium) -> None:
        for index, white in enumerate(self.white_cells):
            if white.sleep_ticks or not white.meets(bacterium):
                continue
            if bacterium.powered:
                self._kill(white, bacterium)
            elif not bacterium.grace_ticks:
                self._lose_life(bacterium, white.kind, index)
                return

    def _kill(self, white: WhiteCell, bacterium: Bacterium) -> None:
        self.emit("kill", white.cell, self._award(bacterium, white.character.points))
        self.kills += 1
        bacterium.use_power()
        white.stand_at(white.start)
        white.deaths += 1
        white.sleep_ticks = white.character.popped_sleep_ticks

    def _lose_life(self, bacterium: Bacterium, kind: str, catcher: int = -1) -> None:
        """`catcher` is a white cell's place in the list, or -1 if it was none of them."""
        self.caught_by = kind
        self.lives_lost += 1
        bacterium.seat.lives -= 1
        self._after_catch(bacterium, catcher)

    def _after_catch(self, bacterium: Bacterium, catcher: int) -> None:
        self.emit("caught", bacterium.cell, catcher)
        self._return_to_start()
        if not bacterium.seat.lives:
            self.lose()

    @property
    def hearts_left(self) -> int:
        """The other hearts of the map have turned into wall blocks."""
        return min(self.bacterium.seat.lives, self.bacteria[-1].seat.lives)

    # What the player hears, and what a program sees

    def _sound_the_mood(self) -> None:
        """A heartbeat tells of a white cell that is near, and the music of the last food or life."""
        if any(
            not (white.sleep_ticks or each.powered)
            and each.seat.lives
            and steps_between(white.origin, each.origin) <= tuning.NEAR_STEPS
            for each in self.bacteria
            for white in self.white_cells
        ):
            self.emit("heartbeat")
        in_danger = self.lives_lost and self.hearts_left <= 1
        self.music = "finish" if self._is_nearly_over() else "danger" if in_danger else self.board.tune

    def _is_nearly_over(self) -> bool:
        return self.total_food - self.eaten <= self.total_food * tuning.LAST_FOOD_SHARE

    def things(self) -> Iterator[dict[str, Any]]:
        hearts, left = self.maze.find(HEART), self.hearts_left
        yield from (thing("wall", cell) for cell in self.maze.find(WALL) + hearts[left:][::-1])
        yield from (thing("heart", cell) for cell in hearts[:left])
        yield from (thing("food", cell) for cell in sorted(self.food))
        yield from (thing("power", cell) for cell in sorted(self.powers))
        for white in self.white_cells:
            yield thing(white.kind, white.cell, asleep=white.sleep_ticks > 0)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"powered": self.bacterium.powered, "waiting": self.waiting}
