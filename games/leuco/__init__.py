"""Leuco: you are a bacterium in the blood, and white cells are after you.

The game was designed by Valeria Eunice Nieto German.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from leuco.tuning import FREEZE_TICKS
from maquinita.kit import Level, PackagedGame, Play

if TYPE_CHECKING:
    from leuco.editor import MazeEditor


class LeucoGame(PackagedGame):
    name = "leuco"
    title = "Leuco"
    two_players = together = True
    journey_folder = Path(__file__).parent / "levels" / "journey"
    level_folder = "mazes"
    freezes = FREEZE_TICKS

    def levels(self) -> Sequence[Level]:
        from leuco.boards import built_in_levels

        return built_in_levels()

    def read_level(self, path: Path, screen: tuple[int, int] | None = None) -> Level:
        from leuco.reader import read_level

        return read_level(path, screen)

    def level_editor(self) -> MazeEditor:
        from leuco.editor import MazeEditor

        return MazeEditor()

    def rules(self, seed: int, level: Level) -> Play:
        from leuco.journey import Contest, Journey
        from leuco.rules import Leuco
        from leuco.versus import Duel

        numbers = level.data[level.shape].tuning
        if level.mode == "journey":
            return (Contest if numbers.food_for_power else Journey)(seed, level, numbers)
        return (Duel if level.players == 2 else Leuco)(seed, level, numbers)


GAME = LeucoGame()
