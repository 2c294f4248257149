"""A level that is being drawn, and its files: the text that people type, and the unfinished drawing."""

import json
import os
import re
import zlib
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol

from maquinita.catalog import Entry
from maquinita.files import read_text, write_atomically
from maquinita.files.writing import WINDOWS_DEVICES
from maquinita.kit import Cell, Level, Sprite, Text
from maquinita.shell.context import Context
from maquinita.shell.look import icons
from maquinita.words import translate

MOST_UNDOS = 200
MIRRORS = ((), ((True, False),), ((True, False), (False, True), (True, True)))  # each copy: across, down
MIRROR_NAMES = (
    Text("Mirror: off", "Espejo: no"),
    Text("Mirror: both sides", "Espejo: dos lados"),
    Text("Mirror: four corners", "Espejo: cuatro esquinas"),
)
Size = tuple[int, int]
DRAFT_FORMAT = 1
DRAFT_LIMIT_BYTES = 32 * 1024


class Tool(NamedTuple):
    key: str  # a brush's letter, or a word
    name: Text
    picture: Sprite


class LevelEditor(Protocol):
    """What a built-in game gives the editor. It is not part of the public kit."""

    title: Text
    blank_title: Text
    usual_name: Text
    ground: str  # the colour below the cells
    empty: str  # the letter of an empty cell
    only_one: str  # letters that move when they are painted again
    brushes: Sequence[tuple[str, Text, Sprite]]  # each letter, its name and its picture; the wall first

    def blank(self, screen: Size) -> list[str]: ...
    def rows_of(self, level: Level) -> list[str]: ...
    def read(self, path: Path, screen: Size) -> tuple[str, list[str]]: ...
    def fault(self, rows: Sequence[str], screen: Size) -> tuple[Text, Sequence[Cell]] | None: ...
    def level(self, title: str, rows: Sequence[str]) -> Level: ...
    def text(self, title: str, rows: Sequence[str]) -> str: ...


def editor_of(entry: Entry) -> LevelEditor:
    return entry.game.level_editor()  # type: ignore[attr-defined,no-any-return]


class Draft:
    def __init__(self, entry: Entry, rows: Sequence[str], title: str = "", file: Path | None = None) -> None:
        self.entry = entry
        self.editor = editor = editor_of(entry)
        self.rows = tuple(rows)
        self.size = len(rows[0]), len(rows)
        self.title = title
        self.file = file  # that it came from, or was last saved as
        self.named_file: Path | None = None  # given on the command line: it is saved there
        self.owns_file = False  # this editor wrote it, so writing it again needs no question
        self.saved_rows: Sequence[str] | None = self.rows
        self.cursor = self.size[0] // 2, self.size[1] // 2
        self.brush = editor.brushes[0][0]
        self.mirror = 0  # which of MIRRORS
        self._before: deque[tuple[str, ...]] = deque(maxlen=MOST_UNDOS)
        self._stroke_began: tuple[str, ...] | None = None

    @property
    def unsaved(self) -> bool:
        return self.rows != self.saved_rows

    def letter(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def mirrored(self, cell: Cell) -> list[Cell]:
        (x, y), (columns, rows) = cell, self.size
        copies = MIRRORS[self.mirror]
        return [(columns - 1 - x if across else x, rows - 1 - y if down else y) for across, down in copies]

    def begin_stroke(self) -> None:
        """All that is painted until the next one is undone together."""
        self._stroke_began = self.rows

    def paint(self, cell: Cell, letter: str) -> bool:
        """Whether anything changed. A mirror image never covers the one start."""
        single, rows = self.editor.only_one, list(self.rows)
        if letter in single:
            rows = [row.replace(letter, self.editor.empty) for row in rows]
        images = [] if letter in single else self.mirrored(cell)
        for x, y in (cell, *(at for at in images if self.letter(at) not in single)):
            rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]
        if tuple(rows) == self.rows:
            return False
        if self._stroke_began is not None:
            self._before.append(self._stroke_began)
        self.rows, self._stroke_began = tuple(rows), None
        return True

    def undo(self) -> bool:
        if not self._before:
            return False
        self.rows = self._before.pop()
        return True

    @property
    def tools(self) -> list[Tool]:
        return [
            *(Tool(*brush) for brush in self.editor.brushes),
            Tool(self.editor.empty, Text("Rub out", "Borrar"), icons.RUBBER),
            Tool("mirror", MIRROR_NAMES[self.mirror], icons.MIRROR),
            Tool("undo", Text("Undo", "Deshacer"), icons.RETURN),
            Tool("try", Text("Try it", "Probar"), icons.PLAY),
            Tool("save", Text("Save", "Guardar"), icons.SAVE),
            Tool("leave", Text("Leave", "Salir"), icons.DOOR),
        ]

    def file_for(self, context: Context, title: str) -> Path:
        """Named after its title. Some systems ignore letter case, so no two names differ by that alone."""
        folder = context.parts.data_folder / (self.entry.game.level_folder or "")
        if self.named_file:
            return self.named_file
        if self.file and self.file.parent == folder and title == self.title:
            return self.file
        stem = "-".join(re.findall(r"[^\W_]+", title.lower())) or "level"
        name = f"{stem}{'-1' if re.fullmatch(WINDOWS_DEVICES, stem) else ''}.txt"
        same = (path for path in context.users_levels(self.entry) if path.name.lower() == name)
        return next((path for path in same if path.parent == folder), folder / name)

    def free_title(self, context: Context) -> str:
        usual = translate(self.editor.usual_name, context.language)
        titles = (f"{usual} {number}" for number in count(1))
        free = (title for title in titles if not os.path.exists(self.file_for(context, title)))
        return next(titles if self.named_file else free)

    def save(self, context: Context, title: str, path: Path) -> None:
        """Raises OSError."""
        text = self.editor.text(title, self.rows)
        write_atomically(Path(os.path.realpath(path)), text.encode())
        self.title, self.file, self.owns_file, self.saved_rows = title, path, True, self.rows
        context.read_works()
        with suppress(OSError):
            self.keep_unfinished(context)

    def keep_unfinished(self, context: Context) -> None:
        """Raises OSError."""
        path = _unfinished_file(context, self.entry, self.named_file)
        if self.unsaved:
            file = str(self.file or "")
            kept = {"format": DRAFT_FORMAT, "title": self.title, "rows": self.rows, "file": file}
            write_atomically(path, json.dumps(kept, indent=1).encode())
        else:
            path.unlink(missing_ok=True)


def open_file(context: Context, entry: Entry, path: Path) -> Draft:
    """Raises UsageError."""
    title, rows = editor_of(entry).read(path, context.canvas.size)
    return Draft(entry, rows, title or path.stem, path)


def unfinished(context: Context, entry: Entry, named_file: Path | None = None) -> Draft | None:
    """One that is damaged, or older than the file that it was drawn for, is not offered."""
    path = _unfinished_file(context, entry, named_file)
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        kept = json.loads(read_text(path, DRAFT_LIMIT_BYTES))
        draft = Draft(entry, kept["rows"], str(kept["title"]), Path(kept["file"]) if kept["file"] else None)
        letters = {draft.editor.empty, *(letter for letter, _, _ in draft.editor.brushes)}
        whole = all(0 < len(row) == draft.size[0] and letters.issuperset(row) for row in draft.rows)
        outdated = named_file and named_file.exists() and named_file.stat().st_mtime > path.stat().st_mtime
        if kept["format"] == DRAFT_FORMAT and whole and not outdated:
            draft.saved_rows = None
            return draft
    return None


def _unfinished_file(context: Context, entry: Entry, named_file: Path | None) -> Path:
    suffix = f"-{zlib.crc32(os.fsencode(named_file)):08x}" if named_file else ""
    return context.parts.data_folder / "drafts" / f"{entry.name}{suffix}.json"


def blank(context: Context, entry: Entry) -> Draft:
    return Draft(entry, editor_of(entry).blank(context.canvas.size))


def for_named_file(context: Context, entry: Entry, path: Path) -> Draft:
    """Its unfinished drawing, or the file, or a blank one to be saved there. Raises UsageError."""
    draft = unfinished(context, entry, path)
    draft = draft or (open_file(context, entry, path) if path.exists() else blank(context, entry))
    draft.named_file, draft.title = path, draft.title or path.stem
    return draft
