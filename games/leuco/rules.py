"""The rules of Leuco: eat all the food in the maze, and keep away from the white cells."""

from collections.abc import Iterator
from typing import Any

from leuco import tuning
from leuco.maze import FOOD, HEART, POWER, START, WALL, WHITE_START, Maze
from leuco.walker import Walker, WhiteCell
from maquinita.kit import TICKS_PER_SECOND, Cell, Direction, Level, Play, steps_between, thing


class Leuco(Play):
    def __init__(self, seed: int, level: Level) -> None:
        maze: Maze = level.data
        self.maze = maze
        self.title = level.title
        self.size = maze.size
        self.walls = maze.find(WALL)
        self.hearts = maze.find(HEART)
        self.food = set(maze.find(FOOD))
        self.powers = set(maze.find(POWER))
        self.food_at_start = len(self.food)
        super().__init__(seed, level.number, lives=len(self.hearts) or tuning.LIVES_WITHOUT_HEARTS)

        self.bacterium = Walker(maze, maze.find(START)[0], tuning.BACTERIUM_TICKS_A_CELL)
        starts = maze.find(WHITE_START)
        self.white_cells = [WhiteCell(maze, at, tuning.WHITE_TICKS_A_CELL[len(starts)]) for at in starts]
        self.powered = False
        self.played_ticks = 0  # waiting for an arrow does not count
        self._take_places()

    def _take_places(self) -> None:
        self.waiting = True
        self.grace_ticks = 0
        self._wish: Direction | None = None  # a turn that was pressed and is not taken yet
        self.bacterium.go_home()
        self.player = self.bacterium.cell
        for order, white in enumerate(self.white_cells):
            white.go_home()
            white.sleep_ticks = order * tuning.RELEASE_GAP_TICKS

    def advance(self) -> None:
        if self.waiting:
            if self.stick.tapped is None:
                return
            self.waiting = False
            self.emit("go", self.player)
        self.played_ticks += 1
        self.grace_ticks = max(0, self.grace_ticks - 1)
        self._steer()
        self._swim()
        self._eat()
        if not self.food:
            self.score += self.bonus
            self.win()
            return
        for white in self.white_cells:
            self._wander(white)
        self._meet()

    def _steer(self) -> None:
        """The newest arrow wins. While it is blocked, one that is held across it will do."""
        self._wish = self.stick.tapped or self._wish
        wanted = self._wish or self.stick.direction
        if wanted is None:
            return
        if self._turn(wanted):
            self._wish = None
            return
        for way in self.stick.directions:
            if way is not wanted.opposite and self._turn(way):
                return

    def _turn(self, way: Direction) -> bool:
        bacterium = self.bacterium
        if bacterium.progress and way is bacterium.heading:
            return True
        if bacterium.progress and way.opposite is bacterium.heading:
            bacterium.reverse()
            return True
        # Only a new press may be late: an arrow that is still held must not undo the turn just made.
        late_ticks = tuning.LATE_TURN_TICKS if way is self._wish else 0
        if bacterium.progress <= late_ticks and way in self.maze.exits(bacterium.origin):
            bacterium.heading = way
            return True
        return False

    def _swim(self) -> None:
        self.bacterium.walk()
        before, self.player = self.player, self.bacterium.cell
        if steps_between(before, self.player) > 1:
            self.emit("tunnel", self.player)

    def _eat(self) -> None:
        if self.player in self.food:
            self.food.remove(self.player)
            self.score += tuning.FOOD_POINTS
            self.emit("food" if len(self.food) % 2 else "more_food", self.player)  # two notes, by turns
        elif self.player in self.powers and not self.powered:
            self.powers.remove(self.player)
            self.powered = True
            self.emit("power", self.player)

    def _wander(self, white: WhiteCell) -> None:
        if white.sleep_ticks:
            white.sleep_ticks -= 1
            if not white.sleep_ticks:
                self.emit("wake", white.cell)
            return
        if white.heading is None:
            white.heading = self.random.choice(list(self.maze.exits(white.origin)))
        if white.walk():
            white.heading = self.random.choice(self.maze.onward(white.origin, white.heading))

    def _meet(self) -> None:
        for index, white in enumerate(self.white_cells):
            if white.sleep_ticks or self.bacterium.distance_to(white) >= tuning.MEETING_CELLS:
                continue
            if self.powered:
                self._kill(white)
            elif not self.grace_ticks:
                self._lose_life(index)
                return

    def _kill(self, white: WhiteCell) -> None:
        self.emit("kill", white.cell, tuning.KILL_POINTS)
        self.score += tuning.KILL_POINTS
        self.powered = False
        self.grace_ticks = tuning.GRACE_TICKS
        white.go_home()
        white.sleep_ticks = tuning.KILLED_SLEEP_TICKS

    def _lose_life(self, catcher: int) -> None:
        self.emit("caught", self.player, catcher)
        self.lives -= 1
        if self.hearts:
            self.walls.append(self.hearts.pop())
        self._take_places()
        if not self.lives:
            self.lose()

    @property
    def bonus(self) -> int:
        """What a win adds: something for each life left, and for each second under par."""
        par_seconds = self.food_at_start * tuning.PAR_SECONDS_A_FOOD
        spare_seconds = max(0, par_seconds - self.played_ticks // TICKS_PER_SECOND)
        return self.lives * tuning.LIFE_BONUS_POINTS + spare_seconds * tuning.SPEED_BONUS_POINTS_A_SECOND

    def things(self) -> Iterator[dict[str, Any]]:
        still: dict[str, list[Cell]] = {
            "wall": self.walls,
            "heart": self.hearts,
            "food": sorted(self.food),
            "power": sorted(self.powers),
        }
        for kind, cells in still.items():
            yield from (thing(kind, cell) for cell in cells)
        for white in self.white_cells:
            yield thing("cell", white.cell, asleep=white.sleep_ticks > 0)

    def snapshot(self) -> dict[str, Any]:
        return super().snapshot() | {"powered": self.powered, "waiting": self.waiting}
