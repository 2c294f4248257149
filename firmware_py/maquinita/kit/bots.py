"""A bot sees a play and holds buttons, as a person does."""

from collections import deque
from collections.abc import Hashable, Iterable, Set
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from maquinita.kit.buttons import Button

GLANCE_TICKS = 60  # how long an enemy stays overlooked or misjudged

SightT = TypeVar("SightT")
EnemyT = TypeVar("EnemyT", bound=Hashable)


class Handicap(NamedTuple):
    reaction_ticks: int = 0
    overshoot: float = 0.0  # the share of turns that are taken too late
    overlook: float = 0.0  # the share of the time that an enemy goes unseen


FLAWLESS = Handicap()
GOOD_PLAYER = Handicap(reaction_ticks=15, overshoot=0.06, overlook=0.12)
NOVICE = Handicap(reaction_ticks=20, overshoot=0.12, overlook=0.25)


class Bot(Protocol):
    def buttons(self) -> Set[Button]:
        """What to hold in the next tick. A bot never changes its play, nor reads its generator."""


class Reflexes(Generic[SightT]):
    """Applies a handicap to a bot, with a random generator of its own."""

    def __init__(self, handicap: Handicap, seed: int | str = 0) -> None:
        self.handicap = handicap
        self.random = Random(seed)
        # Append what the bot sees in each tick, and act on the first: it is one reaction time old.
        self.sights: deque[SightT] = deque(maxlen=handicap.reaction_ticks + 1)
        self._glances: dict[Hashable, tuple[int, bool]] = {}  # until which tick, and whether it is seen
        self._errors: dict[Hashable, int] = {}

    def overshoots(self) -> bool:
        """Whether this turn is taken too late. Ask once for each turn."""
        return self.random.random() < self.handicap.overshoot

    def noticed(self, enemies: Iterable[EnemyT], tick: int) -> list[EnemyT]:
        """The enemies that are not overlooked just now. Pass all of them: the others are forgotten."""
        earlier, self._glances = self._glances, {}
        errors, self._errors = self._errors, {}
        noticed = []
        for enemy in enemies:
            until, seen = earlier.get(enemy, (tick, False))
            if tick >= until:
                until, seen = tick + GLANCE_TICKS, self.random.random() >= self.handicap.overlook
            elif enemy in errors:
                self._errors[enemy] = errors[enemy]
            self._glances[enemy] = until, seen
            if seen:
                noticed.append(enemy)
        return noticed

    def timing_error(self, enemy: Hashable) -> int:
        """By how many ticks a noticed enemy is misjudged: up to one reaction time, early or late."""
        if enemy not in self._errors:
            reaction = self.handicap.reaction_ticks
            self._errors[enemy] = self.random.randint(-reaction, reaction)
        return self._errors[enemy]
