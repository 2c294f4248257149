"""A bot that looks a few jumps ahead. It knows what the screen shows: cheeses, cats and their marks."""

import math
from collections.abc import Iterator, Set
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cheesy_pursuit import tuning
from cheesy_pursuit.cats import Cat
from cheesy_pursuit.rules import CheesyPursuit
from maquinita.kit import ARROWS, FLAWLESS, GOOD_PLAYER, Button, Cell, Direction, Handicap, inside

JUMPS_AHEAD = 4
LOOK_TICKS = 20  # at a new board, before the first arrow
RETHINK_TICKS = 3  # while it stands still
GLANCE_TICKS = 60  # how long a cat stays overlooked or misjudged
FRESH_LEVELS = 10  # then even a flawless bot tires, as a demo of a game with no last level must end

WORTH = {"portion": 10.0, "wheel": 7.0, "rotten": -4.0}
CLEARED_WORTH = 30.0
CAUGHT_WORTH = -1000.0
LATER = 0.8  # what the same thing is worth one jump later

MOVES = {
    cell: [(way, way.of(cell)) for way in Direction if inside(way.of(cell), tuning.SIZE)]
    for cell in tuning.CELLS
}


class Glance(NamedTuple):
    until: int
    seen: bool
    error_ticks: int


@lru_cache(maxsize=16)
def touches(cat: Cat) -> dict[Cell, tuple[int, int]]:
    """The first and last tick at which the cat touches each cell on or beside its lane."""
    found = {}
    for cell in tuning.CELLS:
        first, last = -math.inf, math.inf
        for start, step, target in zip(cat.lane[0], cat.way, cell, strict=True):
            if step:
                nearest = (target - start) * step
                first, last = (
                    max(first, nearest - tuning.TOUCH_CELLS),
                    min(last, nearest + tuning.TOUCH_CELLS),
                )
            elif start != target:
                last = -math.inf
        if first < last:
            found[cell] = (
                cat.enters + math.floor((first + 1) / cat.pace),
                cat.enters + math.ceil((last + 1) / cat.pace),
            )
    return found


class MouseBot:
    def __init__(self, play: CheesyPursuit, seed: int = 0, handicap: Handicap = FLAWLESS) -> None:
        self._play = play
        self._random = Random(f"mouse {seed}")
        self._handicap = handicap
        self._tires_on = play.level + FRESH_LEVELS
        self._answered = -1  # the rules may stand still, and be asked about again
        self._held: Set[Button] = frozenset()
        self._was_waiting = False
        self._next_thought = 0
        self._last_way: Direction | None = None
        self._glances: dict[Cat, Glance] = {}

    def buttons(self) -> Set[Button]:
        if self._play.tick != self._answered:
            self._answered = self._play.tick
            way = self._think() if self._play.status == "playing" else None
            self._held = frozenset() if way is None else {ARROWS[way]}
        return self._held

    def _think(self) -> Direction | None:
        play = self._play
        if play.level >= self._tires_on and self._handicap == FLAWLESS:
            self._handicap = GOOD_PLAYER
        reaction = self._handicap.reaction_ticks
        if play.waiting and not self._was_waiting:
            self._next_thought, self._last_way = play.tick + LOOK_TICKS + reaction, None
        self._was_waiting = play.waiting
        if play.tick < self._next_thought:
            return None
        # A player sees where one jump has led before making the next.
        beat = max(tuning.JUMP_TICKS, reaction)
        way = self._best_way(beat)
        if way and self._last_way not in (None, way) and self._random.random() < self._handicap.overshoot:
            way = self._last_way
        self._last_way = way
        self._next_thought = play.tick + (beat if way else max(RETHINK_TICKS, reaction))
        return way

    def _seen_cats(self) -> Iterator[tuple[Cat, int]]:
        """Each cat that has been noticed, and by how many ticks its timing is misjudged."""
        tick, reaction = self._play.tick, self._handicap.reaction_ticks
        earlier, self._glances = self._glances, {}
        for cat in self._play.cats:
            if cat.is_announced(tick - reaction):
                glance = earlier.get(cat)
                if glance is None or tick >= glance.until:
                    seen = self._random.random() >= self._handicap.overlook
                    # A player acts on a picture that is a reaction old, and only guesses the rest.
                    glance = Glance(tick + GLANCE_TICKS, seen, self._random.randint(-reaction, reaction))
                self._glances[cat] = glance
                if glance.seen:
                    yield cat, glance.error_ticks

    def _unsafe_cells(self, beat: int) -> list[set[Cell]]:
        """For each of the next jumps, where the mouse would not last until the one after."""
        unsafe: list[set[Cell]] = [set() for _ in range(JUMPS_AHEAD)]
        for cat, error_ticks in self._seen_cats():
            now = self._play.tick + 1 + error_ticks
            for cell, (first, last) in touches(cat).items():
                for jump in range(max(0, (first - now) // beat), min(JUMPS_AHEAD, (last - now) // beat + 1)):
                    unsafe[jump].add(cell)
        return unsafe

    def _best_way(self, beat: int) -> Direction | None:
        unsafe = self._unsafe_cells(beat)
        cheeses = dict(self._play.cheeses)
        portions = [cell for cell, cheese in cheeses.items() if cheese == "portion"]
        remoteness = {
            (x, y): min([abs(x - column) + abs(y - row) for column, row in portions]) for x, y in tuning.CELLS
        }

        def worth(cell: Cell, jump: int, portions_left: int) -> float:
            if cell in unsafe[jump]:
                return CAUGHT_WORTH
            cheese = cheeses.pop(cell, None)
            portions_left -= cheese == "portion"
            if not portions_left:
                later = CLEARED_WORTH
            elif jump == JUMPS_AHEAD - 1:
                later = 0
            else:
                later = worth(cell, jump + 1, portions_left)
                for _, target in MOVES[cell]:
                    later = max(later, worth(target, jump + 1, portions_left))
            if cheese is None:
                return LATER * later - remoteness[cell]
            cheeses[cell] = cheese
            return LATER * later + WORTH[cheese]

        here = self._play.player
        choices: list[tuple[Direction | None, Cell]] = [(None, here), *MOVES[here]]
        return max(choices, key=lambda choice: worth(choice[1], 0, len(portions)))[0]
