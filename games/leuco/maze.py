"""A maze: its map of letters, and the ways that lead from cell to cell."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from maquinita.kit import Cell, Direction, distances

WALL, FOOD, POWER, HEART, CHOICE, START, WHITE_START, EMPTY = "XYZARPG."
LETTERS = frozenset("XYZARPG.")
SOLID = WALL + HEART


class Maze:
    """Rows are in capitals and of one length. A maze never changes: a play keeps what was eaten."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = tuple(rows)
        self.size = (len(rows[0]), len(rows))
        self._cells: dict[str, list[Cell]] = {letter: [] for letter in LETTERS}
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                self._cells[letter].append((x, y))
        self.solid = frozenset(self._cells[WALL] + self._cells[HEART])
        self._exits: dict[Cell, dict[Direction, Cell]] = {}

    def find(self, letter: str) -> list[Cell]:
        """The cells that have this letter, in reading order."""
        return list(self._cells[letter])

    def beside(self, cell: Cell, way: Direction) -> Cell:
        """The next cell that way. Past an edge it is the one at the opposite edge: that is a tunnel."""
        return (cell[0] + way.dx) % self.size[0], (cell[1] + way.dy) % self.size[1]

    def exits(self, cell: Cell) -> dict[Direction, Cell]:
        """The open ways out of a cell, and where each leads."""
        if cell not in self._exits:
            sides = ((way, self.beside(cell, way)) for way in Direction)
            self._exits[cell] = {way: side for way, side in sides if side not in self.solid and side != cell}
        return self._exits[cell]

    def onward(self, cell: Cell, heading: Direction) -> list[Direction]:
        """The ways that a white cell may take from a cell that it reaches with this heading."""
        exits = self.exits(cell)
        if heading in exits and self.rows[cell[1]][cell[0]] != CHOICE:
            return [heading]
        return [way for way in exits if way is not heading.opposite] or [heading.opposite]

    def reached_from(self, starts: Iterable[Cell]) -> set[Cell]:
        reached: set[Cell] = set()
        for start in starts:
            if start not in reached:
                reached.update(distances(start, lambda cell: self.exits(cell).values()))
        return reached

    @cached_property
    def corridors(self) -> set[Cell]:
        """Where anyone can go. Other empty cells are the blank paper around a map that is no rectangle."""
        return self.reached_from(self.find(START) + self.find(WHITE_START))
