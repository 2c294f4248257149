"""A board: its size, what is fixed to it, and where each jump leads."""

from collections.abc import Iterable, Mapping
from typing import Literal

from maquinita.kit import Cell, Direction, distances

Cheese = Literal["portion", "wheel", "rotten"]
Path = tuple[Cell, ...]  # the cells that one jump visits: several if the mouse slides or goes through a hole

SOLID = ("block", "napping_cat")
BELTS = {f"belt_{way.name.lower()}": way for way in Direction}


class Board:
    def __init__(self, size: tuple[int, int], fixtures: Mapping[Cell, str] | None = None) -> None:
        self.size = size
        self.centre = (size[0] // 2, size[1] // 2)
        self.fixtures = fixtures or {}  # the journey's: SOLID, BELTS, "ice", "hole" and "trap"
        self.cells = [(column, row) for row in range(size[1]) for column in range(size[0])]
        self.holes = self.cells_of("hole")
        self._floor = {cell for cell in self.cells if self.fixtures.get(cell) not in SOLID}
        self.jumps: dict[Cell, dict[Direction, Path]] = {
            cell: {way: path for way in Direction if (path := self._path(cell, way))}
            for cell in self.cells
            if cell in self._floor
        }
        self._jumps_into: dict[Cell, list[Cell]] = {cell: [] for cell in self.cells}
        for cell, paths in self.jumps.items():
            for path in paths.values():
                self._jumps_into[path[-1]].append(cell)

    def cells_of(self, fixture: str) -> list[Cell]:
        return [cell for cell, kind in self.fixtures.items() if kind == fixture]

    def jumps_to(self, goals: Iterable[Cell]) -> dict[Cell, int]:
        """From each cell that has a way there, the jumps that it takes to stand on the nearest goal."""
        return distances(list(goals), self._jumps_into.__getitem__)

    def _path(self, cell: Cell, way: Direction) -> Path:
        path: Path = ()
        while (cell := way.of(cell)) in self._floor:
            fixture = self.fixtures.get(cell)
            if fixture is None or fixture == "trap":
                return (*path, cell)
            if fixture == "hole":
                return (*path, cell, self.holes[1 - self.holes.index(cell)])
            if belt := BELTS.get(fixture):
                if belt is way.opposite or cell in path:  # a belt that is a ring stops after one round
                    break
                way = belt
            path += (cell,)
        return path
