"""Which level is meant, which board it is played on, and which score table that has."""

import os
import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from maquinita.catalog import Entry
from maquinita.errors import UsageError
from maquinita.kit import Level, LevelError, Text
from maquinita.kit.drawing import Layout
from maquinita.kit.levels import SHAPES
from maquinita.shell.context import Context

WIDE, SQUARE = SHAPES
NUMBERED = Text("{number}. {title}", "{number}. {title}")
OF_LEVEL = Text("{game}: {level}", "{game}: {level}")
WITH_SIZE = Text("{title} {size[0]}×{size[1]}", "{title} {size[0]}×{size[1]}")
OR_A_NUMBER = Text(
    "{error} The levels of {game} are {numbers}, or the path of a file.",
    "{error} Los niveles de {game} son {numbers}, o la ruta de un archivo.",
)


class Choices(NamedTuple):
    """Those of a command line."""

    level: str | None = None  # a number or a path
    mode: str = "classic"
    players: int = 1
    shape: str | None = None
    seed: int | None = None

    @property
    def file(self) -> Path | None:
        if self.level is None or re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", self.level):
            return None
        return Path(os.path.expanduser(self.level))


def chosen_level(entry: Entry, choices: Choices, screen: tuple[int, int]) -> Level:
    """Raises UsageError for what the game does not offer."""
    which: int | Path | Level
    if choices.level is None:
        which = entry.levels()[0] if choices.mode == "classic" else 1
    else:
        which = choices.file or int(choices.level)
    try:
        return entry.level(which, choices.mode, choices.players, choices.shape or WIDE, screen)
    except LevelError as error:
        if not isinstance(which, Path) or entry.game.level_folder is None or os.path.lexists(which):
            raise
        numbers = ", ".join(str(level.number) for level in entry.levels())
        words = OR_A_NUMBER.format(error=error.words, game=entry.game.name, numbers=numbers)
        raise LevelError(words) from error


def level_in_file(context: Context, entry: Entry, path: Path) -> Level:
    """Raises UsageError."""
    return with_own_table(context, entry, entry.level(path, screen=context.canvas.size), path)


def with_own_table(context: Context, entry: Entry, level: Level, path: Path | None) -> Level:
    """Two files may have the same name, and a new version keeps its scores: the works know whose is which."""
    if path is None or (context.parts.in_child and level.mode != "journey"):
        return level
    from maquinita.works import adopt_scores, work_at

    known = (work for work in context.works if work.path == path)
    work = next(known, None) or work_at(path, context.parts.data_folder)
    adopt_scores(work._replace(game=entry.name), context.store)
    return level._replace(table=work.key) if work.key else level


def next_level(entry: Entry, level: Level) -> Level | None:
    for each, following in pairwise(entry.levels()):
        if (each.number, each.table) == (level.number, level.table):
            return following
    return None


def shaped(level: Level, context: Context) -> Level:
    """With the shape that the setting asks for, or else the one that gives the larger cell."""
    setting = context.settings.shape
    if setting not in SHAPES and all(shape in level.sizes for shape in SHAPES):
        setting = max(SHAPES, key=lambda shape: Layout(context.canvas, level.sizes[shape]).cell)
    return level._replace(shape=setting) if setting in level.sizes else level


def table_of(level: Level) -> str:
    """Another board is another contest. Never change these names: they are stored."""
    if level.shape == WIDE or level.sizes.get(level.shape) == level.sizes.get(WIDE):
        return level.table
    return f"{level.table}/{level.shape}".lstrip("/")


def in_each_shape(levels: Iterable[Level]) -> dict[str, Level]:
    """By their tables. Of levels that share one, the first."""
    found: dict[str, Level] = {}
    for level in levels:
        for shape in level.sizes or (WIDE,):
            each = level._replace(shape=shape)
            found.setdefault(table_of(each), each)
    return found


def table_title(game: Text | str, level: Level) -> Text | str:
    title = OF_LEVEL.format(game=game, level=level.title or level.table) if level.table else game
    if level.mode != "classic" and level.title:
        title = level.title
    if table_of(level) != level.table:
        title = WITH_SIZE.format(title=title, size=level.sizes[level.shape])
    return title


def in_brief(error: UsageError) -> Text | str:
    return error.brief if isinstance(error, LevelError) else error.words
