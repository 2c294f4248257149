"""A maze: its map of letters, and the ways that lead from cell to cell."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from maquinita.kit import Cell, Direction, distances

WALL, FOOD, POWER, HEART, CHOICE, START, WHITE_START, EMPTY = "XYZARPG."
LETTERS = frozenset("XYZARPG.")

# Only a stage has these. It needs no `r`: its white cells choose at every junction.
FOOD_TWICE, ANTIBIOTIC, GIANT_START = "W+M"
CLOTS = "123456789"  # each opens when that many tenths of the food are eaten
VALVES = dict(zip("NU()", Direction, strict=True))
CURRENTS = dict(zip("^V<>", Direction, strict=True))
WHITE_KINDS = {WHITE_START: "cell", "C": "chaser", "B": "ambusher", "D": "guard", GIANT_START: "giant"}
STAGE_LETTERS = LETTERS.union(FOOD_TWICE, ANTIBIOTIC, CLOTS, VALVES, CURRENTS, WHITE_KINDS) - {CHOICE}


class Maze:
    """Rows are in capitals and of one length. A maze never changes: a play keeps what was eaten."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self.size = (len(rows[0]), len(rows))
        self._cells: defaultdict[str, list[Cell]] = defaultdict(list)
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                self._cells[letter].append((x, y))
        self.solid = frozenset(self.find(WALL + HEART + CLOTS))
        self.food = self.find(FOOD + FOOD_TWICE)
        self._exits: dict[Cell, dict[Direction, Cell]] = {}

    def find(self, letters: Iterable[str]) -> list[Cell]:
        """The cells that have the first letter, in reading order, then those that have the next."""
        return [cell for letter in letters for cell in self._cells.get(letter, ())]

    def letter(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def beside(self, cell: Cell, way: Direction) -> Cell:
        """The next cell that way. Past an edge it is the one at the opposite edge: that is a tunnel."""
        return (cell[0] + way.dx) % self.size[0], (cell[1] + way.dy) % self.size[1]

    def exits(self, cell: Cell) -> dict[Direction, Cell]:
        """The open ways out of a cell, and where each leads."""
        if cell not in self._exits:
            sides = {way: self.beside(cell, way) for way in Direction}
            self._exits[cell] = {way: side for way, side in sides.items() if self._is_open(cell, way, side)}
        return self._exits[cell]

    def _is_open(self, cell: Cell, way: Direction, side: Cell) -> bool:
        if side in self.solid or side == cell:
            return False
        # A valve is entered and left in its own direction only.
        return VALVES.get(self.letter(cell), way) is way and VALVES.get(self.letter(side), way) is way

    def onward(self, cell: Cell, heading: Direction | None, choose_anywhere: bool = False) -> list[Direction]:
        """The ways that a white cell may take from a cell that it reaches with this heading."""
        exits = self.exits(cell)
        if heading in exits and not choose_anywhere and self.letter(cell) != CHOICE:
            return [heading]
        return [way for way in exits if way.opposite is not heading] or list(exits)

    def reached_from(self, starts: list[Cell]) -> set[Cell]:
        return set(distances(starts, lambda cell: self.exits(cell).values()))

    def without(self, clots: str) -> "Maze":
        opened = str.maketrans(dict.fromkeys(clots, EMPTY))
        return Maze([row.translate(opened) for row in self.rows])

    @cached_property
    def open_to_bacterium(self) -> set[Cell]:
        return self.reached_from(self.find(START))

    @cached_property
    def corridors(self) -> set[Cell]:
        """Where anyone can go. Other empty cells lie outside a map that is not a rectangle."""
        return self.reached_from(self.find([START, *WHITE_KINDS]))
