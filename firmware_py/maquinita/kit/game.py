"""What the console asks of a game."""

from __future__ import annotations

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import wraps
from pathlib import Path
from types import FunctionType
from typing import TYPE_CHECKING, Any, ClassVar, get_args

from maquinita.errors import Slip, UsageError
from maquinita.kit.bots import FLAWLESS, Bot, Handicap
from maquinita.kit.levels import CLASSIC, JOURNEY, SHAPES, Ending, Level, LevelError, Mode, StageFile
from maquinita.kit.play import Play, Status
from maquinita.kit.sounds import Sounds
from maquinita.words import Text

if TYPE_CHECKING:
    from maquinita.kit.art import Page, Sprite, Tip
    from maquinita.kit.drawing import Canvas, View

LevelChoice = int | str | os.PathLike[str] | Level
TAKES_ANY_ARGUMENTS = 0x04  # inspect.CO_VARARGS, without the time that importing inspect takes

NO_LEVEL = Text(
    "{game} has no level {given}. Its levels are: {valid}.",
    "{game} no tiene el nivel {given}. Sus niveles son: {valid}.",
)
NO_FILES = Text(
    "{game} has no level '{given}', and reads no files. Its levels are: {valid}.",
    "{game} no tiene el nivel '{given}', y no lee archivos. Sus niveles son: {valid}.",
)
NO_STAGE = Text(
    "{game} has no stage {given}. Its stages are: {valid}.",
    "{game} no tiene la etapa {given}. Sus etapas son: {valid}.",
)
NO_MODE = Text(
    "{game} has no mode {given!r}. Its modes are: {valid}.",
    "{game} no tiene el modo {given!r}. Sus modos son: {valid}.",
)
NO_PLAYERS = Text(
    "{game} is not for {given!r} players in this mode. The number of players can be: {valid}.",
    "{game} no es para {given!r} jugadores en este modo. El número de jugadores puede ser: {valid}.",
)
NO_SHAPE = Text(
    "{game} has no board of the shape {given!r}. Its shapes are: {valid}.",
    "{game} no tiene un tablero con la forma {given!r}. Sus formas son: {valid}.",
)
NO_PLAY = Text(
    "rules() must return a Play. End it with a line such as: return Rules(seed, level)",
    "rules() debe devolver un Play. Termínalo con una línea como: return Rules(seed, level)",
)
OWN_STATUS = Text(
    "self.status tells the console that the game has ended. Give yours another name.",
    "self.status le dice a la consola que la partida terminó. Ponle otro nombre al tuyo.",
)


class Game(ABC):
    """Parts are methods, so that each is made only when it is needed: the menu starts sooner."""

    name: str  # as on the command line
    title: Text | str
    author = ""
    two_players = False  # its rules are a Versus, which two can play in the classic mode
    together = False  # its rules are a Versus, and two can play its journey with one goal
    holds_b = False  # holding B is part of the game, and does not pause it
    journey_folder: Path | None = None  # its stages, as .toml files in the order of their names
    level_folder: str | None = None  # where in the data folder users put their own levels
    # Ticks for which the rules stand still after an event of this kind, while the view goes on.
    freezes: ClassVar[Mapping[str, int]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in ("bot", "second_bot"):
            if isinstance(method := vars(cls).get(name), FunctionType):
                setattr(cls, name, _with_optional_arguments(method))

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
        _check(self, number, [level.number for level in levels], NO_LEVEL, LevelError)
        return next(level for level in levels if level.number == number)

    def read_level(self, path: Path, screen: tuple[int, int] | None = None) -> Level:
        """A user's level file, checked against a screen of that size. Raises LevelError."""
        valid = ", ".join(str(level.number) for level in self.levels())
        raise LevelError(NO_FILES.format(game=self.name, given=path, valid=valid))

    def read_stage(self, stage: StageFile) -> Level:
        """For a game with a `journey_folder`: the level that one of its files describes."""
        raise NotImplementedError("a game with a journey_folder needs read_stage(self, stage)")

    def describe_ending(self, play: Any) -> Ending:
        return Ending()

    def two_player_guide(self) -> Sequence[Tip]:
        return self.guide()

    def second_bot(self, play: Any, seed: int = 0, handicap: Handicap = FLAWLESS) -> Bot | None:
        """The bot for the second seat."""
        return None

    def ending_pages(self) -> Sequence[Page]:
        """Two to four pages that follow the journey's last stage. The last has the credits."""
        return ()

    def prize(self) -> Page | None:
        """What all the stars of the journey earn."""
        return None

    # The rest is the console's. It is called as `Game.modes(game)`, so a game may use these names for itself.

    def modes(self) -> Sequence[Mode]:
        return (CLASSIC, JOURNEY) if self.journey_folder else (CLASSIC,)

    def start(
        self,
        seed: int = 0,
        level: LevelChoice = 1,
        mode: str = "classic",
        players: int = 1,
        shape: str = "wide",
    ) -> Play:
        """A new play, of a level given by its number or its file, or of one from `choose_level`."""
        play = self.rules(seed, Game.choose_level(self, level, mode, players, shape))
        if not isinstance(play, Play):
            raise Slip(NO_PLAY, self.rules)
        if play.status not in get_args(Status):
            raise Slip(OWN_STATUS, type(play))
        return play

    def choose_level(
        self,
        level: LevelChoice = 1,
        mode: str = "classic",
        players: int = 1,
        shape: str = "wide",
        screen: tuple[int, int] | None = None,
    ) -> Level:
        """The level with its mode, players and shape filled in. Raises UsageError for what the game lacks."""
        _check(self, mode, [each.name for each in Game.modes(self)], NO_MODE)
        if isinstance(level, Level):  # one that was chosen before keeps its choices
            mode = level.mode if mode == CLASSIC.name else mode
            players = level.players if players == 1 else players
            shape = level.shape if shape == SHAPES[0] else shape
        elif mode == JOURNEY.name or (self.journey_folder and str(level).lower().endswith(".toml")):
            level, mode = _stage(self, level), JOURNEY.name
        else:
            level = self.level(level) if isinstance(level, int) else self.read_level(Path(level), screen)
        for_two = self.two_players if mode == CLASSIC.name else self.together is True
        _check(self, players, [1, 2] if for_two else [1], NO_PLAYERS)
        if shape not in (SHAPES[0], *level.sizes):  # a user's maze has one board for every shape
            _check(self, shape, self.levels()[0].sizes or SHAPES[:1], NO_SHAPE)
            shape = SHAPES[0]
        return level._replace(mode=mode, players=players, shape=shape)

    def stage_files(self) -> list[Path]:
        return sorted(Path(self.journey_folder).glob("[!.]*.toml")) if self.journey_folder else []

    def stage_tables(self) -> list[str]:
        """What each stage's scores and stars are kept under. It stays the same when a file is renumbered."""
        tables: list[str] = []
        for path in Game.stage_files(self):
            stem = path.stem.lower()
            table = "journey:" + (re.sub(r"^\d+[-_. ]*", "", stem) or stem)
            tables.append(f"journey:{path.name}" if table in tables else table)
        return tables


def _with_optional_arguments(make_bot: FunctionType) -> Callable[..., Any]:
    """Both the game and whoever asks it for a bot may leave out `seed` and `handicap`."""
    code = make_bot.__code__
    has_defaults = code.co_argcount >= 4 and len(make_bot.__defaults__ or ()) >= 2
    if has_defaults or code.co_flags & TAKES_ANY_ARGUMENTS:
        return make_bot

    @wraps(make_bot)
    def bot(self: Game, play: Any, seed: int = 0, handicap: Handicap = FLAWLESS) -> Any:
        return make_bot(*(self, play, seed, handicap)[: code.co_argcount])

    return bot


def _stage(game: Game, which: int | str | os.PathLike[str]) -> Level:
    files = Game.stage_files(game)
    if isinstance(which, int):
        _check(game, which, range(1, len(files) + 1), NO_STAGE, LevelError)
        path, number, table = files[which - 1], which, Game.stage_tables(game)[which - 1]
    else:
        path, number, table = Path(which), 0, f"stage:{Path(which).stem.lower()}"
    stage = StageFile.open(path)
    level = game.read_stage(stage)
    stage.refuse_unread_keys()
    return level._replace(number=number, table=table, mode=JOURNEY.name)


def _check(
    game: Game, given: object, valid: Collection[object], words: Text, error: type[UsageError] = UsageError
) -> None:
    if given not in list(valid):
        name = getattr(game, "name", type(game).__name__)
        raise error(words.format(game=name, given=given, valid=", ".join(map(str, valid))))
