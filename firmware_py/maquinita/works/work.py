"""What a work is, and what its own files say about it."""

import ast
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from maquinita.catalog import built_in_games
from maquinita.errors import UsageError
from maquinita.kit import Game
from maquinita.programs.finding import Program, parse, text_of
from maquinita.words import Text

Kind = Literal["game", "program", "maze", "stage"]

GAME_FILES = ("game.py", "__init__.py")
LONGEST_WORDS = 60
AUTHOR_LINE = re.compile(
    r"(?im)^[ \t#*'\"@_-]*(?:authors?|autor(?:a|es|as)?|alumn[oa]s?|(?:made|written) by|hecho por)"
    r"[ \t*_]*(?::|=(?=\s*['\"])|(?<=by )|(?<=por ))[ \t*'\"]*([^\n'\"*]+(?:'\w[^\n'\"*]*)?)"
)


class Work(NamedTuple):
    kind: Kind
    name: str  # for the command line; no two works share one
    title: Text | str
    author: str = ""
    group: str = ""  # the class that it came with
    path: Path = Path()  # a game's main file, a level's file, or what `find_program` takes
    key: str = ""  # its scores are under this game; or, for a level, in this table of `game`
    game: str = ""  # the built-in game that plays a level
    entry_point: str = ""  # "module:NAME", for a game that a package installed
    fault: Text | str | None = None
    alias: str = ""  # the name that a game gives itself
    old_key: str = ""  # the bare name under which release 1.1 kept its scores
    home: Path | None = None  # the file or folder in the data folder that holds all of it
    has_earlier: bool = False  # an earlier version can be had back


def plain(words: object) -> str:
    """One short line of printable letters."""
    line = " ".join(unicodedata.normalize("NFC", str(words)).split())
    return "".join(filter(str.isprintable, line))[:LONGEST_WORDS].strip()


def author_in(path: Path) -> str:
    """From a line such as "# Autora: Ana" near the top of a file."""
    found = AUTHOR_LINE.search("\n".join(text_of(path).split("\n")[:40]))
    return plain(found[1]) if found else ""


def is_kit_game(source: Path) -> bool:
    text = text_of(source)
    return bool(
        re.search(r"(?m)^(from|import) +(maquinita|\.)", text)
        and re.search(r"(?m)^(GAME\b|from .* import .*\bGAME\b)", text)
    )


def read_game(source: Path) -> Work:
    name = plain(source.parent.name if source.name in GAME_FILES else source.stem)
    work = Work("game", name, name, author_in(source), path=source)
    try:
        said = _game_constants(parse(source))
    except UsageError as error:
        return work._replace(fault=error.words)
    alias, author = said.get("name", ""), said.get("author") or work.author
    return work._replace(title=said.get("title") or alias or name, author=_one(author), alias=_one(alias))


def read_program(program: Program, path: Path) -> Work:
    """`path` is the program's folder, or its main file where it shares that folder with others."""
    name = plain(path.name if path.is_dir() else path.stem)
    author = program.notes.author or author_in(program.main)
    work = Work("program", name, plain(program.title), plain(author), path=path)
    try:
        parse(program.main)
    except UsageError as error:
        return work._replace(fault=error.words)
    return work


def read_level(path: Path) -> Work:
    """A maze or a stage, as its game reads it."""
    is_stage, name = path.suffix.lower() == ".toml", plain(path.stem)
    game = stage_game(path) if is_stage else None
    game = game or next(game for game in built_in_games() if game.level_folder)
    work = Work("stage" if is_stage else "maze", name, name, author_in(path), path=path, game=game.name)
    try:
        level = game.choose_level(path)
    except UsageError as error:
        return work._replace(fault=error.words, key=f"stage:{path.stem.lower()}" if is_stage else "")
    title = Text(*map(plain, level.title)) if isinstance(level.title, Text) else plain(level.title)
    return work._replace(title=title if any(title) else name, key=level.table)


def stage_game(path: Path) -> Game | None:
    """A stage does not name its game. It is the one whose own stages have the most of its keys."""
    keys = _keys_in(path) - {"format", "title"}
    shared = {game.name: len(keys & _stage_keys(game)) for game in built_in_games()}
    likeliest = max(built_in_games(), key=lambda game: shared[game.name])
    return likeliest if shared[likeliest.name] >= 2 else None


@cache
def _stage_keys(game: Game) -> set[str]:
    return {key for path in game.stage_files() for key in _keys_in(path)}


def _keys_in(path: Path) -> set[str]:
    return set(re.findall(r"(?m)^[ \t\[]*(\w+)[ \t]*[=\].]", text_of(path).lower()))


def _game_constants(tree: ast.Module) -> dict[str, Text | str]:
    """The words that a file's Game class assigns, such as its title."""
    above = _constants(tree.body, {})
    said: dict[str, Text | str] = {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and any(ast.unparse(base).endswith("Game") for base in node.bases):
            said |= _constants(node.body, above)
    return said


def _constants(statements: list[ast.stmt], above: dict[str, Text | str]) -> dict[str, Text | str]:
    found: dict[str, Text | str] = {}
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if words := _words(value, above):
                    found[name] = words
    return found


def _words(value: ast.expr | None, above: dict[str, Text | str]) -> Text | str:
    match value:
        case ast.Constant(str() | int() as words):
            return plain(words)
        case ast.Name(name):
            return above.get(name, "")
        case ast.Call(function, arguments, named) if ast.unparse(function).endswith("Text"):
            in_order = [*arguments, *(each.value for each in sorted(named, key=lambda each: str(each.arg)))]
            both = [_one(_words(each, above)) for each in in_order]
            return Text(*both) if len(both) == 2 and all(both) else ""
    return ""


def _one(words: Text | str) -> str:
    return words.en if isinstance(words, Text) else words
