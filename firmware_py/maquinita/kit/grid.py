"""Cells are (column, row), from 0 at the top left."""

from collections.abc import Callable, Iterable
from enum import Enum

Cell = tuple[int, int]
Point = tuple[float, float]


class Direction(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy

    __hash__ = object.__hash__  # Enum's own is written in Python, and directions are keys in every tick

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]

    @property
    def turn(self) -> int:
        """The degrees, anticlockwise, that make a picture which points right point this way."""
        return 180 if self.dx < 0 else -90 * self.dy

    def of(self, cell: Cell) -> Cell:
        """The neighbour on this side: `Direction.LEFT.of((3, 1))` is (2, 1)."""
        return cell[0] + self.dx, cell[1] + self.dy


_OPPOSITES = {way: back for way in Direction for back in Direction if way.of(back.value) == (0, 0)}


def inside(cell: Cell, size: tuple[int, int]) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def steps_between(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def between(start: Point, end: Point, part: float) -> Point:
    """The place `part` (0 to 1) of the way from start to end."""
    part = 0.0 if part < 0 else 1.0 if part > 1 else part
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def overlap(a: Point, b: Point, a_size: float | Point = 1, b_size: float | Point = 1) -> bool:
    """Whether boxes with these centres overlap. A size is one number, or a width and a height."""
    (ax, ay), (bx, by) = a, b
    a_width, a_height = (a_size, a_size) if isinstance(a_size, int | float) else a_size
    b_width, b_height = (b_size, b_size) if isinstance(b_size, int | float) else b_size
    return 2 * abs(ax - bx) < a_width + b_width and 2 * abs(ay - by) < a_height + b_height


def distances(start: Cell | list[Cell], neighbours: Callable[[Cell], Iterable[Cell]]) -> dict[Cell, int]:
    """The steps to every cell that can be reached, nearest first. A list is several starts."""
    queue = list(start) if isinstance(start, list) else [start]
    found = dict.fromkeys(queue, 0)
    for cell in queue:  # it grows on the way
        for neighbour in neighbours(cell):
            if neighbour not in found:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found
