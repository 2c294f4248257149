"""Reads a program's Python files, without running them."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from maquinita.errors import UsageError
from maquinita.files import read_text
from maquinita.process.faults import AT_LINE

FILE_LIMIT_BYTES = 1024 * 1024
MOST_FILES = 200
IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|[\w., \t*]+)", re.MULTILINE)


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
