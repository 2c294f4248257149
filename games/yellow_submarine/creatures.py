"""Sharks and octopuses. Their times are on the play's clock, which stops in the market."""

from maquinita.kit import Cell
from yellow_submarine.tuning import Patrol


def lane_from(start: Cell, patrol: Patrol) -> tuple[Cell, ...]:
    way = patrol.way
    return tuple((start[0] + way.dx * step, start[1] + way.dy * step) for step in range(patrol.steps + 1))


class Shark:
    """Swims along its lane and back, and rests for a step at each end."""

    kind = "shark"

    def __init__(self, lane: tuple[Cell, ...], cell_ticks: int, born: int) -> None:
        self.lane = lane
        self.cell_ticks = cell_ticks
        self.born = born
        self.round_trip = (*lane, *reversed(lane))  # each end comes twice: that is the rest
        self.cell = lane[0]

    def cell_at(self, clock: int) -> Cell:
        return self.round_trip[(clock - self.born) // self.cell_ticks % len(self.round_trip)]


class Octopus:
    """Steps to a neighbouring cell at a set pace, and leans that way first."""

    kind = "octopus"

    def __init__(self, cell: Cell, step_ticks: int, born: int) -> None:
        self.cell = self.came_from = cell
        self.step_ticks = step_ticks
        self.steps_at = born + step_ticks
        self.leans_to: Cell | None = None
