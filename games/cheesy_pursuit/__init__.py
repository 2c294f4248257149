"""Cheesy Pursuit: a mouse, a board of cheese, and cats."""

from collections.abc import Sequence
from pathlib import Path

from cheesy_pursuit.tuning import FREEZE_TICKS, HIGHEST_FIRST_LEVEL, Tuning
from maquinita.kit import Level, LevelError, PackagedGame, Play, Text

FIRST_LEVEL = Level(1, data=Tuning(), sizes=dict.fromkeys(("wide", "square"), Tuning().size))
NO_LEVEL = Text(
    "cheesy-pursuit has no level {given}. It starts on any level from 1 to {last}, or plays a "
    "stage's .toml file.",
    "cheesy-pursuit no tiene el nivel {given}. Puede empezar en cualquier nivel del 1 al {last}, o abrir el "
    "archivo .toml de una etapa.",
)
BRIEF_NO_LEVEL = Text("No such level", "Ese nivel no existe")


class CheesyPursuitGame(PackagedGame):
    name = "cheesy-pursuit"
    title = Text("Cheesy Pursuit", "Persecución de queso")
    two_players = together = True
    journey_folder = Path(__file__).parent / "levels" / "journey"
    freezes = FREEZE_TICKS

    def rules(self, seed: int, level: Level) -> Play:
        from cheesy_pursuit.journey import Journey
        from cheesy_pursuit.rules import CheesyPursuit
        from cheesy_pursuit.versus import Race

        if level.mode == "journey":
            return Journey(seed, level)
        return (Race if level.players == 2 else CheesyPursuit)(seed, level, level.data or Tuning())

    def levels(self) -> Sequence[Level]:
        return (FIRST_LEVEL,)

    def level(self, number: int) -> Level:
        if number == 1:
            return FIRST_LEVEL
        if not 1 <= number <= HIGHEST_FIRST_LEVEL:
            raise LevelError(NO_LEVEL.format(given=number, last=HIGHEST_FIRST_LEVEL), BRIEF_NO_LEVEL)
        # A later start is another contest, so it has a score table of its own.
        title = Text("Level {level}", "Nivel {level}").format(level=number)
        return FIRST_LEVEL._replace(number=number, title=title, table=f"from-level-{number}")

    def read_level(self, path: Path, screen: tuple[int, int] | None = None) -> Level:
        raise LevelError(NO_LEVEL.format(given=f"'{path}'", last=HIGHEST_FIRST_LEVEL), BRIEF_NO_LEVEL)


GAME = CheesyPursuitGame()
