"""What the console asks of a game."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from maquinita.errors import UsageError
from maquinita.kit.bots import FLAWLESS, Bot, Handicap
from maquinita.kit.play import Play
from maquinita.kit.sounds import Sounds
from maquinita.kit.words import Text

if TYPE_CHECKING:
    from maquinita.kit.art import Sprite, Tip
    from maquinita.kit.drawing import Canvas, View


class Level(NamedTuple):
    number: int
    title: Text | str = ""
    table: str = ""  # levels that name the same table share a top ten
    data: Any = None  # the game's own: a maze, a speed
    picture: Sprite | None = None  # for the level choice


class LevelError(UsageError):
    """A level that cannot be played. `brief` says why in few words, for the screen."""

    def __init__(self, message: str, brief: Text | None = None) -> None:
        super().__init__(message)
        self.brief: Text | str = brief or message


class Game(ABC):
    """Parts are methods, so that each is imported only when it is needed: the menu starts sooner."""

    name: str  # as on the command line
    title: Text | str
    menu_order = 100
    level_folder: str | None = None  # where in the data folder users put their own levels
    # Ticks for which the rules stand still after an event of this kind, while the view goes on.
    freezes: ClassVar[Mapping[str, int]] = {}

    @abstractmethod
    def rules(self, seed: int, level: Level) -> Play: ...

    @abstractmethod
    def view(self, canvas: Canvas, play: Any) -> View[Any]: ...

    def bot(self, play: Any, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot | None:
        return None

    def sounds(self) -> Sounds:
        return Sounds()

    def cover(self) -> Sprite | None:
        """The picture in the menu, 8 wide by 5 high; 64x40 pixels in one bit."""
        return None

    def guide(self) -> Sequence[Tip]:
        """How to play, in four rows at most."""
        return ()

    def levels(self) -> Sequence[Level]:
        """The levels on offer in the menu."""
        return (Level(1),)

    def level(self, number: int) -> Level:
        levels = self.levels()
        for level in levels:
            if level.number == number:
                return level
        valid = ", ".join(str(level.number) for level in levels)
        raise LevelError(f"{self.name} has no level {number}. Its levels are: {valid}.")

    def read_level(self, path: Path, screen: tuple[int, int] | None = None) -> Level:
        """A user's level file, checked against a screen of that size. Raises LevelError."""
        valid = ", ".join(str(level.number) for level in self.levels())
        raise LevelError(f"{self.name} has no level '{path}', and reads no files. Its levels are: {valid}.")

    def start(self, seed: int = 0, level: int | str | os.PathLike[str] | Level = 1) -> Play:
        """A new play, of a level given by its number or its file."""
        if isinstance(level, int):
            level = self.level(level)
        elif not isinstance(level, Level):
            level = self.read_level(Path(level))
        play = self.rules(seed, level)
        if not isinstance(play, Play):
            raise TypeError(f"rules() must return a Play, not {play!r}")
        return play
