"""Leuco: you are a bacterium in the blood, and white cells are after you.

The game was designed by Valeria Eunice Nieto German.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from leuco.tuning import CATCH_FREEZE_TICKS, KILL_FREEZE_TICKS
from maquinita.kit import FLAWLESS, Bot, Game, Handicap, Level, Sounds, Sprite, Tip

if TYPE_CHECKING:
    from leuco.rules import Leuco
    from maquinita.kit.drawing import Canvas, View

__all__ = ["GAME"]


class LeucoGame(Game):
    name = "leuco"
    title = "Leuco"
    menu_order = 2
    level_folder = "mazes"
    freezes: ClassVar[Mapping[str, int]] = {"caught": CATCH_FREEZE_TICKS, "kill": KILL_FREEZE_TICKS}

    def levels(self) -> Sequence[Level]:
        from leuco.levels import built_in_levels

        return built_in_levels()

    def read_level(self, path: Path, screen: tuple[int, int] | None = None) -> Level:
        from leuco.levels import own_level

        return own_level(path, screen)

    def rules(self, seed: int, level: Level) -> Leuco:
        from leuco.rules import Leuco

        return Leuco(seed, level)

    def view(self, canvas: Canvas, play: Leuco) -> View[Leuco]:
        from leuco.view import LeucoView

        return LeucoView(canvas, play)

    def bot(self, play: Leuco, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot:
        from leuco.bot import LeucoBot

        return LeucoBot(play, seed, handicap)

    def sounds(self) -> Sounds:
        from leuco.sounds import SOUNDS

        return SOUNDS

    def cover(self) -> Sprite:
        from leuco.cover import COVER

        return COVER

    def guide(self) -> Sequence[Tip]:
        from leuco.guide import GUIDE

        return GUIDE


GAME = LeucoGame()
