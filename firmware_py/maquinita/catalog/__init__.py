"""The games of the kit, as the console knows them. Only the built-in ones are loaded in its own process."""

import importlib.util
import os
import sys
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from maquinita.catalog import checks
from maquinita.errors import Slip, UsageError
from maquinita.kit import Game, Level, Page, Rescue, Sprite, Text, Tip

BUILT_IN = ("yellow_submarine", "leuco", "cheesy_pursuit")  # their packages, in the menu's order
PACKAGE = "maquinita_game"  # a user's game is imported under this name

NO_GAME = Text(
    "There is no game '{wanted}'. The games are: {names}.",
    "No existe el juego '{wanted}'. Los juegos son: {names}.",
)
NO_GAME_LINE = Text(
    "It has no GAME. End it with a line such as: GAME = MyGame()",
    "No tiene GAME. Termínalo con una línea como: GAME = MyGame()",
)
NO_LEVELS = Text("levels() must offer at least one level.", "levels() debe ofrecer al menos un nivel.")


class Entry:
    """A game, and what it gives, checked."""

    def __init__(self, game: Game, key: str | None = None) -> None:
        checks.methods(game, "guide", "levels", "sounds")
        self.game = game
        self.name = key or str(getattr(game, "name", ""))  # its scores and stars are kept under this
        self.title = checks.words(getattr(game, "title", self.name))
        self.author = checks.words(game.author or "")

    @cached_property
    def stages(self) -> list[str]:
        """The table of each stage of its journey."""
        return Game.stage_tables(self.game)

    def cover(self) -> Sprite | None:
        given: Any = self.game.cover  # `cover = STAR` is natural too
        return checks.sprite(given() if callable(given) else given, given)

    def levels(self) -> list[Level]:
        if not (levels := self.game.levels()):
            raise Slip(NO_LEVELS, self.game.levels)
        return [checks.level(level, self.game.levels) for level in levels]

    def level(
        self,
        which: int | os.PathLike[str] | Level,
        mode: str = "classic",
        players: int = 1,
        shape: str = "wide",
        screen: tuple[int, int] | None = None,
    ) -> Level:
        """Raises UsageError, or LevelError, for what the game does not offer."""
        level = Game.choose_level(self.game, which, mode, players, shape, screen)
        return checks.level(level, self.game.read_level)

    def guide(self, level: Level) -> list[Tip]:
        ask = self.game.two_player_guide if level.players > 1 and level.mode == "classic" else self.game.guide
        tips = checks.tips(level.tips or ask(), ask)
        return [*tips[:3], Rescue.TIP] if level.players > 1 and level.mode == "journey" else tips

    def ending_pages(self, with_prize: bool) -> list[Page]:
        game = self.game
        prize = game.prize() if with_prize and callable(game.prize) else None
        return [checks.page(page, game.ending_pages) for page in (*game.ending_pages(), prize) if page]


@cache
def built_in_games() -> list[Game]:
    return [importlib.import_module(package).GAME for package in BUILT_IN]


def plain_name(name: str) -> str:
    return name.strip().lower().replace("_", "-").replace(" ", "-")


def load_game(name: str) -> Game:
    """An installed game, such as "leuco". An unknown name raises ValueError."""
    own = {game.name: game for game in built_in_games()}
    if plain_name(name) in own:
        return own[plain_name(name)]
    from importlib.metadata import entry_points

    points = entry_points(group="maquinita.games")
    for point in points:
        if point.name in (name, plain_name(name)):
            return load_installed(point.name, point.value)
    raise UsageError(NO_GAME.format(wanted=name, names=", ".join([*own, *sorted(points.names)])))


def load_file(name: str, source: Path) -> Game:
    """As a package, and with its folder on the path: `from . import art` and `import art` both work."""
    folder = str(source.parent)
    spec = importlib.util.spec_from_file_location(PACKAGE, source, submodule_search_locations=[folder])
    assert spec
    assert spec.loader
    sys.path.append(folder)
    module = sys.modules[PACKAGE] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    if not hasattr(module, "GAME"):
        raise Slip(NO_GAME_LINE)
    return _as_game(name, module.GAME)


def load_installed(name: str, entry_point: str) -> Game:
    from importlib.metadata import EntryPoint

    return _as_game(name, EntryPoint(name, entry_point, "maquinita.games").load())


def _as_game(name: str, found: object) -> Game:
    if isinstance(found, type) and issubclass(found, Game):
        found = found()
    game = checks.of_kind(Game, found, "GAME")  # type: ignore[type-abstract]
    if not hasattr(game, "name"):
        game.name = name
    if not hasattr(game, "title"):
        game.title = game.name
    return game
