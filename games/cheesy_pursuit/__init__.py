"""Cheesy Pursuit: a mouse, a board of cheese, and cats. Each part is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from cheesy_pursuit import texts
from cheesy_pursuit.tuning import CATCH_FREEZE_TICKS, HIGHEST_FIRST_LEVEL, LEVEL_FREEZE_TICKS
from maquinita.kit import FLAWLESS, Bot, Game, Handicap, Level, LevelError, Sounds, Sprite, Tip

if TYPE_CHECKING:
    from cheesy_pursuit.rules import CheesyPursuit
    from maquinita.kit.drawing import Canvas, View

__all__ = ["GAME"]


class CheesyPursuitGame(Game):
    name = "cheesy-pursuit"
    title = texts.TITLE
    menu_order = 3
    freezes: ClassVar[Mapping[str, int]] = {"caught": CATCH_FREEZE_TICKS, "level": LEVEL_FREEZE_TICKS}

    def level(self, number: int) -> Level:
        if not 1 <= number <= HIGHEST_FIRST_LEVEL:
            raise self._no_such_level(str(number))
        if number == 1:
            return self.levels()[0]
        # A later start is another contest, so it has a score table of its own.
        return Level(number, texts.LEVEL.format(level=number), table=f"from-level-{number}")

    def read_level(self, path: Path, screen: tuple[int, int] | None = None) -> Level:
        raise self._no_such_level(f"'{path}', and reads no files")

    def _no_such_level(self, which: str) -> LevelError:
        message = f"{self.name} has no level {which}. It starts on any level from 1 to {HIGHEST_FIRST_LEVEL}."
        return LevelError(message, texts.NO_SUCH_LEVEL)

    def rules(self, seed: int, level: Level) -> CheesyPursuit:
        from cheesy_pursuit.rules import CheesyPursuit

        return CheesyPursuit(seed, level.number)

    def view(self, canvas: Canvas, play: CheesyPursuit) -> View[CheesyPursuit]:
        from cheesy_pursuit.view import KitchenView

        return KitchenView(canvas, play)

    def bot(self, play: CheesyPursuit, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot:
        from cheesy_pursuit.bot import MouseBot

        return MouseBot(play, seed, handicap)

    def sounds(self) -> Sounds:
        from cheesy_pursuit.sounds import SOUNDS

        return SOUNDS

    def cover(self) -> Sprite:
        from cheesy_pursuit.cover import COVER

        return COVER

    def guide(self) -> Sequence[Tip]:
        from cheesy_pursuit.guide import GUIDE

        return GUIDE


GAME = CheesyPursuitGame()
