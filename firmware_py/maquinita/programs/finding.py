"""Reads a program without running it: the file that starts it, its title, and whether it is Pygame Zero."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from maquinita.errors import UsageError
from maquinita.files import read_text
from maquinita.process.faults import AT_LINE
from maquinita.programs.notes import Notes, read_notes

FILE_LIMIT_BYTES = 1024 * 1024
MOST_FILES = 200
IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|[\w., \t*]+)", re.MULTILINE)
TITLE_LETTERS = 60
CODE_FOLDERS = ("src", "source", "code", "scripts", "codigo", "código")
MAIN_NAMES = ("main", "__main__", "run", "run_game", "principal", "start", "play", "game", "juego")
NO_GAMES = r"(?i)(setup|conftest|test_.*|.*_test|\..*)"
ZERO_IMPORT = r"^\s*(import|from)\s.*\bpgz(run|ero)\b"
ZERO_HOOK = r"^def (draw|update)\("
ZERO_NAMES = r"\bActor\(|\bscreen\.(draw\.|clear\(|fill\(|blit\()"
OPENS_WINDOW = r"\bset_mode\b|\bWindow\("


class Program(NamedTuple):
    main: Path
    folder: Path  # holds all that came with it; `main` is in it, or one folder down
    title: str
    zero: bool
    notes: Notes


def text_of(path: Path) -> str:
    """Empty for what is no text."""
    try:
        return read_text(path, FILE_LIMIT_BYTES)
    except UsageError:
        return ""


def parse(path: Path, text: str | None = None) -> ast.Module:
    """Raises UsageError, with the line. `text` spares reading the file again."""
    try:
        with warnings.catch_warnings(action="ignore"):  # "img\gato.png" is an unknown escape
            return ast.parse(read_text(path, FILE_LIMIT_BYTES) if text is None else text)
    except (SyntaxError, RecursionError, MemoryError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", type(error).__name__)
        raise UsageError(AT_LINE.format(file=path.name, line=line, cause=cause)) from error


class Source:
    """One file. A faulty one has no nodes: Python names its fault when it is run."""

    def __init__(self, path: Path) -> None:
        self.path, self.text = path, text_of(path)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        try:
            return list(ast.walk(parse(self.path, self.text)))
        except ValueError:
            return []

    @cached_property
    def imports(self) -> list[str]:
        """Dotted names. `from a import b` gives a and a.b, as b may be a module."""
        found: list[str] = []
        for package, names in IMPORT.findall(self.text):
            listed = [words[0] for name in names.split(",") if (words := name.split())]
            found += [package, *(f"{package}.{name}" for name in listed)] if package else listed
        return found

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.MULTILINE) is not None


def find_program(path: Path) -> Program | None:
    """The program that a file starts, or a folder's likeliest. A faulty maquinita.toml raises UsageError."""
    return next(iter(find_programs(path)), None)


def find_programs(path: Path) -> list[Program]:
    """The likeliest first. There are several only where no main.py or maquinita.toml says which to start."""
    path = path.absolute()
    folder = path if path.is_dir() else path.parent
    notes = read_notes(folder)
    if path != folder:
        starts = _starts([path] if _is_python(path) else [])
        if notes.main not in (None, path):  # the notes are about its neighbour
            notes = Notes()
    elif notes.main:
        starts = [with_imports(Source(notes.main))]
    else:
        starts = _starts(_python_files(folder)) or _starts_below(folder)
    programs = []
    for sources in starts:
        main = sources[0].path
        named = folder.name if path == folder and len(starts) == 1 else main.stem
        title = notes.title or _caption(sources) or (folder.name if named in MAIN_NAMES else named)
        title = " ".join(title.split())[:TITLE_LETTERS]
        programs.append(Program(main, folder, title, _is_zero(sources), notes))
    return programs


def _is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw") and path.is_file()


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _python_files(folder: Path) -> list[Path]:
    files = [path for path in _entries(folder) if _is_python(path) and not re.fullmatch(NO_GAMES, path.stem)]
    return files[:MOST_FILES]


def _starts(files: list[Path]) -> list[list[Source]]:
    """Each file that opens a window and that no other imports, with the files that it imports."""
    known: dict[Path, Source] = {}
    for file in files:
        if file.stem.lower() == "main" and _is_program(sources := with_imports(Source(file), known)):
            return [sources]
    programs = [sources for file in files if _is_program(sources := with_imports(Source(file), known))]
    imported = {source.path for sources in programs for source in sources[1:]}
    tops = [sources for sources in programs if sources[0].path not in imported]
    return sorted(tops, key=_likelihood, reverse=True) or sorted(programs, key=_likelihood)[-1:]


def _likelihood(sources: list[Source]) -> tuple[bool, int, int]:
    main = sources[0].path
    well_named = main.stem.lower() in (*MAIN_NAMES, main.parent.name.lower())
    return well_named, len(sources), len(sources[0].text)


def _starts_below(folder: Path) -> list[list[Source]]:
    """Code is often in a folder of its own, beside those of its pictures and sounds."""
    inside = [path for path in _entries(folder) if path.is_dir() and not path.name.startswith(".")]
    with_code = [path for path in inside if _python_files(path)]
    for code in with_code:
        if code.name.lower() in CODE_FOLDERS:
            return _starts(_python_files(code))[:1]
    if len(with_code) != 1:
        return []
    neighbours = [rf"""["'/\\]{re.escape(path.name)}["'/\\]""" for path in inside if path not in with_code]
    starts = _starts(_python_files(with_code[0]))[:1]
    return [found for found in starts if any(source.says(name) for source in found for name in neighbours)]


def _is_program(sources: list[Source]) -> bool:
    packages = {name.split(".")[0] for source in sources for name in source.imports}
    if "maquinita" in packages:  # a game of the kit
        return False
    return _is_zero(sources) or ("pygame" in packages and any(each.says(OPENS_WINDOW) for each in sources))


def _is_zero(sources: list[Source]) -> bool:
    """Mu and the `pgzrun` command run a file that imports nothing."""
    main = sources[0]
    if main.says(r"^\s*import\s.*\bpgzrun\b"):
        return True
    if main.says(ZERO_HOOK) and main.says(ZERO_NAMES):
        return not any(source.says(r"\bdisplay\.(flip|update)\(") for source in sources)
    return any(source.says(ZERO_IMPORT) for source in sources) and (len(sources) > 1 or main.says(ZERO_HOOK))


def _caption(sources: list[Source]) -> str:
    """What it calls its window, written in the call or in a constant."""
    constants: dict[str, str] = {}
    captions: list[ast.expr] = []
    titled = [source for source in sources if source.says("(?i)caption|t.tulo|title")]
    for node in (node for source in titled for node in source.nodes):
        match node:
            case ast.Assign(targets=[target], value=ast.Constant(value=str(words))):
                constants.setdefault(last_name(target), words)
            case ast.Call(func=function, args=[caption, *_]) if last_name(function) == "set_caption":
                captions.append(caption)
    for caption in captions:
        given = caption.value if isinstance(caption, ast.Constant) else constants.get(last_name(caption))
        if isinstance(given, str) and given.strip():
            return given
    return constants.get("TITLE", "").strip()


def with_imports(main: Source, known: dict[Path, Source] | None = None) -> list[Source]:
    """The file, then those of the program's own that it reaches. `known` spares reading one twice."""
    known = {} if known is None else known
    reached = [main]
    for source in reached:
        for path in _imported_files(source, main.path.parent):
            if len(reached) < MOST_FILES and all(path != other.path for other in reached):
                known[path] = known.get(path) or Source(path)
                reached.append(known[path])
    return reached


def _imported_files(source: Source, top: Path) -> Iterator[Path]:
    for name in source.imports:
        for folder in dict.fromkeys([source.path.parent, top, top.parent]):
            module = folder.joinpath(*name.split("."))
            if found := [path for path in (module / "__init__.py", Path(f"{module}.py")) if path.is_file()]:
                yield found[0]
                break


def last_name(node: ast.AST) -> str:
    """`K_a` for both `K_a` and `pygame.K_a`."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
