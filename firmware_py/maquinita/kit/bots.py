"""A bot sees a play and holds buttons, as a person does."""

from collections.abc import Set
from typing import NamedTuple, Protocol

from maquinita.kit.buttons import Button


class Handicap(NamedTuple):
    reaction_ticks: int = 0
    overshoot: float = 0.0  # the share of turns that are taken too late
    overlook: float = 0.0  # the share of the time that an enemy goes unseen


FLAWLESS = Handicap()
GOOD_PLAYER = Handicap(reaction_ticks=15, overshoot=0.06, overlook=0.12)


class Bot(Protocol):
    def buttons(self) -> Set[Button]:
        """What to hold in the next tick. A bot never changes its play, nor reads its generator."""
