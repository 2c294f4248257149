"""Looks for works in files, folders and ZIPs, as a school hands them over."""

import errno
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from maquinita.errors import UsageError
from maquinita.programs.finding import find_program, find_programs, text_of
from maquinita.storage.file import FILE_NAME
from maquinita.words import Text
from maquinita.works.pupils import Trail, names_in
from maquinita.works.unzipping import MEGABYTE, TOO_LARGE, Members, members_of, unpack
from maquinita.works.work import (
    GAME_FILES,
    Work,
    author_in,
    is_kit_game,
    read_game,
    read_level,
    read_program,
    stage_game,
)

MOST_FILES = 100_000  # in all that is added at once
MOST_UNPACKED_BYTES = 2000 * MEGABYTE
MOST_WORK_FILES = 5000
MOST_WORK_BYTES = 200 * MEGABYTE
DEEPEST_FOLDER = 20
DEEPEST_ZIP = 4

BACKUP_MARK = "maquinita-backup.json"
LITTER = re.compile(
    r"(?i)[.$].*|~\$.*|__pycache__|__macosx|venv|site-packages|node_modules|lost\.dir"
    r"|system volume information|thumbs\.db|desktop\.ini|maquinita-(backup|scores).*\.(zip|csv)"
    r"|.*(\.pyc|\.exe|\.lnk|\.bak|\.swp|\.tmp|~)"
)
README = re.compile(r"(?i)(read|l[eé]e)[ _-]?me.*")
CODE, MAZES, ARCHIVES = (".py", ".pyw"), (".txt", ".lay", ".map", ".maze", ""), (".rar", ".7z", ".gz", ".tar")
ZERO_FOLDERS = {"images", "sounds", "music", "fonts"}  # Pygame Zero finds these by itself
WORD = r"[^\W\d]+"
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)

NOTHING = Text("It has no game, maze or stage.", "No tiene ningún juego, laberinto ni etapa.")
NO_WINDOW = Text(
    "It is not a Maquinita game, and it opens no pygame window.",
    "No es un juego de Maquinita, ni abre una ventana de pygame.",
)
NOT_ZIP = Text("Only ZIPs can be opened. Pack it as a ZIP.", "Solo se abren los ZIP. Comprímelo como ZIP.")
IS_BACKUP = Text("It is a backup: restore it.", "Es una copia de seguridad: restáurala.")
AT_PLACE = Text("{place}: {reason}", "{place}: {reason}")
UNREADABLE = Text("It cannot be read ({cause}).", "No se puede leer ({cause}).")
TOO_MANY = Text("It has more than the limit of {limit} files.", "Supera el límite de {limit} archivos.")
TOO_DEEP = Text("It is inside more than {limit} folders.", "Está dentro de más de {limit} carpetas.")
TOO_MANY_ZIPS = Text("It is inside more than {limit} ZIPs.", "Está dentro de más de {limit} ZIP.")


class Found(NamedTuple):
    work: Work
    trail: Trail  # ends with the work's folder, or with its file's name without the ending
    folder: Path
    files: list[str]  # all that belongs to it, from that folder


class Left(NamedTuple):
    place: str
    reason: Text | str

    @property
    def words(self) -> Text:
        return AT_PLACE.format(place=self.place, reason=self.reason)


class TooMuch(UsageError):
    """Ends the whole search."""


class Search:
    """ZIPs are unpacked into the scratch folder. Folders are read where they are."""

    def __init__(self, scratch: Path, data_folder: Path) -> None:
        self.found: list[Found] = []
        self.left: list[Left] = []
        self._scratch, self._data_folder = scratch, data_folder
        self._files = self._zips = 0
        self._listed: dict[Path, list[Path]] = {}
        self._room = MOST_UNPACKED_BYTES

    def visit_all(self, trails: Mapping[Path, Trail]) -> None:
        for path, trail in trails.items():
            self.visit(path, trail)
        taken = {found.folder / name.partition("/")[0] for found in self.found for name in found.files}
        parts = {"/".join(trail) for path, trail in trails.items() if path in taken}  # of a game beside them
        self.left = [each for each in self.left if each.place not in parts]

    def visit(self, path: Path, trail: Trail) -> None:
        """The trail ends with this path's name. Raises TooMuch, or OSError when our own disk is full."""
        found, left = len(self.found), len(self.left)
        try:
            if len(trail) > DEEPEST_FOLDER:
                raise UsageError(TOO_DEEP.format(limit=DEEPEST_FOLDER))
            if path.is_dir():
                self._folder(path, trail)
            elif path.suffix.lower() == ".zip" and path.is_file():
                self._zip(path, trail)
            else:
                self._file(path, trail)
        except TooMuch:
            raise
        except UsageError as error:
            self.leave(trail, error.words, path)
        except OSError as error:
            if error.errno in NO_ROOM:
                raise
            self.leave(trail, UNREADABLE.format(cause=error.strerror), path)
        if len(self.found) == found and all(each.reason == NOTHING for each in self.left[left:]):
            self.left[left:] = [Left("/".join(trail), NOTHING)]  # one line for a folder of photos

    def leave(self, trail: Trail, reason: Text | str, path: Path) -> None:
        """The reason loses the path of the place, which may be in the scratch folder."""
        both = reason if isinstance(reason, Text) else Text(reason, reason)
        folder = path if path.is_dir() else path.parent
        both = Text(*(each.removeprefix(f"{folder / trail[-1]}: ") for each in both))
        both = Text(*(each.replace(f"{folder}{os.sep}", "") for each in both))
        self.left.append(Left("/".join(trail), both))

    def _folder(self, folder: Path, trail: Trail) -> None:
        entries = self._entries(folder)
        if any(entry.name in (FILE_NAME, BACKUP_MARK) for entry in entries):
            raise UsageError(IS_BACKUP)
        mains = _code_in(folder, entries)
        others = [entry for entry in entries if entry not in mains]
        used = self._used_by(mains, others)
        apart: set[Path] = set()
        for entry in others:
            is_alone = len(mains) != 1 or entry.suffix.lower() not in CODE
            if is_alone and entry not in used and not README.fullmatch(entry.name):
                found, left = len(self.found), len(self.left)
                self.visit(entry, (*trail, entry.name))
                kinds = {each.work.kind for each in self.found[found:]}
                is_code = bool(kinds & {"game", "program"}) or entry.suffix.lower() in CODE
                if is_code or (kinds and len(mains) > 1):
                    apart.add(entry)
                elif mains:  # it is taken with the game
                    self.left[left:] = [each for each in self.left[left:] if each.reason != NOTHING]
        readmes = [entry for entry in others if README.fullmatch(entry.name)] if len(mains) == 1 else []
        for main, work in mains.items():
            own_trail = trail if len(mains) == 1 and _names_folder(work) else (*trail, main.stem)
            author = work.author or next(filter(None, map(author_in, readmes)), "")
            parts = [main, *(entry for entry in others if entry not in apart)]
            self._take(work._replace(author=author), own_trail, folder, parts)

    def _file(self, path: Path, trail: Trail) -> None:
        """A file on its own. Of its neighbours it takes only those that it names."""
        path.stat()  # raises if it has gone with its stick
        ending, trail = path.suffix.lower(), (*trail[:-1], path.stem)
        if ending in ARCHIVES:
            raise UsageError(NOT_ZIP)
        if ending in CODE:
            if is_kit_game(path):
                work = read_game(path)
            elif program := find_program(path):
                work = read_program(program, path)
            else:
                raise UsageError(read_game(path).fault or NO_WINDOW)
            used = self._used_by([path], [entry for entry in self._entries(path.parent) if entry != path])
            self._take(work, trail, path.parent, [path, *used])
        elif ending in MAZES or (ending == ".toml" and stage_game(path)):
            work = read_level(path)
            if not work.fault or work.kind == "stage" or _looks_like_a_map(path):
                self._take(work, trail, path.parent, [path])

    def _zip(self, path: Path, trail: Trail) -> None:
        if sum(name.lower().endswith(".zip") for name in trail[:-1]) >= DEEPEST_ZIP:
            raise UsageError(TOO_MANY_ZIPS.format(limit=DEEPEST_ZIP))
        self._zips += 1
        folder = self._scratch / str(self._zips) / path.stem
        members = members_of(path)
        members = {name: each for name, each in members.items() if not any(map(LITTER.fullmatch, name.parts))}
        if holds_backup(members):
            raise UsageError(IS_BACKUP)
        if not any(name.suffix.lower() in (*CODE, *MAZES, ".toml", ".zip") for name in members):
            return
        if any(len(name.parts) > DEEPEST_FOLDER for name in members):
            raise UsageError(TOO_DEEP.format(limit=DEEPEST_FOLDER))
        self._count(len(members))
        self._room -= unpack(path, members, folder, self._room)
        self._files -= len(members)  # each is counted again as it is read
        self._folder(folder, trail)

    def _take(self, work: Work, trail: Trail, folder: Path, parts: Iterable[Path]) -> None:
        place = trail if work.path == folder or work.path.stem != trail[-1] else (*trail[:-1], work.path.name)
        if work.fault:
            return self.leave(place, work.fault, folder)
        files = self._files_in(parts)
        if len(files) > MOST_WORK_FILES:
            self.leave(place, TOO_MANY.format(limit=MOST_WORK_FILES), folder)
        elif sum(file.stat().st_size for file in files) > MOST_WORK_BYTES:
            self.leave(place, TOO_LARGE.format(limit=MOST_WORK_BYTES // MEGABYTE), folder)
        else:
            names = sorted(file.relative_to(folder).as_posix() for file in files)
            self.found.append(Found(work, trail, folder, names))

    def _used_by(self, code: Iterable[Path], entries: Sequence[Path]) -> set[Path]:
        """The entries that the code names in an import or in quotes, and those that their code names."""
        used: set[Path] = set()
        while sources := [file for file in code if file.suffix.lower() in CODE]:
            words = _words_in(sources)
            named = [entry for entry in entries if entry not in used and _is_named(entry, words)]
            used.update(named)
            code = self._files_in(named)
        return used

    def _files_in(self, parts: Iterable[Path], depth: int = 0) -> list[Path]:
        if depth > DEEPEST_FOLDER:
            raise UsageError(TOO_DEEP.format(limit=DEEPEST_FOLDER))
        files = []
        for part in parts:
            files += self._files_in(self._entries(part), depth + 1) if part.is_dir() else [part]
        return files

    def _entries(self, folder: Path) -> list[Path]:
        if folder not in self._listed:
            self._listed[folder] = [] if folder == self._data_folder else entries_of(folder)
            self._count(len(self._listed[folder]))
        return self._listed[folder]

    def _count(self, files: int) -> None:
        self._files += files
        if self._files > MOST_FILES:
            raise TooMuch(TOO_MANY.format(limit=MOST_FILES))


def holds_backup(members: Members) -> bool:
    return any(name.name in (FILE_NAME, BACKUP_MARK) and len(name.parts) < 3 for name in members)


def entries_of(folder: Path) -> list[Path]:
    """Plain files and folders, without litter. A link could lead anywhere."""
    with os.scandir(folder) as listing:
        names = [each.name for each in listing if not each.is_symlink() and (each.is_file() or each.is_dir())]
    is_python_itself = "pyvenv.cfg" in names and not any(name.endswith(CODE) for name in names)
    return [] if is_python_itself else [folder / name for name in sorted(names) if not LITTER.fullmatch(name)]


def _code_in(folder: Path, entries: Sequence[Path]) -> dict[Path, Work]:
    """The games and programs that start in this folder, by the entry that holds each one's main file."""
    games = [entry for entry in entries if entry.suffix == ".py" and is_kit_game(entry)]
    games = [entry for entry in games if not entry.name.startswith("test_")]
    games = [entry for name in GAME_FILES for entry in games if entry.name == name][:1] or games
    mains = {source: read_game(source) for source in games}
    programs = find_programs(folder)
    for program in programs:
        entry = folder / program.main.relative_to(folder).parts[0]
        is_whole = program.notes.main or program.main.parent != folder
        if entry in entries:
            mains[entry] = read_program(program, folder if is_whole else program.main)
    return mains


def _names_folder(work: Work) -> bool:
    """Whether a folder's only game goes by the folder's name. "Ana - pong.py" has a name of its own."""
    return work.path.is_dir() or len(names_in((work.path.stem,))) < 2


def _words_in(sources: Iterable[Path]) -> set[str]:
    """The words of the paths in quotes. An imported module counts as its file's name."""
    words = {"maquinita", "toml"}
    for source in sources:
        text = text_of(source).lower()
        imports = re.findall(r"(?m)^[ \t]*(?:import|from) (.*)", text)
        quoted = [each[1:-1] for each in re.findall(r""""[^"\n]*"|'[^'\n]*'""", text)]
        paths = [each for each in quoted if " " not in each or re.search(r"[/\\]|\.\w", each)]
        words.update(re.findall(WORD, " ".join(imports + paths)))
        words.update(f"{module}.py" for module in re.findall(r"\w+", " ".join(imports)))
        if re.search(r"pgz|\bactor\(|\bsounds\.|\bscreen\.(draw|blit\(['\"])", text):
            words |= ZERO_FOLDERS
    return words


def _is_named(entry: Path, words: set[str]) -> bool:
    """Numbers do not count, as in f"level{number}.txt"."""
    name = entry.name.lower()
    return name in words if name.endswith(CODE) else words.issuperset(re.findall(WORD, name) or [name])


def _looks_like_a_map(path: Path) -> bool:
    """Whether a text that is no playable maze was meant as one: rows of one length, in few letters."""
    rows = [row.strip() for row in text_of(path).split("\n") if len(set(row)) <= 9 and len(row.strip()) >= 5]
    return any(count >= 3 for count in Counter(map(len, rows)).values())
