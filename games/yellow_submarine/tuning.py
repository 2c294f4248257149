"""Every number of the game. A tick is 1/60 s, and cells are (column, row) from the top left."""

from typing import NamedTuple

from maquinita.kit import Cell, Direction

SIZE = (21, 9)
START: Cell = (9, 0)
MARKET: Cell = (1, 0)
MAGNET: Cell = (0, 4)
CHEST: Cell = (6, 8)
ROCKS: tuple[Cell, ...] = (
    *((0, 2), (0, 5), (0, 7)),
    *((20, 1), (20, 3), (20, 4), (20, 7)),
    *((5, 8), (7, 8), (14, 8)),
)

START_LIVES = 3
MOST_LIVES = 9
WINNING_COINS = 15
CHEST_COINS = 3
PRICE_COINS = {"life": 2, "shield": 3}
DAMAGE_LIVES = {"rock": 1, "bomb": 2, "shark": 1}

MOVE_TICKS = 10
FIRST_REPEAT_TICKS = 15  # from the press, so that a slow tap is still one cell
GRACE_TICKS = 120
PULL_TICKS = 60
LEAN_TICKS = 36  # for so long an octopus shows where it will go

HAZARD_CLEARANCE_STEPS = 4  # a new hazard is at least this far from the submarine
NEW_COIN_STEPS = 8  # and the coin that follows a taken one, this far
NEAR_COIN_STEPS = (2, 3)
MOST_FAR_LANDINGS = 7  # on hard, the landing after these is a near one

COIN_POINTS = 100
LIFE_POINTS = 100
SECOND_POINTS = 10  # for each second under par
PAR_SECONDS = 300


class Patrol(NamedTuple):
    way: Direction
    steps: int  # from one end of the lane to the other
    cell_ticks: int


GUARD = Patrol(Direction.RIGHT, 2, 30)
GUARD_START: Cell = (5, 7)


class Difficulty(NamedTuple):
    name: str
    from_coins: int
    coin_ticks: int
    pull_cells: int
    new_bombs: int
    new_sharks: tuple[Patrol, ...] = ()
    new_octopus_ticks: int = 0  # between its steps; 0 adds no octopus


EASY = Difficulty(
    "easy",
    from_coins=0,
    coin_ticks=600,
    pull_cells=0,
    new_bombs=6,
    new_sharks=(Patrol(Direction.DOWN, 2, 24), Patrol(Direction.RIGHT, 4, 24)),
)
MEDIUM = Difficulty(
    "medium",
    from_coins=4,
    coin_ticks=300,
    pull_cells=1,
    new_bombs=3,
    new_sharks=(Patrol(Direction.DOWN, 6, 18), Patrol(Direction.RIGHT, 6, 18)),
    new_octopus_ticks=120,
)
HARD = Difficulty("hard", from_coins=8, coin_ticks=60, pull_cells=2, new_bombs=3, new_octopus_ticks=60)
DIFFICULTIES = (EASY, MEDIUM, HARD)
